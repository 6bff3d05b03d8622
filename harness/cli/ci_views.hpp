// A verification as CI systems take it.
#pragma once

#include "verify/verify.hpp"

namespace evidence {

// One test case for each record, and one for the findings about none.
std::string junit_report(const VerifyReport& report);

// GitHub Actions' workflow commands. `prefix` leads from the repository's root to the project's.
std::string github_annotations(const VerifyReport& report, const fs::path& prefix);
std::string github_summary(const VerifyReport& report, const std::string& summary);

}  // namespace evidence
