#include "code/cubin.hpp"

#include <elf.h>

#include <algorithm>
#include <deque>
#include <ranges>
#include <unordered_map>

#include "base/error.hpp"
#include "code/cubin_attributes.hpp"
#include "code/cubin_notes.hpp"
#include "code/elf.hpp"
#include "code/reach.hpp"
#include "code/stable_name.hpp"

namespace evidence {
namespace {

using attribute::word_at;

constexpr std::string_view address_bank = ".nv.constant4";
constexpr unsigned char entry_flag = 0x10;
constexpr unsigned char managed_flag = 0x04;

class CubinReader {
 public:
  CubinReader(std::string_view bytes, Naming naming) : elf_(read_elf(bytes)), parts_(elf_.sections.size()) {
    if (elf_.machine != EM_CUDA) throw Error(Exit::usage, "not a cubin: it is an ELF file for another machine");
    for (const ElfSymbol& symbol : elf_.symbols) written_.push_back(symbol.name);
    if (naming == Naming::stable) make_names_stable();
    for (std::size_t i = 0; i < elf_.sections.size(); ++i) {
      const ElfSection& section = elf_.sections[i];
      if (is_text(i)) texts_[function_of(i)].push_back(i);
      const bool owned = section.info != 0 && section.info < parts_.size() && is_text(section.info);
      if (owned && section.name.starts_with(".nv.") && !section.name.starts_with(".nv.merc.") &&
          !section.name.starts_with(".nv.capmerc.")) {
        parts_[section.info].push_back(i);
      } else if (section.name.starts_with(".nv.shared.reserved.")) {
        reserves_shared_ = !elf_.relocatable;
      } else if (section.name == address_bank) {
        address_banks_.push_back({.section = i, .size = section.size});
      } else if (section.name == ".nv.info") {
        read_resources(section);
      } else if (section.name.starts_with(".nv.constant")) {
        user_banks_.push_back({.section = i, .size = section.size});
      }
    }
    // Where cubins were linked, only a symbol shows it.
    if (!elf_.relocatable && std::ranges::contains(elf_.symbols, ".nv.reservedSmem.offset0", &ElfSymbol::name))
      reserves_shared_ = true;
    // A generic address into a user's bank leaves no trace in the code, so every function may reach all of it.
    Hasher banks;
    for (const Piece& bank : user_banks_) banks.digest(digest_from(bank));
    // The host fills constants by name.
    for (const ElfSymbol& symbol : elf_.symbols) {
      if (symbol.type != STT_SECTION && std::ranges::contains(user_banks_, symbol.section, &Piece::section))
        constants_.emplace(symbol.name, symbol.value);
    }
    for (const auto& [name, offset] : constants_) banks.text(name).number(offset);
    banks_ = banks.finish();
  }

  Cubin read() {
    Cubin cubin{.target = target_of_cubin(elf_), .relocatable = elf_.relocatable};
    for (const ElfSection& section : elf_.sections) {
      if (section.name != address_bank) continue;
      for (const ElfRelocation& slot : section.relocations) {
        cubin.addresses[slot.offset] = Hasher().digest(digest_from(piece_of(slot.symbol))).number(slot.addend).finish();
      }
    }
    const CallGraph calls = read_call_graph(elf_);
    std::multimap<std::size_t, std::uint64_t> subroutines;
    for (const auto& [index, symbol] : std::views::enumerate(elf_.symbols)) {
      const ElfSection& section = elf_.sections[symbol.section];
      if (section.name.starts_with(".nv.global") && symbol.type != STT_SECTION) cubin.variables.emplace(symbol.name);
      if (symbol.type != STT_FUNC || !is_text(symbol.section) || section.bytes.empty()) continue;
      const bool subroutine = function_of(symbol.section) != symbol.name;
      const bool built_in = subroutine && (symbol.name.contains("$__internal_") || symbol.name.contains("$__cuda_"));
      if ((symbol.other & entry_flag) == 0 && !built_in) cubin.has_callees = true;
      if (subroutine && !built_in) subroutines.emplace(symbol.section, symbol.value);
      if (subroutine) continue;
      if (cubin.cuda.empty()) cubin.cuda = attribute::cuda_release(attributes_of(symbol.section));
      const std::vector<Piece> reached = pieces_from({.section = symbol.section}, true);
      MachineFunction& function = cubin.functions[unique_name(symbol.section)] = {
          .kernel = (symbol.other & entry_flag) != 0,
          .symbol = std::string(written_[index]),
          .text = std::string(section.bytes),
          .resources = resources(symbol.section),
          .reserved_shared = reserved_shared(symbol.section),
          .spill_addresses = attribute::spill_addresses(attributes_of(symbol.section)),
          .layout = attribute::layout(attributes_of(symbol.section)),
          .calls_pointer = calls.call_pointers.contains(index),
          .address_taken = calls.address_taken.contains(index),
          .recursive = unbounded_.contains(symbol.section),
          .own = Hasher().digest(digest_of(reached, true)).digest(banks_).finish()};
      const auto relocated = [&](const Piece& piece) { return content_of(piece).next; };
      for (const Piece& piece : reach(reached.front(), relocated) | std::views::drop(1)) {
        if (is_text(piece.section)) function.callees.insert(unique_name(piece.section));
        if (piece.is_import) function.imports.emplace_back(piece.name);
      }
    }
    for (const auto& [text, offset] : subroutines) {
      if (const auto found = cubin.functions.find(unique_name(text)); found != cubin.functions.end())
        found->second.subroutines = std::min(offset, found->second.subroutines.value_or(offset));
    }
    return cubin;
  }

  std::map<std::string, Strings> list_data(const std::set<std::string>& functions) {
    std::map<std::string, Strings> listings;
    for (std::size_t text = 0; text < elf_.sections.size(); ++text) {
      if (!is_text(text) || !functions.contains(unique_name(text))) continue;
      Strings& lines = listings[unique_name(text)];
      // Which slots of the address table it reads is not known here, so all are listed.
      for (const Piece& piece : pieces_from({.section = text}, false)) list_piece(piece, lines);
      for (const Piece& bank : user_banks_) list_piece(bank, lines);
      for (const auto& [name, offset] : constants_)
        lines.push_back(fmt::format("{} is at {:#x} of its constant bank", name, offset));
    }
    return listings;
  }

 private:
  // A variable, a whole text section, or an undefined symbol.
  struct Piece {
    std::size_t section = 0;
    std::uint64_t begin = 0;
    std::uint64_t size = 0;
    std::string_view name;
    bool managed = false;
    bool is_import = false;
    auto operator<=>(const Piece&) const = default;
  };
  struct Content {
    Digest digest;
    std::vector<Piece> next;
  };

  void make_names_stable() {
    const auto rename = [&](std::string_view& name) {
      if (std::string stable = stable_symbol(name); stable != name)
        name = stable_names_.emplace_back(std::move(stable));
    };
    for (ElfSection& section : elf_.sections) rename(section.name);
    for (ElfSymbol& symbol : elf_.symbols) rename(symbol.name);
  }

  [[nodiscard]] bool is_text(std::size_t section) const { return elf_.sections[section].name.starts_with(".text."); }

  [[nodiscard]] std::string_view function_of(std::size_t text) const {
    return elf_.sections[text].name.substr(std::string_view(".text.").size());
  }

  // Two linked modules may each have a function of one name.
  [[nodiscard]] std::string unique_name(std::size_t text) const {
    const std::vector<std::size_t>& namesakes = texts_.at(function_of(text));
    return numbered_name(function_of(text), std::ranges::find(namesakes, text) - namesakes.begin());
  }

  [[nodiscard]] std::string_view attributes_of(std::size_t text) const {
    for (const std::size_t part : parts_[text]) {
      if (elf_.sections[part].name.starts_with(".nv.info.")) return elf_.sections[part].bytes;
    }
    return {};
  }

  void read_resources(const ElfSection& info) {
    for (const auto& [number, value] : attribute::entries_of(info.bytes)) {
      if (value.size() != 8 || word_at(value, 0) >= elf_.symbols.size()) continue;
      Resources& resources = resources_[elf_.symbols[word_at(value, 0)].section];
      const std::uint64_t amount = word_at(value, 4);
      if (number == attribute::register_count) resources.registers = std::max(resources.registers, amount);
      if (number != attribute::min_stack_size && number != attribute::frame_size) continue;
      // With recursion, the least stack is unknown and reads as all ones.
      if (amount == 0xffffffff) {
        unbounded_.insert(elf_.symbols[word_at(value, 0)].section);
      } else {
        resources.stack = std::max(resources.stack, amount);
      }
    }
  }

  [[nodiscard]] std::uint64_t shared_section_size(std::size_t text) const {
    for (const std::size_t part : parts_[text]) {
      if (elf_.sections[part].name.starts_with(".nv.shared.")) return elf_.sections[part].size;
    }
    return 0;
  }

  // Only linked code has the reserved part in its sections.
  [[nodiscard]] std::uint64_t reserved_shared(std::size_t text) const {
    constexpr std::uint64_t reserved = 1024;
    return reserves_shared_ && shared_section_size(text) >= reserved ? reserved : 0;
  }

  Resources resources(std::size_t text) {
    Resources found = resources_[text];
    found.shared = shared_section_size(text) - reserved_shared(text);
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
            .managed = (symbol.other & managed_flag) != 0,
            .is_import = elf_.relocatable && symbol.type == STT_FUNC && !is_system_call(symbol.name)};
  }

  [[nodiscard]] std::string_view stored_bytes(std::size_t index, std::uint64_t begin, std::uint64_t size) const {
    const ElfSection& section = elf_.sections[index];
    const bool stored = !section.name.starts_with(".nv.shared") && section.name != ".nv.global" && index != 0;
    return stored && begin < section.bytes.size() ? section.bytes.substr(begin, size) : "";
  }

  void add_range(std::size_t index, std::uint64_t begin, std::uint64_t size, Hasher& hasher, Content& content) const {
    const ElfSection& section = elf_.sections[index];
    hasher.number(size).text(stored_bytes(index, begin, size));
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
    auto entries = attribute::entries_of(info.bytes);
    std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [number, value] : entries) {
      if (number == attribute::barrier_count) {
        barriers = word_at(value, 0);
      } else if (number == attribute::param_cbank) {
        hasher.number(number).number(word_at(value, 4));  // the word before is a symbol's number
      } else if (attribute::is_part_of_code(number)) {
        hasher.number(number).text(value);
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

  // Only a probe's own text is disassembled, so any other function may read any slot of the address table.
  std::vector<Piece> next_of(const Piece& piece, bool disassembled, bool& table_seen) {
    std::vector<Piece> next = content_of(piece).next;
    if (is_text(piece.section) && !disassembled && !std::exchange(table_seen, true))
      next.insert(next.end(), address_banks_.begin(), address_banks_.end());
    return next;
  }

  std::vector<Piece> pieces_from(const Piece& root, bool disassembled) {
    bool table_seen = false;
    return reach(root, [&](const Piece& piece) { return next_of(piece, disassembled && piece == root, table_seen); });
  }

  // Pieces name one another by their positions, so that cycles end.
  Digest digest_of(const std::vector<Piece>& pieces, bool disassembled) {
    std::map<Piece, std::size_t> positions;
    for (const Piece& piece : pieces) positions.emplace(piece, positions.size());
    Hasher hasher;
    hasher.number(0);
    bool table_seen = false;
    for (const Piece& piece : pieces) {
      hasher.digest(content_of(piece).digest);
      for (const Piece& next : next_of(piece, disassembled && piece == pieces.front(), table_seen))
        hasher.number(positions.at(next));
    }
    return hasher.finish();
  }

  Digest digest_from(const Piece& root) { return digest_of(pieces_from(root, false), false); }

  void list_range(std::string_view name, const Piece& piece, Strings& lines) const {
    constexpr std::size_t row = 16;
    const ElfSection& section = elf_.sections[piece.section];
    lines.push_back(fmt::format("{}: {} bytes, aligned to {}{}", name, piece.size, section.alignment,
                                piece.managed ? ", managed" : ""));
    const std::string_view bytes = stored_bytes(piece.section, piece.begin, piece.size);
    for (std::size_t at = 0; at < bytes.size(); at += row) {
      const std::string_view part = bytes.substr(at, row);
      if (part.find_first_not_of('\0') != std::string_view::npos)
        lines.push_back(fmt::format("{}+{:#x}: {}", name, at, hex_words(part)));
    }
    auto entry = std::ranges::lower_bound(section.relocations, piece.begin, {}, &ElfRelocation::offset);
    for (; entry != section.relocations.end() && entry->offset - piece.begin < piece.size; ++entry)
      lines.push_back(fmt::format("{}+{:#x}: the address of {}{:+}", name, entry->offset - piece.begin,
                                  elf_.symbols[entry->symbol].name, entry->addend));
  }

  void list_piece(const Piece& piece, Strings& lines) {
    const ElfSection& section = elf_.sections[piece.section];
    if (!is_text(piece.section)) {
      list_range(piece.name.empty() ? section.name : piece.name, piece, lines);
    } else {
      const Resources used = resources(piece.section);
      lines.push_back(fmt::format("{} registers, {} bytes of stack", used.registers, used.stack));
      for (const ElfRelocation& entry : section.relocations)
        lines.push_back(
            fmt::format("relocation of type {} to {}{:+}", entry.type, elf_.symbols[entry.symbol].name, entry.addend));
    }
    for (const std::size_t index : parts_[piece.section]) {
      const ElfSection& part = elf_.sections[index];
      if (!part.name.starts_with(".nv.info.")) {
        list_range(part.name.substr(0, part.name.find('.', 4)), {.section = index, .size = part.size}, lines);
        continue;
      }
      for (const auto& [number, value] : attribute::entries_of(part.bytes)) {
        if (attribute::is_part_of_code(number))
          lines.push_back(fmt::format(
              "attribute {:#04x}: {}", number,
              hex_words(number == attribute::param_cbank ? value.substr(std::min<std::size_t>(4, value.size()))
                                                         : value)));
      }
    }
  }

  ElfFile elf_;
  std::vector<std::string_view> written_;        // by symbol
  std::deque<std::string> stable_names_;         // what the names of `elf_` view, where they were changed
  std::set<std::size_t> unbounded_;              // text sections
  std::vector<std::vector<std::size_t>> parts_;  // by text section: its attributes, banks and shared memory
  std::unordered_map<std::size_t, Resources> resources_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> texts_;  // by function
  std::map<Piece, Content> contents_;
  std::vector<Piece> user_banks_;
  std::vector<Piece> address_banks_;
  std::set<std::pair<std::string_view, std::uint64_t>> constants_;
  bool reserves_shared_ = false;
  Digest banks_;
};

}  // namespace

Cubin read_cubin(std::string_view bytes, Naming naming) {
  Cubin cubin = CubinReader(bytes, naming).read();
  cubin.naming = naming;
  return cubin;
}

std::string hex_words(std::string_view bytes) {
  Strings words;
  for (std::size_t at = 0; at < bytes.size(); at += 4) words.push_back(fmt::format("{:08x}", word_at(bytes, at)));
  return fmt::format("{}", fmt::join(words, " "));
}

std::map<std::string, Strings> list_cubin_data(std::string_view bytes, Naming naming,
                                               const std::set<std::string>& functions) {
  return CubinReader(bytes, naming).list_data(functions);
}

Digest code_digest(const Digest& own, const AddressTable& addresses, const SassSummary& sass) {
  Hasher hasher;
  hasher.digest(own);
  for (const auto& [offset, reached] : addresses) {
    if (sass.indexes_addresses || sass.address_slots.contains(offset)) hasher.number(offset).digest(reached);
  }
  return hasher.finish();
}

}  // namespace evidence
