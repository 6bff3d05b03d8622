#include "diff/counts.hpp"

#include "code/synonyms.hpp"
#include "diff/snapshot.hpp"

namespace evidence {
namespace {

// The spellings of one instruction.
struct Form {
  std::set<std::string> spellings;
  CountChange count;
};

void add_changed_opcodes(const std::string& label, Level level, const Opcodes& a, const Opcodes& b,
                         std::vector<CountChange>& counts) {
  std::map<std::string, std::map<std::string, Form>> by_mnemonic;
  for (const std::string& opcode : keys_of_both(a, b)) {
    const std::size_t space = std::min(opcode.find(' '), opcode.size());
    const std::string meaning =
        level == Level::ptx ? canonical_opcode(opcode.substr(0, space)) + opcode.substr(space) : opcode;
    Form& form = by_mnemonic[opcode.substr(0, opcode.find_first_of(". "))][meaning];
    form.spellings.insert(opcode);
    form.count.a += a.contains(opcode) ? a.at(opcode) : 0;
    form.count.b += b.contains(opcode) ? b.at(opcode) : 0;
  }
  for (const auto& [mnemonic, forms] : by_mnemonic) {
    CountChange all{.what = label + mnemonic + ".*", .is_total = true};
    std::map<std::string, CountChange> changed;
    for (const auto& [meaning, form] : forms) {
      all.a += form.count.a;
      all.b += form.count.b;
      const std::string& first = *form.spellings.begin();
      const std::string name = label + (form.spellings.size() == 1 ? first : untyped_opcode(first));
      if (form.count.a != form.count.b) changed[name] = {.what = name, .a = form.count.a, .b = form.count.b};
    }
    for (const auto& [name, count] : changed) counts.push_back(count);
    if (changed.size() > 1) counts.push_back(all);
  }
}

}  // namespace

std::vector<CountChange> count_changes(const ProbeFacts& a, const ProbeFacts& b, bool ptx, bool spills) {
  std::vector<CountChange> counts;
  if (ptx) {
    add_changed_opcodes("PTX ", Level::ptx, a.ptx, b.ptx, counts);
    if (total(a.ptx) != total(b.ptx))
      counts.push_back({.what = "PTX instructions", .a = total(a.ptx), .b = total(b.ptx)});
  }
  for (const Tool tool : {Tool::ptxas, Tool::libnvjitlink}) {
    if (!a.cubins.contains(tool) || !b.cubins.contains(tool)) continue;
    const CodeFacts& x = a.cubins.at(tool);
    const CodeFacts& y = b.cubins.at(tool);
    if (x == y || (tool != Tool::ptxas && x == a.cubins.at(Tool::ptxas) && y == b.cubins.at(Tool::ptxas))) continue;
    const std::string prefix = tool == Tool::ptxas ? "" : "LTO ";
    add_changed_opcodes(prefix + "SASS ", Level::sass, x.sass, y.sass, counts);
    const auto add = [&](const std::string& what, std::uint64_t before, std::uint64_t after) {
      if (before + after > 0)
        counts.push_back(
            {.what = prefix + what, .a = static_cast<std::int64_t>(before), .b = static_cast<std::int64_t>(after)});
    };
    add("instructions", x.instructions, y.instructions);
    add("registers", x.resources.registers, y.resources.registers);
    add("stack bytes", x.resources.stack, y.resources.stack);
    if (spills) add("spill bytes", x.resources.spills, y.resources.spills);
    add("shared bytes", x.resources.shared, y.resources.shared);
  }
  return counts;
}

}  // namespace evidence
