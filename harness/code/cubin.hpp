// The machine code in a cubin, and what makes two kernels the same code.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "base/digest.hpp"
#include "code/release.hpp"
#include "code/sass.hpp"
#include "code/target.hpp"

namespace evidence {

struct Resources {
  std::uint64_t registers = 0;
  std::uint64_t stack = 0;   // bytes
  std::uint64_t shared = 0;  // bytes, as `ptxas -v` counts them
  std::uint64_t spills = 0;  // bytes of spill stores, which only the disassembled code tells
  bool operator==(const Resources&) const = default;
};

struct MachineFunction {
  bool kernel = false;
  std::string symbol;  // as the file spells it
  std::string text;
  Resources resources;
  std::uint64_t reserved_shared = 0;           // what the system keeps at the start of its shared memory, from sm_90 on
  std::vector<std::uint32_t> spill_addresses;  // of the instructions that ptxas marks as spills and refills
  Strings layout;                 // its launch bounds, and the place and size of each parameter, as directives
  std::set<std::string> callees;  // the other functions that its relocations reach
  Strings imports;                // the functions that it calls, and that only a linker would give it
  std::optional<std::uint64_t>
      subroutines;             // where its text starts to hold copies of functions that may save registers
  bool calls_pointer = false;  // to a function with a section of its own
  bool address_taken = false;
  bool recursive = false;  // so the linker could not bound its stack
  // Of the text, its constant banks, its launch attributes, and all that its relocations reach. Names, section
  // numbers and the assembler's version play no part.
  Digest own;
};

// Constant bank 4 holds the addresses of a module's variables and functions: by offset, what each slot reaches.
using AddressTable = std::map<std::uint64_t, Digest>;

// With `stable`, every symbol is read as code/stable_name.hpp gives it. Records are made of names as they are written.
enum class Naming : std::uint8_t { written, stable };

struct Cubin {
  Target target;
  Naming naming = Naming::written;
  Release cuda;  // that assembled it, such as 13.2; empty if it does not say
  bool relocatable = false;
  bool has_callees = false;         // other than the subroutines of ptxas and libdevice, which save no registers
  std::set<std::string> variables;  // in global memory
  std::map<std::string, MachineFunction> functions;  // one for each `.text.NAME` that is not empty
  AddressTable addresses;
};

// Earlier releases of ptxas do not mark their spills.
inline const Release first_to_mark_spills = {12, 6};

// Anything that is not a whole cubin is an Error.
Cubin read_cubin(std::string_view bytes, Naming naming = Naming::written);

// As little-endian 32-bit words, in hexadecimal.
std::string hex_words(std::string_view bytes);

// For each of these functions, all that its identity covers besides instructions, one thing a line: resources,
// attributes, constant banks and data.
std::map<std::string, Strings> list_cubin_data(std::string_view bytes, Naming naming,
                                               const std::set<std::string>& functions);

// The identity of a function's machine code: its `own` digest, and the slots of the address table that it reads.
Digest code_digest(const Digest& own, const AddressTable& addresses, const SassSummary& sass);

}  // namespace evidence
