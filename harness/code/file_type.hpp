// The kinds of file that a record is made from, each named by its extension.
#pragma once

#include <cstdint>

#include "base/names.hpp"
#include "base/text.hpp"

namespace evidence {

enum class FileType : std::uint8_t { json, ll, bc, ptx };
constexpr auto names_in(FileType /*unused*/) { return name_list("json", "ll", "bc", "ptx"); }

// Of a user's module, by the name of its file. Triton calls LLVM IR `.llir`.
inline std::optional<FileType> type_of_module(std::string_view file) {
  const std::size_t dot = file.rfind('.');
  const std::string extension = dot == std::string_view::npos ? "" : lower(file.substr(dot + 1));
  if (extension == "llir") return FileType::ll;
  return extension == "json" ? std::nullopt : parse_name<FileType>(extension);
}

}  // namespace evidence
