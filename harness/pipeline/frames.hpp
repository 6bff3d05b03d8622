// The stack frames and spills of functions that are called, as `ptxas -v` prints them. A cubin does not mark the
// registers that a callee saves, and may lack a recursive function's frame. `-v` changes the cubin's bytes, so it is a
// run of its own, made only for code that needs it.
#pragma once

#include "code/cubin.hpp"
#include "pipeline/stages.hpp"

namespace evidence {

class Frames {
 public:
  // Of the cubin that `stage`, which is one of `stages`, made.
  Frames(Toolbox& toolbox, const Stage& stage, const Stages& stages, const Cubin& cubin);

  // Corrects the stack and spills of a function that reaches `callees`. False if the cubin's own word is enough.
  bool correct(const std::string& function, const std::set<std::string>& callees, Resources& resources) const;

 private:
  struct Frame {
    std::uint64_t stack = 0;
    std::uint64_t spills = 0;
  };
  // In a whole program, ptxas gives each kernel a copy of a callee, unless that has a section of its own.
  void read(std::string_view log, const Cubin* whole_program);

  std::map<std::string, Frame> functions_;
  std::multimap<std::string, Frame> subroutines_;  // by the kernel that has its own copy of each
};

}  // namespace evidence
