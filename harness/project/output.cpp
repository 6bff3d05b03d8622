#include "project/output.hpp"

#include <fcntl.h>

#include <fstream>

#include "project/project.hpp"

namespace evidence {
namespace {

// What the start of each kind of output holds.
Strings marks_of(OutputKind kind) {
  switch (kind) {
    case OutputKind::report:
      return {"Made by `evidence report", "<title>Support matrix</title>", R"("kind": "catalog")"};
    case OutputKind::junit: return {R"(<testsuite name="evidence )"};
    case OutputKind::results: return {R"("kind": "results")"};
  }
  std::unreachable();
}

}  // namespace

void check_outside_sources(const fs::path& path) {
  // A pipe has no canonical path, and is in no project.
  std::error_code unresolved;
  for (const fs::path& whole :
       {fs::weakly_canonical(fs::absolute(path), unresolved), fs::absolute(path).lexically_normal()}) {
    for (fs::path part = whole; part.has_relative_path(); part = part.parent_path()) {
      const bool own =
          std::ranges::contains(name_list("evidence.toml", "probes", "fixtures", "ledger"), part.filename().native());
      if (own && fs::exists(part.parent_path() / "evidence.toml")) {
        throw Error(Exit::usage, "{} is among the project's own files, where no output is written; name another place",
                    path.string());
      }
    }
  }
}

void check_output(const fs::path& path, OutputKind kind) {
  constexpr std::size_t head_bytes = 1024;
  check_outside_sources(path);
  if (fs::is_directory(path)) throw Error(Exit::usage, "{} is a folder; name a file", path.string());
  if (fs::is_symlink(path) && !fs::exists(path))
    throw Error(Exit::usage, "{} is a link to nothing, and evidence makes no file through a link", path.string());
  if (fs::is_block_file(path) || fs::is_socket(path))
    throw Error(Exit::usage, "{} is not a file or a pipe", path.string());
  if (!fs::is_regular_file(path)) return;
  const std::string head = File(path, O_RDONLY).read_at(0, head_bytes);
  if (trim(head).empty() && head.size() < head_bytes) return;
  if (std::ranges::any_of(marks_of(kind), [&](const std::string& mark) { return head.contains(mark); })) return;
  throw Error(Exit::usage,
              "{} holds something that this command did not write, and is not replaced; move or delete it, or name "
              "another file",
              path.string());
}

void write_output(const fs::path& path, OutputKind kind, std::string_view bytes) {
  check_output(path, kind);
  if (!fs::is_symlink(path) && (fs::is_regular_file(path) || !fs::exists(path))) {
    write_atomically(path, bytes);
    return;
  }
  std::ofstream stream(path, std::ios::binary);
  if (!(stream << bytes << std::flush)) throw Error(Exit::unchecked, "cannot write {}", path.string());
}

}  // namespace evidence
