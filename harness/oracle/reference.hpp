// True values of the functions that oracles name, from MPFR.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "base/text.hpp"
#include "oracle/number.hpp"

namespace evidence {

using Operands = std::array<Real, 3>;

// The result, rounded to odd at 63 bits, so that rounding it to any Format gives the correctly rounded value.
// Nothing where the standard leaves the result open.
using Reference = std::function<std::optional<Real>(const Operands&)>;

// The function behind each output of a probe: sincos is sin and cos.
Strings outputs_of(const std::string& function);
// `format` is that of the first operand.
Reference reference_for(const std::string& output, Format format, Rounding rounding);

}  // namespace evidence
