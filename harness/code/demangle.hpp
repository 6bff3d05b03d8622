// The names that C++ programmers know their kernels by.
#pragma once

#include "base/text.hpp"

namespace evidence {

// "void gemm<128>(float*)" for a mangled symbol, and empty for any other.
std::string demangled(const std::string& symbol);

// The symbol, its demangled and its stable name, and those without their result and parameters: "gemm<128>".
Strings names_of_symbol(const std::string& symbol);

// The readable name of its stable symbol: "cub::detail::reduce<int>(int*)", with no version after "cub".
std::string stable_name(const std::string& symbol);

// The demangled name, or else the symbol.
std::string readable_name(const std::string& symbol);

}  // namespace evidence
