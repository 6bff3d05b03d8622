// The child that has libLLVM loaded, and speaks to it through its C API.
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csetjmp>
#include <csignal>

#include "base/library.hpp"
#include "toolchain/libllvm.hpp"

namespace evidence {
namespace {

using Handle = void*;

std::string list_intrinsics(const Library& llvm) {
  auto* const context = llvm.call<Handle>("LLVMContextCreate");
  auto* const module = llvm.call<Handle>("LLVMModuleCreateWithNameInContext", "table", context);
  std::array<Handle, DeclaredIntrinsic::markers> markers{};
  for (unsigned i = 0; i < markers.size(); ++i)
    markers.at(i) = llvm.call<Handle>("LLVMIntTypeInContext", context, DeclaredIntrinsic::first_marker + i);
  const auto name_of_id = [&](unsigned id) {
    std::size_t size = 0;
    return std::string(
        llvm.call<const char*>("LLVMIntrinsicCopyOverloadedName2", module, id, markers.data(), std::size_t{0}, &size));
  };

  // The ids of one back end are a run, and the API has no way to ask for its ends.
  constexpr std::string_view known = "llvm.nvvm.read.ptx.sreg.tid.x";
  auto id = llvm.call<unsigned>("LLVMLookupIntrinsicID", known.data(), known.size());
  if (id == 0) throw Error(Exit::unchecked, "error: this LLVM has no NVVM intrinsics");
  while (name_of_id(id - 1).starts_with("llvm.nvvm.")) --id;
  std::string table;
  for (; name_of_id(id).starts_with("llvm.nvvm."); ++id) {
    const std::size_t types = llvm.call("LLVMIntrinsicIsOverloaded", id) != 0 ? markers.size() : 0;
    auto* const function = llvm.call<Handle>("LLVMGetIntrinsicDeclaration", module, id, markers.data(), types);
    const std::string_view text = llvm.call<const char*>("LLVMPrintValueToString", function);
    table += fmt::format("{} {}{}", name_of_id(id), trim(text.substr(text.find("declare "))), '\0');
  }
  return table;
}

// LLVM ends the process when a handler of fatal errors returns, so the handler jumps out. That leaks what the back end
// held, and spares a process for each refusal.
// NOLINTBEGIN(cert-err52-cpp,modernize-avoid-setjmp-longjmp,cppcoreguidelines-avoid-non-const-global-variables)
std::jmp_buf after_fatal_error;
std::string fatal_error;

[[noreturn]] void on_fatal_error(const char* reason) {
  fatal_error = reason;
  std::longjmp(after_fatal_error, 1);
}

class BackEnd {
 public:
  BackEnd(const Library& llvm, const Strings& options) : llvm_(llvm) {
    const auto option = [&](std::string_view prefix) {
      const auto found =
          std::ranges::find_if(options, [&](const std::string& word) { return word.starts_with(prefix); });
      return found == options.end() ? "" : found->substr(prefix.size());
    };
    for (const char* const part : {"TargetInfo", "Target", "TargetMC", "AsmPrinter"})
      llvm.call<void>(fmt::format("LLVMInitializeNVPTX{}", part));
    const std::string triple = option("-mtriple=");
    Handle target = nullptr;
    char* message = nullptr;
    if (llvm.call("LLVMGetTargetFromTriple", triple.c_str(), &target, &message) != 0)
      throw Error(Exit::unchecked, "error: {}", message);
    constexpr int default_level = 2;
    machine_ = llvm.call<Handle>("LLVMCreateTargetMachine", target, triple.c_str(), option("-mcpu=").c_str(),
                                 option("-mattr=").c_str(), default_level, 0, 0);
    layout_ = llvm.call<Handle>("LLVMCreateTargetDataLayout", machine_);
    llvm.call<void>("LLVMInstallFatalErrorHandler", &on_fatal_error);
  }

  [[nodiscard]] Selected select(std::string_view text) const {
    auto* const context = llvm_.call<Handle>("LLVMContextCreate");
    auto* const buffer =
        llvm_.call<Handle>("LLVMCreateMemoryBufferWithMemoryRangeCopy", text.data(), text.size(), "fixture.ll");
    Handle module = nullptr;
    char* message = nullptr;
    constexpr int return_status = 2;
    if (setjmp(after_fatal_error) != 0)
      return {.result = Selected::Result::refused, .reason = "LLVM ERROR: " + fatal_error};
    if (llvm_.call("LLVMParseIRInContext", context, buffer, &module, &message) != 0)
      return {.result = Selected::Result::invalid};
    llvm_.call<void>("LLVMSetModuleDataLayout", module, layout_);
    if (llvm_.call("LLVMVerifyModule", module, return_status, &message) != 0)
      return {.result = Selected::Result::invalid};
    // An error that is not fatal ends the process, as it does with no handler of diagnostics.
    Handle ptx = nullptr;
    if (llvm_.call("LLVMTargetMachineEmitToMemoryBuffer", machine_, module, 0, &message, &ptx) != 0) return {};
    return {.result = Selected::Result::selected};
  }

 private:
  const Library& llvm_;
  Handle machine_ = nullptr;
  Handle layout_ = nullptr;
};
// NOLINTEND(cert-err52-cpp,modernize-avoid-setjmp-longjmp,cppcoreguidelines-avoid-non-const-global-variables)

// A fork does the work, so that a crash costs one answer, and what leaked is given back now and then.
void answer_all(const BackEnd& back_end, const std::vector<std::string_view>& modules, const fs::path& path) {
  constexpr std::size_t per_fork = 200;
  const File output(path, O_WRONLY | O_CREAT | O_APPEND);
  const auto answer = [&](const Selected& selected) {
    output.write(fmt::format("{}{}{}", std::to_underlying(selected.result), selected.reason, '\0'));
  };
  for (std::size_t done = 0; done < modules.size();
       done = static_cast<std::size_t>(std::ranges::count(read_file(path, limits::tool_output_bytes), '\0'))) {
    const pid_t worker = ::fork();
    if (worker < 0) throw Error(Exit::unchecked, "error: cannot fork");
    if (worker == 0) {
      ::prctl(PR_SET_PDEATHSIG, SIGKILL);
      for (const std::string_view module : modules | std::views::drop(done) | std::views::take(per_fork))
        answer(back_end.select(module));
      std::_Exit(0);
    }
    int status = 0;
    if (::waitpid(worker, &status, 0) != worker || status != 0) answer({});
  }
}

}  // namespace

void host_libllvm(const Strings& words) {
  if (words.size() < 3 || words[words.size() - 2] != "-o")
    throw Error(Exit::usage, "usage: evidence host llc LIBRARY [OPTION... INPUT] -o OUTPUT");
  const Library llvm(words.front());
  if (words.size() == 3) {
    write_file(words.back(), list_intrinsics(llvm));
    return;
  }
  const std::string input = read_file(words[words.size() - 3], limits::tool_output_bytes);
  write_file(words.back(), "");
  answer_all(BackEnd(llvm, words), split(input, '\0'), words.back());
}

}  // namespace evidence
