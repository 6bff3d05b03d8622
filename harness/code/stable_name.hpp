// Symbols without the parts that change from build to build: the id that nvcc makes of a source's path, the one that
// clang gives to internal kernels, and the version and targets in the namespaces of CUB and Thrust.
#pragma once

#include <string>
#include <string_view>

namespace evidence {

// The namespace that takes the place of a versioned one. A mangled name counts its parts, so none can be left out.
constexpr std::string_view version_stand_in = "_V_ANY";

// A mangled name stays one. This also takes a name that holds symbols, such as that of a cubin's section.
std::string stable_symbol(std::string_view symbol);

// Each word of the PTX as its stable symbol.
std::string with_stable_symbols(std::string_view ptx);

}  // namespace evidence
