// A project's files as git remembers them.
#pragma once

#include <optional>
#include <string>

#include "base/files.hpp"
#include "base/text.hpp"

namespace evidence {

// Each of these is an Error with Exit::unchecked when git cannot answer.
std::string commit_of(const fs::path& root, const std::string& ref);
std::string merge_base_with_head(const fs::path& root, const std::string& ref);
bool is_ancestor_of_head(const fs::path& root, const std::string& commit);

// The files of that commit, anywhere in the repository, whose path ends with `tail`. Each is relative to `root`.
Strings files_ending_with(const fs::path& root, const std::string& commit, std::string_view tail);
std::string file_at(const fs::path& root, const std::string& commit, const std::string& file);
// Writes what the project held under `path` at that commit below `destination`, at the same relative place.
void export_files(const fs::path& root, const std::string& commit, const std::string& path,
                  const fs::path& destination);

// The content that this file had when any commit added it; nothing if git knows of none.
std::optional<std::string> file_from_history(const fs::path& root, const std::string& file);

}  // namespace evidence
