// Reading and writing files, and scratch folders.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace evidence {

namespace fs = std::filesystem;

// An open file descriptor. Every failure is an Error that names the file.
class File {
 public:
  File(fs::path path, int flags);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] std::size_t read(std::span<char> buffer) const;
  [[nodiscard]] std::string read_at(std::size_t offset, std::size_t size) const;
  [[nodiscard]] std::size_t size() const;
  void write(std::string_view bytes) const;
  void sync() const;
  // Waits for an advisory lock, LOCK_SH or LOCK_EX, which ends with the descriptor or the process.
  void lock(int mode) const;

 private:
  [[noreturn]] void fail(std::string_view action) const;
  fs::path path_;
  int descriptor_;
};

std::string read_file(const fs::path& path, std::size_t limit);
// As read_file, with LF line ends and no byte-order mark.
std::string read_text(const fs::path& path, std::size_t limit);
void write_file(const fs::path& path, std::string_view bytes);
// Readers see the old content or the new, never a part. Only a regular file is ever replaced.
void write_atomically(const fs::path& path, std::string_view bytes);
// The entries of a folder in order of name, without hidden ones; none if it is absent.
std::vector<fs::path> list_folder(const fs::path& folder);

fs::path this_program();

// A fresh private folder, removed with its content.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();
  [[nodiscard]] const fs::path& path() const { return path_; }

  // For a process that is about to die of a signal.
  static void remove_all();

 private:
  fs::path path_;
};

}  // namespace evidence
