// Finding and reading what lies under a path in cuda-oxide's repository.
#pragma once

#include "oxide/ledger.hpp"

namespace evidence {

// Names are relative to the evidence folder. All of that folder is read, since ledgers and evidence files cite one
// another.
struct OxideTree {
  fs::path folder;
  std::map<std::string, OxideFile> files;
  std::map<std::string, OxideLedger> ledgers;
  Strings libdevice_tables;
  std::map<std::string, Finding> unread;
  std::string scope;  // the file or folder that was asked for; empty for all

  [[nodiscard]] bool covers(const std::string& name) const {
    return scope.empty() || name == scope || name.starts_with(scope + '/');
  }
};

// `path` is a checkout, its evidence folder, or a file or ledger in that.
OxideTree read_oxide_tree(const fs::path& path);

}  // namespace evidence
