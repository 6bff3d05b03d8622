#include "ledger/git.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/process.hpp"

namespace evidence {
namespace {

Finished try_git(const fs::path& root, Strings arguments, const fs::path& input = "/dev/null") {
  const auto program = find_on_path("git");
  if (!program) return {.code = 127, .err = "git is not on PATH"};
  // A replace ref could make a trusted commit read as another.
  arguments.insert(arguments.begin(), "--no-replace-objects");
  return run_process({.program = *program, .arguments = std::move(arguments), .folder = root, .input = input});
}

std::string git(const fs::path& root, const Strings& arguments, std::string_view purpose,
                const fs::path& input = "/dev/null") {
  Finished finished = try_git(root, arguments, input);
  if (finished.succeeded()) return std::move(finished.out);
  throw Error(Exit::unchecked, "git cannot {}{}{}", purpose, finished.err.empty() ? "" : ": ", trim(finished.err));
}

}  // namespace

std::string commit_of(const fs::path& root, const std::string& ref) {
  return std::string(trim(git(root, {"rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"},
                              fmt::format("read '{}' (a shallow clone must fetch it first)", ref))));
}

std::string merge_base_with_head(const fs::path& root, const std::string& ref) {
  return std::string(
      trim(git(root, {"merge-base", commit_of(root, ref), "HEAD"},
               fmt::format("find a commit that '{}' and HEAD share (a shallow clone must fetch it first)", ref))));
}

bool is_ancestor_of_head(const fs::path& root, const std::string& commit) {
  return try_git(root, {"merge-base", "--is-ancestor", commit, "HEAD"}).succeeded();
}

Strings files_ending_with(const fs::path& root, const std::string& commit, std::string_view tail) {
  const std::string prefix = git(root, {"rev-parse", "--show-prefix"}, "say where the project is");
  const std::string listing = git(root, {"ls-tree", "-r", "-z", "--name-only", "--full-tree", commit}, "list a commit");
  Strings files;
  for (const std::string_view file : split(listing, '\0')) {
    const fs::path path = fs::path("/") / file;
    if (path.native().ends_with('/' + std::string(tail)))
      files.push_back(path.lexically_relative('/' + prefix.substr(0, prefix.size() - 1)));
  }
  return files;
}

std::string file_at(const fs::path& root, const std::string& commit, const std::string& file) {
  return git(root, {"cat-file", "blob", fmt::format("{}:./{}", commit, file)}, "read " + file);
}

void export_files(const fs::path& root, const std::string& commit, const std::string& path,
                  const fs::path& destination) {
  const std::string listing = git(root, {"ls-tree", "-r", "-z", commit, "--", path}, "list " + path);
  std::string requests;
  std::vector<std::string_view> files;
  for (const std::string_view entry : split(listing, '\0')) {  // MODE TYPE OBJECT<tab>FILE
    const std::size_t tab = entry.find('\t');
    const std::string_view file = entry.substr(tab + 1);
    if (!entry.contains(" blob ") || file.starts_with('/') || std::ranges::contains(split(file, '/'), "..")) continue;
    requests.append(split(entry.substr(0, tab), ' ').back()).append("\n");
    files.push_back(file);
  }
  const Scratch scratch;
  write_file(scratch.path() / "requests", requests);
  const std::string answers =
      git(root, {"cat-file", "--batch=%(objectsize)"}, "read " + path, scratch.path() / "requests");
  std::string_view rest = answers;
  for (const std::string_view file : files) {
    const std::size_t header = rest.find('\n') + 1;
    const auto size = static_cast<std::size_t>(parse_count(trim(rest.substr(0, header))).value_or(-1));
    if (size >= rest.size() - header) throw Error(Exit::unchecked, "git cannot read {} at {}", file, commit);
    fs::create_directories((destination / file).parent_path());
    write_file(destination / file, rest.substr(header, size));
    rest.remove_prefix(header + size + 1);
  }
}

std::optional<std::string> file_from_history(const fs::path& root, const std::string& file) {
  const Finished found =
      try_git(root, {"log", "--all", "--reflog", "--full-history", "--diff-filter=A", "-1", "--format=%H", "--", file});
  if (!found.succeeded() || trim(found.out).empty()) return std::nullopt;
  return file_at(root, std::string(trim(found.out)), file);
}

}  // namespace evidence
