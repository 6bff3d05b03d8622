#include "toolchain/libllvm.hpp"

namespace evidence {
namespace {

// In the child's input and output, a NUL ends each item.
Strings items_of(const ToolResult& result) {
  if (!result.succeeded()) throw Error(Exit::unchecked, "cannot use the libLLVM of llc: {}", result.reason);
  const std::vector<std::string_view> items = split(result.output.bytes(), '\0');
  return {items.begin(), items.end()};
}

}  // namespace

bool has_libllvm(const Pins& pins) { return pins.tools.contains(Tool::llc) && pins.tools.at(Tool::llc).library; }

std::vector<Selected> select_each(Toolbox& toolbox, const Strings& options, const Strings& modules) {
  std::string input;
  for (const std::string& module : modules) input.append(module).push_back('\0');
  const Strings answers = items_of(toolbox.run({.tool = Tool::llc,
                                                .options = options,
                                                .inputs = {{.name = "modules.txt", .content = Blob(std::move(input))}},
                                                .output = "answers.txt",
                                                .through_library = true}));
  if (answers.size() != modules.size())
    throw Error(Exit::unchecked, "libLLVM answered for {} of {} modules", answers.size(), modules.size());
  std::vector<Selected> all;
  for (const std::string& answer : answers) {
    all.push_back({.result = static_cast<Selected::Result>(answer.at(0) - '0'),
                   .reason = first_error(answer.substr(1), name_of(Tool::llc), Tool::llc)});
  }
  return all;
}

std::vector<DeclaredIntrinsic> nvvm_intrinsics(Toolbox& toolbox) {
  toolbox.require({Tool::llc});
  if (!has_libllvm(toolbox.pins()))
    throw Error(Exit::unchecked, "llc of {} loads no libLLVM, so its table of intrinsics cannot be read",
                toolbox.pins().name);
  std::vector<DeclaredIntrinsic> intrinsics;
  for (const std::string& item :
       items_of(toolbox.run({.tool = Tool::llc, .output = "table.txt", .through_library = true}))) {
    const std::size_t space = item.find(' ');
    intrinsics.push_back({.name = item.substr(0, space), .declaration = item.substr(space + 1)});
  }
  return intrinsics;
}

}  // namespace evidence
