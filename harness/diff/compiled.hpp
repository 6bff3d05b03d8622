// Sides that are compiled for the comparison.
#pragma once

#include "diff/snapshot.hpp"
#include "project/plan.hpp"

namespace evidence {

// Each job fills the capture at its place. One probe that breaks a module must not hide what happened to the others, so
// they are compiled again without it. `observe` sees each capture that made code, with its artifacts.
void compile_side(Toolbox& toolbox, std::vector<Job> jobs, std::vector<Place> places, bool listings, Snapshot& side,
                  const std::function<void(const Capture&)>& observe = {});

// A side may have other tools than the other, or one other target.
struct ProjectSide {
  Toolbox& toolbox;
  Selection selection;
};
Sides compile_project(const Project& project, const ProjectSide& a, const ProjectSide& b, bool listings);

}  // namespace evidence
