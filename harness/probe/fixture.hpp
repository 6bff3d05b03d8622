// A family's module: the rendered one, or a user's own with those that it is linked with.
#pragma once

#include <span>
#include <string>

#include "base/digest.hpp"
#include "base/files.hpp"
#include "code/file_type.hpp"
#include "code/ir.hpp"
#include "probe/kernel.hpp"

namespace evidence {

struct Fixture {
  FileType type = FileType::ll;
  Blob module;
  std::vector<Fixture> linked;  // a user's further modules, which are compiled alone and linked with this one

  static Fixture of(std::vector<Fixture> modules);
  // Itself and those that are linked with it, each alone.
  [[nodiscard]] std::vector<Fixture> modules() const;
  // Of all its modules.
  [[nodiscard]] Digest digest() const;
};

// These probes and their controls, all in @llvm.used.
Fixture render_fixture(const Probes& probes, Dialect dialect, bool with_controls = true);

// A function for each call, which makes it with its own parameters. Constants stay only where LLVM may demand them.
Fixture render_calls(std::span<const IntrinsicCall> calls);
// What keeps these kernels alive through a link. Each is given as "TYPE* @NAME".
std::string llvm_used(const Strings& kernels);
// The metadata that ends a module. Each kernel is given as "TYPE* @NAME", with its other annotations after a comma.
std::string nvvm_metadata(const Strings& kernels);
// Whether this text starts as a rendered fixture does.
bool is_rendered(std::string_view text);

// A user's own .ll, .llir, .bc or .ptx file.
Fixture read_fixture(const fs::path& file);

// The symbols of text modules.
Symbols symbols_of(const Fixture& fixture);

// A text module in which every function that `keep` does not reach is made empty.
Fixture narrow_fixture(const Fixture& fixture, const Probes& keep);

// Whether libNVVM's LLVM 7 dialect, which serves the targets below compute_100, cannot read it.
bool has_opaque_pointers(const Fixture& fixture);

}  // namespace evidence
