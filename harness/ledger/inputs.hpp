// The files of ledger/inputs/. Each is named by the digest of its content. A large one is compressed with Zstandard,
// and has `.zst` after that name.
#pragma once

#include "base/files.hpp"
#include "ledger/key.hpp"

namespace evidence {

// Paths are relative to the project.
std::string input_file(const InputName& name);
std::string packed_input_file(const InputName& name);
// The one of those two that is there.
std::optional<std::string> find_input(const fs::path& root, const InputName& name);
// The input that a file of the folder holds, by its name.
std::optional<InputName> input_named(std::string_view file_name);

struct StoredInput {
  std::string file;
  std::string bytes;
};
StoredInput stored_form(const InputName& name, const Blob& content);
// The content of such a file. One that cannot be unpacked is an Error with Exit::damaged.
std::string read_input_file(const fs::path& root, const std::string& file);

}  // namespace evidence
