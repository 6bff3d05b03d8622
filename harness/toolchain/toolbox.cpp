#include "toolchain/toolbox.hpp"

#include <algorithm>

namespace evidence {
namespace {

Digest digest_of(const fs::path& path, FileDigests& digests) {
  return digests.get(fs::canonical(path).string(), [path] { return sha256_file(path); });
}

std::string ways_out(const Pins& pins) {
  const std::string repin = fmt::format("`evidence toolchain pin {} --llvm DIR --cuda DIR`", pins.name);
  if (pins.packages.empty())
    return fmt::format("Say where the pinned tools are, or pin others and capture again: {}", repin);
  return fmt::format(
      "Get the pinned tools with `evidence toolchain install {}`, or pin your own with {} and capture again", pins.name,
      repin);
}

// How the file differs from the pin, if it does. The libraries are listed only once the program itself is known.
std::optional<std::string> mismatch(Tool tool, const fs::path& path, const Pin& pin, FileDigests& digests) {
  const auto differs = [](const fs::path& file, const std::string& found, const std::string& pinned) {
    return fmt::format("{}\n  pinned {}\n  found  {}", file.string(), pinned, found);
  };
  if (const Digest found = digest_of(path, digests); found != pin.file)
    return differs(path, found.hex(), pin.file.hex());
  const auto library = is_llvm_tool(tool) ? loaded_libllvm(path) : std::nullopt;
  const auto found = library.transform([&](const fs::path& file) { return digest_of(file, digests); });
  if (found == pin.library) return std::nullopt;
  return "its libLLVM, " + differs(library.value_or("which it does not load"),
                                   found.transform(&Digest::hex).value_or("none"),
                                   pin.library.transform(&Digest::hex).value_or("none"));
}

// "-O" of "-O3", and "mcpu" of "--mcpu=sm_90".
std::string_view option_name(std::string_view option) {
  if (option.starts_with("-O")) return "-O";
  option.remove_prefix(std::min(option.find_first_not_of('-'), option.size()));
  return option.substr(0, option.find('='));
}

Invocation with_arguments(Invocation invocation, const Strings& arguments) {
  // llc adds up its attributes, and the PTX version is one.
  std::erase_if(invocation.options, [&](const std::string& option) {
    return option_name(option) != "mattr" && std::ranges::contains(arguments, option_name(option), option_name);
  });
  invocation.options.insert(invocation.options.end(), arguments.begin(), arguments.end());
  return invocation;
}

}  // namespace

Pin measure_pin(Tool tool, const fs::path& path, FileDigests& digests) {
  const auto library = is_llvm_tool(tool) ? loaded_libllvm(path) : std::nullopt;
  return {.file = digest_of(path, digests),
          .library = library.transform([&](const fs::path& file) { return digest_of(file, digests); })};
}

fs::path Toolbox::locate(Tool tool) {
  if (unpinned_.paths.contains(tool)) return unpinned_.paths.at(tool);
  if (!pins_.tools.contains(tool)) {
    throw Error(Exit::unchecked, "the toolchain {} has no {}; `evidence toolchain list` says what it can serve",
                pins_.name, name_of(tool));
  }
  std::optional<std::string> problem;
  for (const fs::path& candidate : candidates_for(pins_, tool)) {
    problem = mismatch(tool, candidate, pins_.tools.at(tool), digests_);
    if (!problem) return candidate;
  }
  if (!problem) {
    throw Error(Exit::unchecked, "{} of the toolchain {} is not installed. {}", name_of(tool), pins_.name,
                ways_out(pins_));
  }
  throw Error(Exit::unchecked, "pin mismatch for {} of the toolchain {}: {}\n{}", name_of(tool), pins_.name, *problem,
              ways_out(pins_));
}

const fs::path& Toolbox::path(Tool tool) {
  return paths_.get(tool, [this, tool] { return locate(tool); });
}

std::map<Tool, std::string> Toolbox::check(const std::set<Tool>& tools) {
  if (runner_) return {};
  const std::vector<Tool> order(tools.begin(), tools.end());
  std::map<Tool, std::string> problems;
  std::mutex mutex;
  workers_.for_each("hashing tools", order.size(), [&](std::size_t i) {
    try {
      path(order[i]);
    } catch (const Error& error) {
      const std::scoped_lock lock(mutex);
      problems[order[i]] = error.what();
    }
  });
  return problems;
}

void Toolbox::require(const std::set<Tool>& tools) {
  const auto problems = check(tools);
  if (!problems.empty()) throw Error(Exit::unchecked, "{}", problems.begin()->second);
}

ToolResult Toolbox::run(const Invocation& invocation) {
  if (runner_) return runner_(invocation);
  const fs::path& program = path(invocation.tool);
  const auto time = std::chrono::ceil<std::chrono::milliseconds>(workers_.tool_time * invocation.time_share);
  if (unpinned_.paths.contains(invocation.tool))
    return invoke(with_arguments(invocation, unpinned_.arguments), program, time);
  if (!invocation.through_library) return invoke(invocation, program, time);
  return invoke(invocation, libraries_.get(invocation.tool, [&] { return loaded_libllvm(program).value(); }), time);
}

const ToolResult& Toolbox::run_once(const Invocation& invocation) {
  Hasher key;
  key.text(name_of(invocation.tool)).text(invocation.output).number(invocation.options.size());
  for (const std::string& option : invocation.options) key.text(option);
  for (const NamedBlob& input : invocation.inputs) key.text(input.name).digest(input.content.digest());
  return results_.get(key.finish(), [this, invocation] { return run(invocation); });
}

const Blob& Toolbox::libdevice() {
  return contents_.get(Tool::libdevice, [this] {
    Blob bitcode(read_file(path(Tool::libdevice), limits::module_bytes));
    if (!unpinned_.paths.contains(Tool::libdevice) && bitcode.digest() != pins_.tools.at(Tool::libdevice).file)
      throw Error(Exit::unchecked, "libdevice changed while it was in use");
    return bitcode;
  });
}

Toolbox& Machine::open(const Pins& pins, const Unpinned& unpinned) {
  Hasher key;
  key.digest(pins.source.digest()).text(shell_words(unpinned.arguments));
  for (const auto& [tool, path] : unpinned.paths) key.text(name_of(tool)).text(path.string());
  return *toolboxes_.get(key.finish(),
                         [&] { return std::make_unique<Toolbox>(pins, workers_, digests_, Runner(), unpinned); });
}

}  // namespace evidence
