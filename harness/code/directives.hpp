// A kernel's directives, and the declarations of its parameters and of the data that it reaches.
#pragma once

#include "code/opcodes.hpp"

namespace evidence {

// Each with how often it stands there. A long initialiser is replaced by its digest.
using Directives = std::map<std::string, int>;

Directives directives_of(const Symbols& symbols, const std::string& kernel, bool with_parameters);

// Whether PTX has such a word in a directive or a declaration of a kernel.
bool is_directive_word(std::string_view word);
Strings directive_words();

// How many have all that one side of the pattern names, in any order: `.shared .align 16 *[1024]`. A parameter that a
// compiler named is `param_N`, with or without `kernel_` before it.
int count_directives(const Directives& directives, const std::string& pattern, const std::string& kernel);

// ".minnctapersm 4 is gone", ".maxntid 128 became .maxntid 256", for those that differ in more than their spelling.
Strings directive_changes(const Directives& a, const Directives& b);

}  // namespace evidence
