// A seal and what became of it, as `log` and `audit` print it.
#pragma once

#include "ledger/chain.hpp"

namespace evidence {

Json describe_seal(const Seal& seal);
// "superseded by 0123456789ab (new family)".
std::string fate_text(const Seal& seal);

}  // namespace evidence
