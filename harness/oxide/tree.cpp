#include "oxide/tree.hpp"

#include "base/limits.hpp"

namespace evidence {
namespace {

void read_into_tree(const fs::path& path, OxideTree& tree) {
  if (lower(path.extension().string()) != ".json" || !fs::is_regular_file(path)) return;
  const std::string name = path.lexically_relative(tree.folder).string();
  try {
    const Document document{.file = name,
                            .root = parse_json(read_text(path, limits::json_bytes), name, Exit::damaged),
                            .exit = Exit::damaged};
    const Field root(document);
    const Json& json = document.root;
    if (json.contains("tables")) {
      tree.ledgers[name] = read_refresh_ledger(root, path.parent_path(), name);
    } else if (json.contains("captures")) {
      tree.ledgers[name] = read_captures_file(root, path.parent_path(), name);
    } else if (json.contains("symbols")) {
      tree.libdevice_tables.push_back(name);
    } else if (json.contains("backend_profile") && (root.at("schema").count() == 5 || root.at("schema").count() == 6)) {
      tree.files[name] = read_oxide_file(root);
    } else {
      throw Error(Exit::unchecked, "{} is in no format that this release knows", name);
    }
  } catch (const Error& error) {
    tree.unread[name] = {.exit = error.exit(), .message = error.what()};
  }
}

}  // namespace

OxideTree read_oxide_tree(const fs::path& path) {
  if (!fs::exists(path)) throw Error(Exit::usage, "{} does not exist", path.string());
  fs::path asked = fs::canonical(path);
  for (const char* const below : {"cuda-oxide/intrinsics/evidence", "intrinsics/evidence", "evidence"}) {
    if (!fs::is_directory(asked / below)) continue;
    asked /= below;
    break;
  }
  // A ledger's table stands for that whole ledger.
  if (asked.extension() == ".jsonl") asked = asked.parent_path();

  OxideTree tree{.folder = fs::is_directory(asked) ? asked : asked.parent_path()};
  if (tree.folder.filename() != "evidence" && tree.folder.parent_path().filename() == "evidence")
    tree.folder = tree.folder.parent_path();
  if (asked != tree.folder) tree.scope = asked.lexically_relative(tree.folder).string();
  for (const fs::path& entry :
       tree.scope.empty() || tree.folder.filename() == "evidence" ? list_folder(tree.folder) : std::vector{asked}) {
    for (const fs::path& file : fs::is_directory(entry) ? list_folder(entry) : std::vector{entry})
      read_into_tree(file, tree);
  }
  return tree;
}

}  // namespace evidence
