// The names that C++ programmers know their kernels by.
#pragma once

#include "base/text.hpp"

namespace evidence {

// "void gemm<128>(float*)" for a mangled symbol, and empty for any other.
std::string demangled(const std::string& symbol);

// The symbol, its demangled name, and that name without its result and parameters: "gemm<128>".
Strings names_of_symbol(const std::string& symbol);

// The demangled name, or else the symbol.
std::string readable_name(const std::string& symbol);

}  // namespace evidence
