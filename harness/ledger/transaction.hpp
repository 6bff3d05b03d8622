// Writing a project's files so that a crash or a full disk at any point leaves each one whole.
#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace evidence {

// Holds the project's lock while it lives. Everything is written aside first; commit() then only renames and removes,
// in the order asked.
class Transaction {
 public:
  explicit Transaction(fs::path root);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  // Each `file` is relative to the project, and may not lead out of it through a link.
  void write(const std::string& file, std::string_view bytes);
  void append(const std::string& file, std::string_view bytes);
  void remove(const std::string& file);
  void commit();

 private:
  struct Step {
    fs::path staged;  // empty to remove
    fs::path destination;
  };
  [[nodiscard]] fs::path inside(const std::string& file) const;
  const fs::path& stage(const std::string& file);

  fs::path root_;
  File lock_;
  fs::path staging_;
  std::vector<Step> steps_;
};

}  // namespace evidence
