#include "base/error.hpp"

namespace evidence {

Exit worst(Exit a, Exit b) {
  for (const Exit exit : {Exit::damaged, Exit::usage, Exit::refuted, Exit::unchecked}) {
    if (a == exit || b == exit) return exit;
  }
  return Exit::ok;
}

Exit worst(const Findings& findings) {
  Exit exit = Exit::ok;
  for (const Finding& finding : findings) exit = worst(exit, finding.exit);
  return exit;
}

void append(Findings& to, const Findings& more) { to.insert(to.end(), more.begin(), more.end()); }

}  // namespace evidence
