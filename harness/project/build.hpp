// A build: the device code in some files and folders, taken apart. It needs no project.
#pragma once

#include <span>

#include "code/ptx.hpp"
#include "pipeline/shipped.hpp"
#include "project/own_module.hpp"

namespace evidence {

struct Part {
  enum class Kind : std::uint8_t { cubin, embedded_ptx, module };
  Kind kind = Kind::cubin;
  std::string origin;  // the user's file, such as "libgemm.a(gemm.o)"
  fs::path path;
  Strings ptxas_options;  // of embedded PTX
  std::size_t given = 0;  // which of the build's paths it comes from
};
using Parts = std::vector<const Part*>;

class UnpackedBuild {
 public:
  // A folder stands for all binaries and modules below it. A path with no device code is an Error.
  UnpackedBuild(Toolbox& toolbox, const Strings& paths);

  [[nodiscard]] Parts parts(Part::Kind kind) const;
  // One for each piece of device code that cannot be read.
  [[nodiscard]] const Findings& unread() const { return unread_; }

  // `with_code` are the parts that were found to hold a function. A path that has none, but only stubs, is an Error.
  void require_code(const std::set<const Part*>& with_code) const;

 private:
  Strings paths_;
  Scratch scratch_;  // the images stay on disk, and only those in use are in memory
  std::vector<Part> parts_;
  Findings unread_;
};

// Whether it is one file of LLVM IR or PTX.
bool is_module_file(const fs::path& path);

// Calls `visit` on all cores, with a few cubins at a time. Those of one target go together, since they share most of
// their instructions.
void for_each_batch(const Workers& workers, const Parts& cubins, const std::function<void(const Parts&)>& visit);
// Runs the disassembler. A failure is an Error.
void disassemble(Toolbox& toolbox, Disassembler& disassembler, const std::set<Target>& targets);

CubinToList read_cubin_part(const Part& part);

struct EmbeddedPtx {
  Blob written;
  PtxModule module;  // with stable symbols
  Target target;
  Release cuda;  // that its first comment names
};
EmbeddedPtx read_ptx_part(const Part& part);

// A module or embedded PTX as a family. PTX gets stable symbols, and the options that it was embedded with.
OwnModule module_of_part(Toolbox& toolbox, const Part& part);
// The target that PTX is written for, if ptxas makes code for it, and otherwise ptxas's lowest.
Target default_target(const Fixture& fixture, const Pins& pins);
// The job that compiles a module, on the llvm route unless another is asked for. If it cannot go there, an Error.
Job job_of_module(const OwnModule& module, const std::string& origin, std::optional<Route> route, Target target);
// The job with other expectations for each probe, which were read from `file`.
Job with_expectations(const Job& job, const std::string& file,
                      const std::function<std::vector<ExpectationSet>(const Probe&)>& expectations_of);

}  // namespace evidence
