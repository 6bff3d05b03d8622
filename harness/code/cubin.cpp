#include "code/cubin.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>
#include <unordered_map>

#include "base/error.hpp"
#include "code/elf.hpp"

namespace evidence {
namespace {

// Entries of the .nv.info and .nv.compat sections, numbered as `cuobjdump -elf` shows them.
enum Attribute : std::uint8_t {
  accelerator_target = 0x09,  // in .nv.compat
  param_cbank = 0x0a,
  externs = 0x0f,
  frame_size = 0x11,
  min_stack_size = 0x12,
  register_count = 0x2f,
  api_version = 0x37,
  barrier_count = 0x4c,
  mercury_version = 0x5f,
  language = 0x66,
};

constexpr std::string_view address_bank = ".nv.constant4";
constexpr unsigned char entry_flag = 0x10;
constexpr unsigned char managed_flag = 0x04;

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  if (offset < bytes.size()) std::memcpy(&word, &bytes[offset], std::min(sizeof word, bytes.size() - offset));
  return word;
}

// An entry is a format byte, an attribute byte and two bytes: its value, or in format 4 its value's length.
std::vector<std::pair<std::uint8_t, std::string_view>> attributes_of(std::string_view bytes) {
  std::vector<std::pair<std::uint8_t, std::string_view>> entries;
  while (!bytes.empty()) {
    const std::size_t length = bytes[0] == 4 ? word_at(bytes, 0) >> 16 : 0;
    if (4 + length > bytes.size()) throw Error(Exit::usage, "not a valid cubin: an attribute is cut short");
    entries.emplace_back(bytes[1], bytes[0] == 4 ? bytes.substr(4, length) : bytes.substr(2, 2));
    bytes.remove_prefix(4 + length);
  }
  return entries;
}

class CubinReader {
 public:
  explicit CubinReader(std::string_view bytes) : elf_(read_elf(bytes)), parts_(elf_.sections.size()) {
    if (elf_.machine != EM_CUDA) throw Error(Exit::usage, "not a cubin: it is an ELF file for another machine");
    std::vector<Piece> user_banks;
    for (std::size_t i = 0; i < elf_.sections.size(); ++i) {
      const ElfSection& section = elf_.sections[i];
      const bool owned = section.info != 0 && section.info < parts_.size() && is_text(section.info);
      if (owned && section.name.starts_with(".nv.") && !section.name.starts_with(".nv.merc.") &&
          !section.name.starts_with(".nv.capmerc.")) {
        parts_[section.info].push_back(i);
      } else if (section.name == ".nv.info") {
        read_resources(section);
      } else if (section.name.starts_with(".nv.constant") && section.name != address_bank) {
        user_banks.push_back({.section = i, .size = section.size});
      }
    }
    // A generic address into a user's bank leaves no trace in the code, so every function may reach all of it.
    Hasher banks;
    for (const Piece& bank : user_banks) banks.digest(reach(bank));
    // The host fills constants by name.
    std::set<std::pair<std::string_view, std::uint64_t>> constants;
    for (const ElfSymbol& symbol : elf_.symbols) {
      if (symbol.type != STT_SECTION && std::ranges::contains(user_banks, symbol.section, &Piece::section))
        constants.emplace(symbol.name, symbol.value);
    }
    for (const auto& [name, offset] : constants) banks.text(name).number(offset);
    banks_ = banks.finish();
  }

  Cubin read() {
    Cubin cubin{.target = target()};
    for (const ElfSection& section : elf_.sections) {
      if (section.name != address_bank) continue;
      for (const ElfRelocation& slot : section.relocations) {
        cubin.addresses[slot.offset] = Hasher().digest(reach(piece_of(slot.symbol))).number(slot.addend).finish();
      }
    }
    for (const ElfSymbol& symbol : elf_.symbols) {
      const ElfSection& section = elf_.sections[symbol.section];
      if (symbol.type != STT_FUNC || !is_text(symbol.section) || section.bytes.empty()) continue;
      if (section.name.substr(std::string_view(".text.").size()) != symbol.name) continue;  // a subroutine in a kernel
      cubin.functions[std::string(symbol.name)] = {
          .kernel = (symbol.other & entry_flag) != 0,
          .text = std::string(section.bytes),
          .resources = resources(symbol.section),
          .own = Hasher().digest(reach({.section = symbol.section}, true)).digest(banks_).finish()};
    }
    return cubin;
  }

 private:
  // A variable, a whole text section, or an undefined symbol.
  struct Piece {
    std::size_t section = 0;
    std::uint64_t begin = 0;
    std::uint64_t size = 0;
    std::string_view name;
    bool managed = false;
    auto operator<=>(const Piece&) const = default;
  };
  struct Content {
    Digest digest;
    std::vector<Piece> next;
  };

  [[nodiscard]] bool is_text(std::size_t section) const { return elf_.sections[section].name.starts_with(".text."); }

  [[nodiscard]] Target target() const {
    const bool old = elf_.abi_version < 8;
    bool specific = (elf_.flags & (old ? 0x800U : 0x8U)) != 0;
    for (const ElfSection& section : elf_.sections) {
      if (section.name != ".nv.compat") continue;
      for (const auto& [attribute, value] : attributes_of(section.bytes)) {
        specific = specific || (attribute == accelerator_target && word_at(value, 0) != 0);
      }
    }
    return {.number = static_cast<int>((old ? elf_.flags : elf_.flags >> 8) & 0xff),
            .variant = specific ? Target::Variant::specific : Target::Variant::plain};
  }

  void read_resources(const ElfSection& info) {
    for (const auto& [attribute, value] : attributes_of(info.bytes)) {
      if (value.size() != 8 || word_at(value, 0) >= elf_.symbols.size()) continue;
      Resources& resources = resources_[elf_.symbols[word_at(value, 0)].section];
      const std::uint64_t amount = word_at(value, 4);
      if (attribute == register_count) resources.registers = std::max(resources.registers, amount);
      // With recursion, the least stack is unknown and reads as all ones.
      if ((attribute == min_stack_size || attribute == frame_size) && amount != 0xffffffff) {
        resources.stack = std::max(resources.stack, amount);
      }
    }
  }

  Resources resources(std::size_t text) {
    Resources found = resources_[text];
    for (const std::size_t part : parts_[text]) {
      if (elf_.sections[part].name.starts_with(".nv.shared.")) found.shared = elf_.sections[part].size;
    }
    return found;
  }

  [[nodiscard]] Piece piece_of(std::size_t index) const {
    const ElfSymbol& symbol = elf_.symbols[index];
    if (is_text(symbol.section)) return {.section = symbol.section};
    const std::uint64_t size = symbol.type == STT_SECTION ? elf_.sections[symbol.section].size : symbol.size;
    return {.section = symbol.section,
            .begin = symbol.value,
            .size = size,
            .name = symbol.name,
            .managed = (symbol.other & managed_flag) != 0};
  }

  void add_range(std::size_t index, std::uint64_t begin, std::uint64_t size, Hasher& hasher, Content& content) const {
    const ElfSection& section = elf_.sections[index];
    const bool stored = !section.name.starts_with(".nv.shared") && section.name != ".nv.global" && index != 0;
    hasher.number(size).text(stored && begin < section.bytes.size() ? section.bytes.substr(begin, size) : "");
    auto entry = std::ranges::lower_bound(section.relocations, begin, {}, &ElfRelocation::offset);
    for (; entry != section.relocations.end() && entry->offset - begin < size; ++entry) {
      const ElfSymbol& symbol = elf_.symbols[entry->symbol];
      hasher.number(entry->offset - begin).number(entry->type).number(entry->addend);
      hasher.number(is_text(symbol.section) ? symbol.value : 0);
      content.next.push_back(piece_of(entry->symbol));
    }
  }

  void add_attributes(const ElfSection& info, std::size_t text, Hasher& hasher) const {
    std::uint64_t barriers = (elf_.sections[text].flags >> 20) & 0x7f;  // where CUDA 12 keeps the count
    auto entries = attributes_of(info.bytes);
    std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [attribute, value] : entries) {
      if (attribute == barrier_count) {
        barriers = word_at(value, 0);
      } else if (attribute == param_cbank) {
        hasher.number(attribute).number(word_at(value, 4));  // the word before is a symbol's number
      } else if (attribute != api_version && attribute != language && attribute != mercury_version &&
                 attribute != externs) {
        hasher.number(attribute).text(value);
      }
    }
    hasher.number(barriers);
  }

  const Content& content_of(const Piece& piece) {
    const auto [entry, fresh] = contents_.try_emplace(piece);
    Content& content = entry->second;
    if (!fresh) return content;
    Hasher hasher;
    if (is_text(piece.section)) {
      add_range(piece.section, 0, elf_.sections[piece.section].size, hasher, content);
      const Resources used = resources(piece.section);
      hasher.number(used.registers).number(used.stack);
      std::ranges::sort(parts_[piece.section], {}, [&](std::size_t part) { return elf_.sections[part].name; });
      for (const std::size_t part : parts_[piece.section]) {
        const ElfSection& section = elf_.sections[part];
        hasher.text(section.name.substr(0, section.name.find('.', 4)));
        if (section.name.starts_with(".nv.info.")) {
          add_attributes(section, piece.section, hasher);
        } else {
          if (section.name.starts_with(".nv.shared.")) hasher.number(section.alignment);
          add_range(part, 0, section.size, hasher, content);
        }
      }
    } else {
      hasher.text(piece.name).number(piece.managed ? 1 : 0).number(elf_.sections[piece.section].alignment);
      add_range(piece.section, piece.begin, piece.size, hasher, content);
    }
    content.digest = hasher.finish();
    return content;
  }

  // The digest of a piece and of all that it reaches, numbered in the order found so that cycles end.
  Digest reach(const Piece& root, bool disassembled = false) {
    Hasher hasher;
    std::map<Piece, std::size_t> numbers;
    std::vector<Piece> order;
    const auto visit = [&](const Piece& piece) {
      const auto [entry, fresh] = numbers.try_emplace(piece, order.size());
      if (fresh) order.push_back(piece);
      hasher.number(entry->second);
    };
    visit(root);
    bool whole_table = false;
    for (std::size_t i = 0; i < order.size(); ++i) {
      const Piece piece = order[i];
      const Content& content = content_of(piece);
      hasher.digest(content.digest);
      std::ranges::for_each(content.next, visit);
      // Only a probe's own text is disassembled, so a function that it reaches may read any slot.
      if (!is_text(piece.section) || (i == 0 && disassembled) || std::exchange(whole_table, true)) continue;
      for (std::size_t bank = 0; bank < elf_.sections.size(); ++bank) {
        if (elf_.sections[bank].name == address_bank) visit({.section = bank, .size = elf_.sections[bank].size});
      }
    }
    return hasher.finish();
  }

  ElfFile elf_;
  std::vector<std::vector<std::size_t>> parts_;  // by text section: its attributes, banks and shared memory
  std::unordered_map<std::size_t, Resources> resources_;
  std::map<Piece, Content> contents_;
  Digest banks_;
};

}  // namespace

Cubin read_cubin(std::string_view bytes) { return CubinReader(bytes).read(); }

Digest code_digest(const Digest& own, const AddressTable& addresses, const SassSummary& sass) {
  Hasher hasher;
  hasher.digest(own);
  for (const auto& [offset, reached] : addresses) {
    if (sass.indexes_addresses || sass.address_slots.contains(offset)) hasher.number(offset).digest(reached);
  }
  return hasher.finish();
}

}  // namespace evidence
