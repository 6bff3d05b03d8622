// evidence init
#include "cli/command.hpp"

namespace evidence {
namespace {

struct InitOptions {
  std::string dir = ".";
  bool empty = false;
  Strings families;
};

constexpr std::string_view git_attributes =
    R"(# Two branches that both append to the ledger merge by keeping both sides' lines.
/ledger/stages.jsonl merge=union
# An evidence file is right whole or not at all: after a conflict, capture again.
/ledger/evidence/** -merge
/ledger/inputs/** -text -diff linguist-generated
)";

void add_lines(const fs::path& file, std::string_view lines, std::string_view unless_it_has) {
  std::string text = fs::exists(file) ? read_file(file, limits::toml_bytes) : "";
  if (text.contains(unless_it_has)) return;
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  write_atomically(file, text.append(lines));
}

std::vector<fs::path> chosen_families(const InitOptions& options) {
  if (options.empty && !options.families.empty()) throw Error(Exit::usage, "give --empty or --family, not both");
  if (options.empty) return {};
  std::vector<fs::path> files = list_folder(built_in_folder() / "probes");
  Strings names;
  for (const fs::path& file : files) names.push_back(file.stem().string());
  for (const std::string& glob : options.families) {
    if (std::ranges::none_of(names, [&](const std::string& name) { return name_selected({glob}, name); }))
      throw Error(Exit::usage, "no built-in family matches '{}'{}", glob, suggestion(glob, names));
  }
  std::erase_if(files, [&](const fs::path& file) { return !name_selected(options.families, file.stem().string()); });
  return files;
}

Result run_init(const InitOptions& options, const Context& context) {
  const fs::path root = options.dir;
  if (fs::exists(root) && !fs::is_directory(root))
    throw Error(Exit::usage, "{} is a file, not a folder", root.string());
  if (fs::exists(root / "evidence.toml"))
    throw Error(Exit::usage, "{} is a project already", fs::canonical(root).string());
  const bool empty = options.empty;
  const std::string toolchain =
      load_pins(built_in_folder() / "toolchains",
                !context.globals.toolchain.empty() ? context.globals.toolchain : std::string(default_toolchain))
          .name;

  std::map<fs::path, std::string> files;
  Strings families;
  for (const fs::path& path : list_folder(built_in_folder() / "toolchains")) {
    files[root / "ledger/toolchains" / path.filename()] = read_text(path, limits::toml_bytes);
  }
  for (const fs::path& path : chosen_families(options)) {
    files[root / "probes" / path.filename()] = read_text(path, limits::toml_bytes);
    families.push_back(path.stem().string());
  }
  for (const auto& [path, text] : files) {
    if (fs::exists(path) && read_text(path, limits::toml_bytes) != text)
      throw Error(Exit::usage, "{} exists, and init would replace it", path.string());
  }
  for (const auto& [path, text] : files) write_atomically(path, text);
  for (const char* const folder : {"probes", "fixtures"}) fs::create_directories(root / folder);
  add_lines(root / ".gitattributes", git_attributes, "ledger/stages.jsonl merge=union");
  add_lines(root / ".gitignore", "/ledger/.staging/\n", "ledger/.staging");
  write_atomically(
      root / "evidence.toml",
      fmt::format("# These must have evidence, wherever a family applies. The first toolchain is the default.\n"
                  "toolchains = [\"{}\"]\ntargets = [\"sm_75\"]\n{}",
                  toolchain,
                  empty ? ""
                        : "\n# So must each family's declared floor. With this, `capture --arch` also takes the floors "
                          "that have none yet.\n"
                          "capture_floors = true\n"));
  return {.text = fmt::format("Started a project in {} with {}. In it, run:\n  evidence toolchain install\n{}  "
                              "evidence capture\n  evidence verify\n",
                              root.string(), count_of(families.size(), "family"), empty ? "  evidence add FILE\n" : ""),
          .json = {{"root", fs::canonical(root).string()}, {"families", families}, {"toolchain", toolchain}}};
}

}  // namespace

void add_init(CommandLine& line) {
  auto [options, parameters] = line.add({.name = "init",
                                         .summary = "Start a project with the built-in families and toolchains",
                                         .example = "evidence init demo\nevidence init demo --family 'scalar_*'"},
                                        run_init);
  parameters.value("DIR", "", options.dir, "Where (default: here)")
      .list("--family", "GLOB", options.families, "Take only these of the built-in families")
      .flag("--empty", options.empty, "Leave the built-in families out");
}

}  // namespace evidence
