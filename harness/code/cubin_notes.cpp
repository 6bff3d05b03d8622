#include "code/cubin_notes.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "code/cubin_attributes.hpp"

namespace evidence {
namespace {

std::string_view section_bytes(const ElfFile& elf, std::string_view name) {
  const auto found = std::ranges::find(elf.sections, name, &ElfSection::name);
  return found == elf.sections.end() ? std::string_view() : found->bytes;
}

}  // namespace

Target target_of_cubin(const ElfFile& elf) {
  const bool old = elf.abi_version < 8;
  bool specific = (elf.flags & (old ? 0x800U : 0x8U)) != 0;
  for (const auto& [number, value] : attribute::entries_of(section_bytes(elf, ".nv.compat")))
    specific = specific || (number == attribute::accelerator_target && attribute::word_at(value, 0) != 0);
  Target target{.number = static_cast<int>((old ? elf.flags : elf.flags >> 8) & 0xff)};
  // Code for a family of targets differs from plain code only in the note that holds the assembler's options.
  if (section_bytes(elf, ".note.nv.tkinfo").contains(fmt::format("-arch sm_{}f", target.number)))
    target.variant = Target::Variant::family;
  if (specific) target.variant = Target::Variant::specific;
  return target;
}

// The section is pairs of words. A pair of 0 and a negative number starts a list, whose pairs each start with a symbol.
CallGraph read_call_graph(const ElfFile& elf) {
  constexpr std::int32_t address_list = -2;
  constexpr std::int32_t pointer_list = -3;
  const std::string_view bytes = section_bytes(elf, ".nv.callgraph");
  CallGraph graph;
  std::int32_t list = 0;
  for (std::size_t at = 0; at + 8 <= bytes.size(); at += 8) {
    const std::uint32_t symbol = attribute::word_at(bytes, at);
    if (symbol == 0) {
      list = static_cast<std::int32_t>(attribute::word_at(bytes, at + 4));
    } else if (list == address_list) {
      graph.address_taken.insert(symbol);
    } else if (list == pointer_list) {
      graph.call_pointers.insert(symbol);
    }
  }
  return graph;
}

}  // namespace evidence
