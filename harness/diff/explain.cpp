#include "diff/explain.hpp"

#include "diff/lines.hpp"

namespace evidence {
namespace {

using Diffs = std::map<std::string, Strings>;

Diffs explain_cubin(const MachineListing& a, const MachineListing& b) {
  Strings instructions = diff_listings(a.instructions, b.instructions);
  const Strings data = diff_lines(a.data, b.data);
  if (instructions.empty()) instructions = diff_lines(a.instructions, b.instructions);
  return {{"SASS", instructions},
          {"SASS data", data},
          {"SASS encoding", instructions.empty() ? diff_lines(a.encoding, b.encoding) : Strings()}};
}

}  // namespace

bool has_other_code(const ProbeFacts& a, const ProbeFacts& b, Tool tool) {
  return a.cubins.contains(tool) && b.cubins.contains(tool) && a.cubins.at(tool).code != b.cubins.at(tool).code;
}

Diffs explain(const ListedCode& a, const ListedCode& b) {
  const auto of_tool = [&](Tool tool) {
    return has_other_code(a.facts, b.facts, tool) ? explain_cubin(a.listing.sass.at(tool), b.listing.sass.at(tool))
                                                  : Diffs();
  };
  const Diffs assembled = of_tool(Tool::ptxas);
  Diffs diffs = assembled;
  if (const Diffs linked = of_tool(Tool::libnvjitlink); linked != assembled) {
    for (const auto& [title, lines] : linked) diffs["LTO " + title] = lines;
  }
  if (!a.listing.ptx.empty() && !b.listing.ptx.empty()) {
    Strings& ptx = diffs["PTX"] = diff_listings(a.listing.ptx, b.listing.ptx);
    if (ptx.empty() && a.facts.ptx_code != b.facts.ptx_code) ptx = diff_lines(a.listing.ptx, b.listing.ptx);
    diffs["PTX declarations"] = diff_lines(a.listing.ptx_declarations, b.listing.ptx_declarations);
  }
  std::erase_if(diffs, [](const auto& diff) { return diff.second.empty(); });
  return diffs;
}

}  // namespace evidence
