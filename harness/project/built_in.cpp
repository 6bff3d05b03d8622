#include "project/built_in.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "base/process.hpp"

namespace evidence {

fs::path built_in_folder() { return this_program().parent_path().parent_path() / "share/evidence"; }

Project project_to_ask() {
  if (Project::find_root(".")) return Project(".");
  const fs::path archive = built_in_folder() / "table.tar.gz";
  const fs::path folder = state_folder() / "tables" / sha256_file(archive).brief();
  fs::create_directories(folder.parent_path());
  const File lock(folder.parent_path(), O_RDONLY | O_DIRECTORY);
  lock.lock(LOCK_EX);
  if (!fs::exists(folder / ".complete")) {
    const auto tar = find_on_path("tar");
    if (!tar) throw Error(Exit::unchecked, "unpacking the built-in table needs tar on PATH");
    fs::remove_all(folder);
    fs::create_directories(folder);
    const Finished finished = run_process({.program = *tar, .arguments = {"-xzf", archive.string()}, .folder = folder});
    if (!finished.succeeded())
      throw Error(Exit::unchecked, "cannot unpack {} into {}: {}", archive.string(), folder.string(),
                  trim(finished.err));
    write_file(folder / ".complete", "");
  }
  return Project(folder);
}

}  // namespace evidence
