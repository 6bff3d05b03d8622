// The sections, symbols and relocations of a 64-bit ELF file in memory.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace evidence {

struct ElfRelocation {
  std::uint64_t offset = 0;
  std::uint64_t type = 0;
  std::size_t symbol = 0;
  std::int64_t addend = 0;
};

struct ElfSection {
  std::string_view name;
  std::string_view bytes;  // empty if it takes no room in the file
  std::uint64_t size = 0;
  std::uint64_t flags = 0;
  std::uint32_t info = 0;
  std::uint64_t alignment = 0;
  std::vector<ElfRelocation> relocations;  // those that apply to it, by offset
};

struct ElfSymbol {
  std::string_view name;
  std::size_t section = 0;  // 0 if undefined
  std::uint64_t value = 0;
  std::uint64_t size = 0;
  unsigned char type = 0;
  unsigned char other = 0;
};

// Views into the bytes that it was read from. Every index in it is valid.
struct ElfFile {
  int machine = 0;
  bool relocatable = false;
  int abi_version = 0;
  std::uint32_t flags = 0;
  std::vector<ElfSection> sections;
  std::vector<ElfSymbol> symbols;
};

// Whether this starts as an ELF file does, or is shorter than that, and ends before the tables that its header names.
bool is_cut_elf(std::string_view bytes);

// Anything malformed is an Error.
ElfFile read_elf(std::string_view bytes);

}  // namespace evidence
