#include "ledger/inputs.hpp"

#include <zstd.h>

#include "base/limits.hpp"

namespace evidence {
namespace {

constexpr std::string_view packed_suffix = ".zst";

}  // namespace

std::string input_file(const InputName& name) { return "ledger/inputs/" + name.file_name(); }

std::string packed_input_file(const InputName& name) { return input_file(name).append(packed_suffix); }

std::optional<std::string> find_input(const fs::path& root, const InputName& name) {
  for (const std::string& file : {input_file(name), packed_input_file(name)}) {
    if (fs::exists(root / file)) return file;
  }
  return std::nullopt;
}

std::optional<InputName> input_named(std::string_view file_name) {
  if (file_name.ends_with(packed_suffix)) file_name.remove_suffix(packed_suffix.size());
  return InputName::parse(file_name);
}

StoredInput stored_form(const InputName& name, const Blob& content) {
  constexpr std::size_t largest_plain = std::size_t{32} << 10;
  const std::string& bytes = content.bytes();
  if (bytes.size() <= largest_plain) return {.file = input_file(name), .bytes = bytes};
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0)
    throw Error(Exit::unchecked, "cannot compress {}: {}", input_file(name), ZSTD_getErrorName(size));
  packed.resize(size);
  return {.file = packed_input_file(name), .bytes = std::move(packed)};
}

std::string read_input_file(const fs::path& root, const std::string& file) {
  std::string bytes = read_file(root / file, limits::module_bytes);
  if (!file.ends_with(packed_suffix)) return bytes;
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  std::string content(size <= limits::module_bytes ? size : 0, '\0');
  if (size > limits::module_bytes ||
      ZSTD_decompress(content.data(), content.size(), bytes.data(), bytes.size()) != size)
    throw Error(Exit::damaged, "{} was altered: it cannot be unpacked", file);
  return content;
}

}  // namespace evidence
