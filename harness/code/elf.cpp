#include "code/elf.hpp"

#include <gelf.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "base/error.hpp"

namespace evidence {
namespace {

constexpr std::string_view elf_magic = "\177ELF\2\1";

void expect_elf(bool holds, std::string_view part) {
  if (!holds) throw Error(Exit::usage, "not a valid cubin: cannot read its {}", part);
}

std::string_view string_at(std::string_view table, std::size_t offset) {
  expect_elf(offset < table.size(), "names");
  return table.substr(offset, table.find('\0', offset) - offset);
}

void read_symbols(Elf* elf, std::size_t index, const std::vector<GElf_Shdr>& headers, ElfFile& file) {
  Elf_Data* data = elf_getdata(elf_getscn(elf, index), nullptr);
  expect_elf(data != nullptr && headers[index].sh_link < headers.size(), "symbols");
  const auto extension = std::ranges::find(headers, GElf_Word{SHT_SYMTAB_SHNDX}, &GElf_Shdr::sh_type);
  Elf_Data* extended =
      extension == headers.end()
          ? nullptr
          : elf_getdata(elf_getscn(elf, static_cast<std::size_t>(extension - headers.begin())), nullptr);
  GElf_Sym symbol;
  GElf_Word far_section = 0;
  for (int i = 0; gelf_getsymshndx(data, extended, i, &symbol, &far_section) != nullptr; ++i) {
    const std::size_t section = symbol.st_shndx == SHN_XINDEX ? far_section : symbol.st_shndx;
    file.symbols.push_back({.name = string_at(file.sections[headers[index].sh_link].bytes, symbol.st_name),
                            .section = section < headers.size() ? section : 0,
                            .value = symbol.st_value,
                            .size = symbol.st_size,
                            .type = static_cast<unsigned char>(GELF_ST_TYPE(symbol.st_info)),
                            .other = symbol.st_other});
  }
}

void read_relocations(Elf* elf, std::size_t index, const GElf_Shdr& header, ElfFile& file) {
  if (header.sh_size == 0) return;
  Elf_Data* data = elf_getdata(elf_getscn(elf, index), nullptr);
  expect_elf(data != nullptr && header.sh_info < file.sections.size(), "relocations");
  std::vector<ElfRelocation>& list = file.sections[header.sh_info].relocations;
  for (int i = 0;; ++i) {
    GElf_Rela entry{};
    GElf_Rel plain{};
    if (header.sh_type == SHT_REL && gelf_getrel(data, i, &plain) != nullptr) {
      entry = {.r_offset = plain.r_offset, .r_info = plain.r_info, .r_addend = 0};
    } else if (header.sh_type == SHT_REL || gelf_getrela(data, i, &entry) == nullptr) {
      break;
    }
    expect_elf(GELF_R_SYM(entry.r_info) < file.symbols.size(), "relocations");
    list.push_back({.offset = entry.r_offset,
                    .type = GELF_R_TYPE(entry.r_info),
                    .symbol = GELF_R_SYM(entry.r_info),
                    .addend = entry.r_addend});
  }
  std::ranges::stable_sort(list, {}, &ElfRelocation::offset);
}

}  // namespace

bool is_cut_elf(std::string_view bytes) {
  if (!elf_magic.starts_with(bytes.substr(0, elf_magic.size()))) return false;
  Elf64_Ehdr head;
  if (bytes.size() < sizeof head) return true;
  std::memcpy(&head, bytes.data(), sizeof head);
  const auto fits = [&](std::uint64_t offset, std::uint64_t size) {
    return offset <= bytes.size() && size <= bytes.size() - offset;
  };
  // With too many sections for the header, the first entry of their table has the count.
  std::uint64_t sections = head.e_shnum;
  if (Elf64_Shdr first; sections == 0 && head.e_shoff != 0) {
    if (!fits(head.e_shoff, sizeof first)) return true;
    std::memcpy(&first, &bytes[head.e_shoff], sizeof first);
    sections = first.sh_size;
  }
  return !fits(head.e_shoff, sections * head.e_shentsize) ||
         !fits(head.e_phoff, std::uint64_t{head.e_phnum} * head.e_phentsize);
}

ElfFile read_elf(std::string_view bytes) {
  static const bool ready = elf_version(EV_CURRENT) != EV_NONE;
  // libelf's signature is not const, but it only reads an image of this machine's byte order.
  expect_elf(ready && bytes.starts_with(elf_magic), "ELF header");
  if (is_cut_elf(bytes)) throw Error(Exit::usage, "not a valid cubin: it is cut short");
  const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_memory(const_cast<char*>(bytes.data()), bytes.size()), elf_end);
  GElf_Ehdr head;
  std::size_t count = 0;
  std::size_t names = 0;
  expect_elf(elf && gelf_getehdr(elf.get(), &head) != nullptr && elf_getshdrnum(elf.get(), &count) == 0 &&
                 elf_getshdrstrndx(elf.get(), &names) == 0 && names < count,
             "section table");

  ElfFile file{.machine = head.e_machine,
               .relocatable = head.e_type == ET_REL,
               .abi_version = head.e_ident[EI_ABIVERSION],
               .flags = head.e_flags};
  std::vector<GElf_Shdr> headers(count);
  for (std::size_t i = 0; i < count; ++i) {
    GElf_Shdr& header = headers[i];
    expect_elf(gelf_getshdr(elf_getscn(elf.get(), i), &header) != nullptr, "section table");
    file.sections.push_back(
        {.size = header.sh_size, .flags = header.sh_flags, .info = header.sh_info, .alignment = header.sh_addralign});
    const bool inside = header.sh_offset <= bytes.size() && header.sh_size <= bytes.size() - header.sh_offset;
    // NVIDIA has its own types for sections that take no room, so only the standard ones must fit.
    expect_elf(inside || header.sh_type == SHT_NOBITS || header.sh_type == SHT_NULL || header.sh_type >= SHT_LOPROC,
               "sections");
    if (inside && header.sh_type != SHT_NOBITS) file.sections[i].bytes = bytes.substr(header.sh_offset, header.sh_size);
  }
  for (std::size_t i = 0; i < count; ++i) {
    file.sections[i].name = string_at(file.sections[names].bytes, headers[i].sh_name);
    if (headers[i].sh_type == SHT_SYMTAB && file.symbols.empty()) read_symbols(elf.get(), i, headers, file);
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (headers[i].sh_type == SHT_REL || headers[i].sh_type == SHT_RELA)
      read_relocations(elf.get(), i, headers[i], file);
  }
  return file;
}

}  // namespace evidence
