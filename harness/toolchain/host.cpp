#include "toolchain/host.hpp"

#include <algorithm>
#include <ranges>

#include "base/files.hpp"
#include "base/library.hpp"
#include "base/limits.hpp"

namespace evidence {
namespace {

struct HostedCall {
  Library library;
  std::vector<const char*> options;
  Strings inputs;
  Strings names;  // of the inputs
  void* handle = nullptr;

  // Up to CUDA 12.2, nvJitLink has only the names that its header turns the plain ones into.
  [[nodiscard]] std::string exported(const std::string& function) const {
    return library.has(function) ? function : fmt::format("__{}_12_0", function);
  }

  // Both libraries give a size, and then fill a buffer. nvJitLink writes a NUL past an empty log.
  [[nodiscard]] std::string fetch(const std::string& getter) const {
    std::size_t size = 0;
    if (library.call(exported(getter + "Size"), handle, &size) != 0) return "";
    std::string bytes(size + 1, '\0');
    bytes.resize(library.call(exported(getter), handle, bytes.data()) == 0 ? size : 0);
    return bytes;
  }

  [[nodiscard]] std::string text_of(const std::string& log_getter) const {
    const std::string log = fetch(log_getter);
    return std::string(trim(std::string_view(log).substr(0, log.find('\0'))));
  }

  // Every call is checked: nvJitLink completes a link whose input it refused.
  template <typename... Args>
  void must(const std::string& log_getter, const std::string& function, Args... args) const {
    const int status = library.call(exported(function), args...);
    if (status == 0) return;
    throw Error(Exit::refuted, "{}\n{} gave error {}", handle == nullptr ? "" : text_of(log_getter), function, status);
  }
};

std::string compile_with_libnvvm(HostedCall& call) {
  const std::string log = "nvvmGetProgramLog";
  call.must(log, "nvvmCreateProgram", &call.handle);
  for (const std::string& input : call.inputs) {
    const bool first = &input == &call.inputs.front();
    // LTOIR depends on the module's name, so the name is a constant.
    call.must(log, first ? "nvvmAddModuleToProgram" : "nvvmLazyAddModuleToProgram", call.handle, input.data(),
              input.size(), first ? "fixture" : "libdevice");
  }
  call.must(log, "nvvmCompileProgram", call.handle, static_cast<int>(call.options.size()), call.options.data());
  fmt::print(stderr, "{}", call.text_of(log));
  std::string result = call.fetch("nvvmGetCompiledResult");
  const bool ltoir = std::ranges::contains(call.options, std::string_view("-gen-lto"));
  if (!ltoir && result.ends_with('\0')) result.pop_back();  // PTX counts a NUL, and LTOIR has none
  return result;
}

std::string link_with_nvjitlink(HostedCall& call) {
  const std::string log = "nvJitLinkGetErrorLog";
  constexpr int cubin_input = 1;
  constexpr int ltoir_input = 3;
  const int kind = std::ranges::contains(call.options, std::string_view("-lto")) ? ltoir_input : cubin_input;
  call.must(log, "nvJitLinkCreate", &call.handle, static_cast<std::uint32_t>(call.options.size()), call.options.data());
  for (const auto& [name, input] : std::views::zip(call.names, call.inputs)) {
    call.must(log, "nvJitLinkAddData", call.handle, kind, input.data(), input.size(),
              call.names.size() == 1 ? "fixture" : name.c_str());
  }
  call.must(log, "nvJitLinkComplete", call.handle);
  fmt::print(stderr, "\n{}\n{}", call.text_of(log), call.text_of("nvJitLinkGetInfoLog"));
  const bool to_ptx = std::ranges::contains(call.options, std::string_view("-ptx"));
  return call.fetch(to_ptx ? "nvJitLinkGetLinkedPtx" : "nvJitLinkGetLinkedCubin");
}

}  // namespace

void host_library(const Strings& words) {
  if (words.size() < 5 || words[words.size() - 2] != "-o" || (words[0] != "libnvvm" && words[0] != "libnvjitlink")) {
    throw Error(Exit::usage, "usage: evidence host libnvvm|libnvjitlink LIBRARY [OPTION...] INPUT... -o OUTPUT");
  }
  HostedCall call{.library = Library(words[1])};
  for (std::size_t i = 2; i + 2 < words.size(); ++i) {
    if (words[i].starts_with('-')) {
      call.options.push_back(words[i].c_str());
    } else {
      call.names.push_back(words[i]);
      call.inputs.push_back(read_file(words[i], limits::tool_output_bytes));
    }
  }
  const std::string result = words[0] == "libnvvm" ? compile_with_libnvvm(call) : link_with_nvjitlink(call);
  if (result.empty()) throw Error(Exit::refuted, "error: {} reported success and gave no result", words[0]);
  write_file(words.back(), result);
}

}  // namespace evidence
