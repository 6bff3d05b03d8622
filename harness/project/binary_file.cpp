#include "project/binary_file.hpp"

#include <ar.h>
#include <elf.h>
#include <fcntl.h>

#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

bool is_whole_archive(const File& file) {
  std::size_t at = SARMAG;
  while (at + sizeof(ar_hdr) <= file.size()) {
    const auto size = parse_count(trim(file.read_at(at + offsetof(ar_hdr, ar_size), sizeof(ar_hdr::ar_size))));
    if (!size) return false;
    at += sizeof(ar_hdr) + static_cast<std::size_t>(*size + (*size % 2));
  }
  return at == file.size();
}

}  // namespace

BinaryKind binary_kind(const fs::path& path) {
  constexpr std::string_view fatbin_magic = "\x50\xed\x55\xba";
  const File file(path, O_RDONLY);
  const std::string start = file.read_at(0, std::min(file.size(), sizeof(Elf64_Ehdr)));
  const auto require_whole = [&](bool is_whole) {
    if (!is_whole) throw Error(Exit::usage, "{} is cut short", path.string());
  };
  if (start.starts_with(fatbin_magic)) return BinaryKind::container;
  if (start.starts_with("!<thin>\n"))
    throw Error(Exit::usage, "{} is a thin archive, which holds no code; name its objects", path.string());
  if (start.starts_with(ARMAG)) {
    require_whole(is_whole_archive(file));
    return BinaryKind::container;
  }
  if (!start.starts_with(ELFMAG "\2")) return BinaryKind::none;
  Elf64_Ehdr head{};
  require_whole(start.size() == sizeof head);
  std::memcpy(&head, start.data(), sizeof head);
  if (head.e_machine == EM_CUDA) return BinaryKind::cubin;
  require_whole(head.e_shoff + (std::size_t{head.e_shnum} * head.e_shentsize) <= file.size());
  return BinaryKind::container;
}

}  // namespace evidence
