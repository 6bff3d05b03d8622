// `evidence show`: one probe's evidence, with its PTX and SASS made afresh.
#pragma once

#include "pipeline/listing.hpp"
#include "probe/lookup.hpp"
#include "project/current.hpp"
#include "project/plan.hpp"

namespace evidence {

struct ShownCode {
  Key key;
  Listing listing;
  std::optional<ProbeFacts> facts;
  Warnings warnings;  // its own, and those that name no kernel
};

struct ProbeView {
  ProbeRef ref;
  std::vector<CurrentCapture> captures;
  std::vector<CurrentTable> tables;
  std::vector<ShownCode> code;
  Findings findings;
};

// The one probe that has this name, among the families that match `globs`. None or several is an Error.
ProbeRef find_probe(const Project& project, Toolbox& toolbox, const std::string& name, const Strings& globs);

// The job of a bug report. On a target that is asked for and that the probe's floor leaves out, it has the newest PTX
// version, as the table's refusal had.
Job job_to_report(const Project& project, const ProbeRef& ref, const Selection& selection, const Pins& pins);

// Code that differs from the recorded code is a finding.
ProbeView view_probe(const Project& project, Toolbox& toolbox, const ProbeRef& ref, const Selection& selection);

}  // namespace evidence
