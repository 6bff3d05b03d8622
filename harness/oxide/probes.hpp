// Compiling cuda-oxide's probe files, one module each, as it does.
#pragma once

#include "base/files.hpp"
#include "code/ptx.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// What our tools make of one input.
struct OxideBuild {
  std::optional<Finding> failure;  // a refusal, or why it could not be tried; then nothing else is set
  bool by_llc = true;
  Blob ptx;
  Digest cubin;
  bool holds_code = false;

  // `instruction` is an opcode, and operands that must stand beside it. ptxas keeps only what a kernel reaches.
  [[nodiscard]] bool has_instruction(const Strings& instruction, bool in_kernel = false) const;
};

struct OxideInput {
  std::optional<std::string> source;
  std::optional<Target> target;
  std::optional<PtxVersion> ptx;
  std::optional<Target> terminal;  // `target`, if it is not given
  bool for_libnvvm = false;
  int llvm_release = 0;  // of the llc that recorded it
};

class OxideProbes {
 public:
  OxideProbes(Toolbox& toolbox, fs::path folder) : toolbox_(toolbox), folder_(std::move(folder)) {}

  [[nodiscard]] const Pins& pins() const { return toolbox_.pins(); }
  // The text of this record's probe file, if there is one.
  [[nodiscard]] std::optional<std::string> source(const std::string& id, bool llvm) const;
  // Each distinct input is compiled once. Safe to call from several threads.
  const OxideBuild& build(const OxideInput& input);
  // What ptxas makes of a module with no kernel; nothing if it cannot be asked.
  const std::optional<Blob>& empty_cubin(Target target);

 private:
  Toolbox& toolbox_;
  fs::path folder_;
  Once<Digest, OxideBuild> builds_;
  Once<Target, std::optional<Blob>> empty_;
};

}  // namespace evidence
