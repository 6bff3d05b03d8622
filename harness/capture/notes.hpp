// What a capture shows that is worth saying, though it breaks no claim.
#pragma once

#include "pipeline/engine.hpp"

namespace evidence {

// The tools' diagnostics, and where the two cubins do not store the same. None has an exit status.
Findings notes_on(const Capture& made);

// A few words on how it was compiled, for its line of the table.
std::string details_of(const Capture& made);

}  // namespace evidence
