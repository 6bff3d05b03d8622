#include "gpu/bundle_folder.hpp"

#include "base/limits.hpp"
#include "project/output.hpp"

namespace evidence {

void require_room_for_bundle(const fs::path& folder) {
  check_outside_sources(folder);
  if (!list_folder(folder).empty())
    throw Error(Exit::usage, "{} is not empty; a bundle needs a folder of its own", folder.string());
}

BundleWriter::BundleWriter(fs::path folder) : folder_(std::move(folder)) { require_room_for_bundle(folder_); }

std::size_t BundleWriter::write(std::string_view manifest_file, const Json& manifest) {
  files_[std::string(manifest_file)] = Blob(json_document(manifest));
  fs::create_directories(folder_);
  std::size_t bytes = 0;
  for (const auto& [file, content] : files_) {
    write_file(folder_ / file, content.bytes());
    bytes += content.bytes().size();
  }
  return bytes;
}

Document read_manifest(const fs::path& folder, std::string_view manifest_file, std::string_view maker) {
  const std::string file = (folder / manifest_file).string();
  if (!fs::exists(file))
    throw Error(Exit::usage, "{} holds no {}; `{}` makes one", folder.string(), manifest_file, maker);
  Document document{.file = file,
                    .root = parse_json(read_text(file, limits::json_bytes), file, Exit::damaged),
                    .exit = Exit::damaged};
  read_format(document.root, formats::bundle, file, Exit::damaged);
  return document;
}

Blob read_bundled(const fs::path& folder, const Field& name) {
  const fs::path file = folder / name.digest().hex();
  Blob content(read_file(file, limits::tool_output_bytes));
  if (content.digest() != name.digest())
    throw Error(Exit::damaged, "{} does not have the digest of its name", file.string());
  return content;
}

}  // namespace evidence
