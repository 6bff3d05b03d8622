// Which forms of the intrinsics are worth a probe: those that LLVM selects for some target.
#pragma once

#include "derive/forms.hpp"

namespace evidence {

// `candidates` has the typed forms of each intrinsic. One of which no form is selected keeps its first valid form,
// since that is a finding. One with no valid form gets none.
std::vector<IntrinsicForms> choose_forms(Toolbox& toolbox, const std::vector<IntrinsicForms>& candidates);

}  // namespace evidence
