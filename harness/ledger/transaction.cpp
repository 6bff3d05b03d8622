#include "ledger/transaction.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "base/error.hpp"

namespace evidence {

Transaction::Transaction(fs::path root)
    : root_(std::move(root)), lock_(root_, O_RDONLY | O_DIRECTORY), staging_(inside("ledger/.staging")) {
  lock_.lock(LOCK_EX);
  fs::remove_all(staging_);  // what a killed writer left
}

Transaction::~Transaction() {
  std::error_code ignored;
  fs::remove_all(staging_, ignored);
}

fs::path Transaction::inside(const std::string& file) const {
  fs::path path = root_;
  for (const fs::path& part : fs::path(file)) {
    path /= part;
    if (fs::is_symlink(path))
      throw Error(Exit::damaged, "{} is a symbolic link, and evidence writes through none", path.string());
  }
  return path;
}

const fs::path& Transaction::stage(const std::string& file) {
  fs::create_directories(staging_);
  steps_.push_back({.staged = staging_ / std::to_string(steps_.size()), .destination = inside(file)});
  return steps_.back().staged;
}

void Transaction::write(const std::string& file, std::string_view bytes) { write_file(stage(file), bytes); }

void Transaction::append(const std::string& file, std::string_view bytes) {
  const fs::path staged = stage(file);
  if (fs::exists(root_ / file)) fs::copy_file(root_ / file, staged);
  File(staged, O_WRONLY | O_CREAT | O_APPEND).write(bytes);
}

void Transaction::remove(const std::string& file) { steps_.push_back({.destination = inside(file)}); }

void Transaction::commit() {
  for (const Step& step : steps_) {
    if (step.staged.empty()) continue;
    File(step.staged, O_RDONLY).sync();
    fs::create_directories(step.destination.parent_path());
  }
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    const auto& [staged, destination] = steps_[i];
    if (staged.empty()) {
      fs::remove(destination);
    } else {
      fs::rename(staged, destination);
    }
    // The order of the folders must also hold after a power cut.
    if (i + 1 == steps_.size() || steps_[i + 1].destination.parent_path() != destination.parent_path()) {
      if (fs::exists(destination.parent_path())) File(destination.parent_path(), O_RDONLY | O_DIRECTORY).sync();
    }
  }
  steps_.clear();
}

}  // namespace evidence
