// A folder that carries work to a GPU's host: a manifest, and files that are named by their digests.
#pragma once

#include "base/document.hpp"
#include "base/files.hpp"

namespace evidence {

// Refuses a folder that is not empty, or is among a project's own files.
void require_room_for_bundle(const fs::path& folder);

class BundleWriter {
 public:
  explicit BundleWriter(fs::path folder);

  // Returns its name.
  std::string add(const Blob& content) { return files_.try_emplace(content.digest().hex(), content).first->first; }
  // Returns the size of all files.
  std::size_t write(std::string_view manifest_file, const Json& manifest);

 private:
  fs::path folder_;
  std::map<std::string, Blob> files_;
};

// `maker` is the command that writes such a bundle.
Document read_manifest(const fs::path& folder, std::string_view manifest_file, std::string_view maker);
// A file that does not have its digest is an Error.
Blob read_bundled(const fs::path& folder, const Field& name);

}  // namespace evidence
