#include "project/binary_file.hpp"

#include <ar.h>
#include <elf.h>
#include <fcntl.h>

#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

constexpr std::string_view fatbin_magic = "\x50\xed\x55\xba";

struct FatbinHeader {
  std::uint32_t magic;
  std::uint16_t version;
  std::uint16_t header_size;
  std::uint64_t body_size;
};

// A file, or a member or section of one.
struct Extent {
  std::string member;
  std::size_t offset = 0;
  std::size_t size = 0;
};

// Only headers are read, so a library's size costs no memory.
class BinaryReader {
 public:
  explicit BinaryReader(const fs::path& path) : path_(path), file_(path, O_RDONLY) {}

  BinaryFile read() {
    const Extent whole{.size = file_.size()};
    found_.kind = take(whole);
    // Archives may hold archives.
    while (!members_.empty()) {
      for (const Extent& member : std::exchange(members_, {})) take(member);
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] Extent part_of(const Extent& whole, std::uint64_t offset, std::uint64_t size) const {
    if (offset > whole.size || size > whole.size - offset) throw Error(Exit::usage, "{} is cut short", path_.string());
    return {.member = whole.member, .offset = whole.offset + offset, .size = size};
  }

  [[nodiscard]] std::string bytes_of(const Extent& extent) const { return file_.read_at(extent.offset, extent.size); }

  template <typename Header>
  [[nodiscard]] Header header_at(const Extent& whole, std::uint64_t offset) const {
    Header header{};
    std::memcpy(&header, bytes_of(part_of(whole, offset, sizeof header)).data(), sizeof header);
    return header;
  }

  BinaryFile::Kind take(const Extent& extent) {
    const std::string start = bytes_of(part_of(extent, 0, std::min<std::size_t>(extent.size, SARMAG)));
    if (start == "!<thin>\n")
      throw Error(Exit::usage, "{} is a thin archive, which holds no code; name its objects", path_.string());
    if (start.starts_with(fatbin_magic)) {
      take_fatbins(extent);
    } else if (start == ARMAG) {
      take_archive(extent);
    } else if (!start.starts_with(ELFMAG "\2")) {
      return BinaryFile::Kind::other;
    } else if (const auto head = header_at<Elf64_Ehdr>(extent, 0); head.e_machine != EM_CUDA) {
      take_sections(extent, head);
    } else if (extent.member.empty()) {
      return BinaryFile::Kind::cubin;
    } else {
      throw Error(Exit::usage, "{} holds the bare cubin {}; extract it, and name it", path_.string(), extent.member);
    }
    return BinaryFile::Kind::container;
  }

  // The linker puts one after the other, with zeros to align them.
  void take_fatbins(const Extent& section) {
    for (std::size_t at = 0; at < section.size;) {
      if (header_at<char>(section, at) == 0) {
        ++at;
        continue;
      }
      const auto header = header_at<FatbinHeader>(section, at);
      if (bytes_of(part_of(section, at, fatbin_magic.size())) != fatbin_magic || header.header_size < sizeof header)
        throw Error(Exit::usage, "{} has something that is no fatbin among its fatbins", path_.string());
      const Extent body = part_of(section, at + header.header_size, header.body_size);
      const std::size_t size = header.header_size + body.size;
      found_.fatbins.push_back({.member = section.member, .offset = section.offset + at, .size = size});
      at += size;
    }
  }

  // A long name is "/OFFSET" into the member "//".
  void take_archive(const Extent& archive) {
    std::string long_names;
    for (std::size_t at = SARMAG; at < archive.size;) {
      const auto header = header_at<ar_hdr>(archive, at);
      const auto size = parse_count(trim({std::begin(header.ar_size), std::end(header.ar_size)}));
      Extent member = part_of(archive, at + sizeof header, size.value_or(archive.size));
      at += sizeof header + member.size + (member.size % 2);
      std::string_view name = trim({std::begin(header.ar_name), std::end(header.ar_name)});
      if (name == "//") long_names = bytes_of(member);
      if (name.starts_with('/')) {
        const auto position = parse_count(name.substr(1));
        if (!position) continue;
        name = std::string_view(long_names).substr(std::min<std::size_t>(*position, long_names.size()));
        name = name.substr(0, name.find('\n'));
      }
      member.member = name.substr(0, name.rfind('/'));
      members_.push_back(std::move(member));
    }
  }

  // A linked file keeps the relocatable code that its own was linked from.
  void take_sections(const Extent& elf, const Elf64_Ehdr& head) {
    if (head.e_shoff == 0) return;
    const auto section = [&](std::size_t index) {
      return header_at<Elf64_Shdr>(elf, head.e_shoff + (index * sizeof(Elf64_Shdr)));
    };
    // With too many sections for the header, the first entry of their table has the numbers.
    const std::size_t count = head.e_shnum == 0 ? section(0).sh_size : head.e_shnum;
    const Elf64_Shdr table = section(head.e_shstrndx == SHN_XINDEX ? section(0).sh_link : head.e_shstrndx);
    const std::string names = bytes_of(part_of(elf, table.sh_offset, table.sh_size));
    std::vector<Extent> linked;
    std::vector<Extent> relocatable;
    for (std::size_t i = 0; i < count; ++i) {
      const Elf64_Shdr one = section(i);
      const std::string_view name = &names[std::min<std::size_t>(one.sh_name, names.size())];
      if (one.sh_type == SHT_NOBITS) continue;
      if (name == ".nv_fatbin") linked.push_back(part_of(elf, one.sh_offset, one.sh_size));
      if (name == "__nv_relfatbin") relocatable.push_back(part_of(elf, one.sh_offset, one.sh_size));
      if (name == ".llvm.offloading" && head.e_type == ET_REL) found_.offloading.push_back(elf.member);
    }
    for (const Extent& one : linked) take_fatbins(one);
    if (head.e_type != ET_REL && !linked.empty()) return;
    for (const Extent& one : relocatable) take_fatbins(one);
  }

  fs::path path_;
  File file_;
  BinaryFile found_;
  std::vector<Extent> members_;  // that are still to be read
};

}  // namespace

BinaryFile read_binary_file(const fs::path& path) { return BinaryReader(path).read(); }

}  // namespace evidence
