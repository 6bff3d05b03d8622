#include "base/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <set>
#include <system_error>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

struct LiveScratch {
  std::mutex mutex;
  std::set<fs::path> folders;
};

LiveScratch& live_scratch() {
  static LiveScratch live;
  return live;
}

}  // namespace

// O_NONBLOCK keeps a named pipe in a project from hanging the open.
File::File(fs::path path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)) {
  if (descriptor_ < 0) fail("open");
}

File::~File() { ::close(descriptor_); }

void File::fail(std::string_view action) const {
  const int code = errno;
  const bool bad_name = code == ENOENT || code == EISDIR || code == ENOTDIR;
  throw Error(bad_name ? Exit::usage : Exit::unchecked, "cannot {} {}: {}", action, path_.string(),
              std::generic_category().message(code));
}

std::size_t File::read(std::span<char> buffer) const {
  const ssize_t got = TEMP_FAILURE_RETRY(::read(descriptor_, buffer.data(), buffer.size()));
  if (got < 0) fail("read");
  return static_cast<std::size_t>(got);
}

std::string File::read_at(std::size_t offset, std::size_t size) const {
  std::string bytes(size, '\0');
  std::size_t done = 0;
  while (done < size) {
    const ssize_t got =
        TEMP_FAILURE_RETRY(::pread(descriptor_, &bytes[done], size - done, static_cast<off_t>(offset + done)));
    if (got < 0) fail("read");
    if (got == 0) break;
    done += static_cast<std::size_t>(got);
  }
  bytes.resize(done);
  return bytes;
}

std::size_t File::size() const {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0) fail("examine");
  if (!S_ISREG(status.st_mode)) throw Error(Exit::usage, "{} is not a regular file", path_.string());
  return static_cast<std::size_t>(status.st_size);
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t put = TEMP_FAILURE_RETRY(::write(descriptor_, bytes.data(), bytes.size()));
    if (put < 0) fail("write");
    bytes.remove_prefix(static_cast<std::size_t>(put));
  }
}

void File::sync() const {
  if (::fsync(descriptor_) != 0) fail("write");
}

void File::lock(int mode) const {
  if (TEMP_FAILURE_RETRY(::flock(descriptor_, mode)) != 0) fail("lock");
}

std::string read_file(const fs::path& path, std::size_t limit) {
  const File file(path, O_RDONLY);
  const std::size_t size = file.size();
  if (size > limit) throw Error(Exit::usage, "{} has {} bytes; the limit is {} MiB", path.string(), size, limit >> 20);
  return file.read_at(0, size);
}

std::string read_text(const fs::path& path, std::size_t limit) { return plain_text(read_file(path, limit)); }

void write_file(const fs::path& path, std::string_view bytes) { File(path, O_WRONLY | O_CREAT | O_TRUNC).write(bytes); }

void write_atomically(const fs::path& path, std::string_view bytes) {
  if (const fs::file_status status = fs::symlink_status(path); fs::exists(status) && !fs::is_regular_file(status)) {
    throw Error(Exit::usage, "{} is a link or a special file, and is not replaced", path.string());
  }
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const fs::path partial = path.parent_path() / fmt::format(".{}.{}", path.filename().string(), ::getpid());
  try {
    File(partial, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW).write(bytes);
    fs::rename(partial, path);
  } catch (...) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw;
  }
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> paths;
  if (!fs::is_directory(folder)) return paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().native().starts_with('.')) paths.push_back(entry.path());
  }
  std::ranges::sort(paths, {}, [](const fs::path& path) -> const std::string& { return path.native(); });
  return paths;
}

fs::path this_program() { return fs::read_symlink("/proc/self/exe"); }

Scratch::Scratch() {
  std::string name = (fs::absolute(fs::temp_directory_path()) / "evidence-XXXXXX").string();
  const std::scoped_lock lock(live_scratch().mutex);
  if (::mkdtemp(name.data()) == nullptr) {
    throw Error(Exit::unchecked, "cannot create {}: {}", name, std::generic_category().message(errno));
  }
  path_ = name;
  live_scratch().folders.insert(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  const std::scoped_lock lock(live_scratch().mutex);
  live_scratch().folders.erase(path_);
}

void Scratch::remove_all() {
  live_scratch().mutex.lock();  // for good: no other thread may make a new one
  std::error_code ignored;
  for (const fs::path& folder : live_scratch().folders) fs::remove_all(folder, ignored);
}

}  // namespace evidence
