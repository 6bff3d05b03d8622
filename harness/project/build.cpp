#include "project/build.hpp"

#include <algorithm>

#include "code/stable_name.hpp"
#include "project/applicability.hpp"
#include "project/binary_file.hpp"
#include "toolchain/cuobjdump.hpp"

namespace evidence {
namespace {

struct BuildFile {
  fs::path path;
  std::size_t given = 0;  // which of the paths it is, or lies below
  BinaryKind kind = BinaryKind::none;
  Unpacked unpacked;
};

// Links to folders are followed, each once. A library and the links to it are one file.
void add_folder(const fs::path& top, std::size_t given, std::vector<BuildFile>& files) {
  std::set<fs::path> seen = {fs::canonical(top)};
  for (std::vector<fs::path> folders = {top}; !folders.empty();) {
    const fs::path folder = folders.back();
    folders.pop_back();
    for (const fs::path& module : modules_in(folder)) files.push_back({.path = module, .given = given});
    for (const fs::path& path : list_folder(folder)) {
      if (!fs::exists(path) || !seen.insert(fs::canonical(path)).second) continue;
      if (fs::is_directory(path)) folders.push_back(path);
      if (!fs::is_regular_file(path)) continue;
      const BinaryKind kind = binary_kind(path);
      const bool is_named_as_code =
          std::ranges::contains(name_list(".cubin", ".fatbin"), lower(path.extension().string()));
      if (kind == BinaryKind::none && is_named_as_code)
        throw Error(Exit::usage, "{} is not what its name says: it starts as no cubin or fatbin does", path.string());
      if (kind != BinaryKind::none) files.push_back({.path = path, .given = given, .kind = kind});
    }
  }
}

std::vector<BuildFile> build_files(const Strings& paths) {
  std::vector<BuildFile> files;
  for (const auto& [position, path] : std::views::enumerate(paths)) {
    const auto given = static_cast<std::size_t>(position);
    if (fs::is_directory(path)) {
      add_folder(path, given, files);
    } else if (!fs::is_regular_file(path)) {
      throw Error(Exit::usage, "'{}' is no file or folder", path);
    } else if (const BinaryKind kind = binary_kind(path); kind != BinaryKind::none || is_module_file(path)) {
      files.push_back({.path = path, .given = given, .kind = kind});
    } else {
      throw Error(Exit::usage,
                  "{} is not a valid cubin, fatbin, object, library or executable, and is not named as a module is "
                  "(.ll, .llir, .bc or .ptx)",
                  path);
    }
  }
  return files;
}

std::string origin_of(const fs::path& file, const std::string& member) {
  return member.empty() ? file.string() : fmt::format("{}({})", file.string(), member);
}

// cuobjdump puts the target into the name of each image.
std::string target_hint(const Part* part) { return part->path.stem().extension().string(); }

Release release_in_header(std::string_view ptx) {
  constexpr std::string_view mark = "Cuda compilation tools, release ";
  const std::size_t at = ptx.substr(0, ptx.find(".version")).find(mark);
  return at == std::string_view::npos ? Release() : parse_release(ptx.substr(at + mark.size()));
}

}  // namespace

UnpackedBuild::UnpackedBuild(Toolbox& toolbox, const Strings& paths) : paths_(paths) {
  std::vector<BuildFile> files = build_files(paths);
  toolbox.workers().for_each("unpacking", files.size(), [&](std::size_t i) {
    if (files[i].kind == BinaryKind::container)
      files[i].unpacked = unpack(toolbox, files[i].path, scratch_.path() / std::to_string(i));
  });
  std::set<std::size_t> with_code;
  for (const auto& [path, given, kind, unpacked] : files) {
    const std::size_t before = parts_.size() + unread_.size();
    if (kind != BinaryKind::container)
      parts_.push_back(
          {.kind = kind == BinaryKind::cubin ? Part::Kind::cubin : Part::Kind::module, .origin = path, .path = path, .given = given});
    for (const Extracted& image : unpacked.images)
      parts_.push_back({.kind = image.is_ptx ? Part::Kind::embedded_ptx : Part::Kind::cubin,
                        .origin = origin_of(path, image.member),
                        .path = image.path,
                        .ptxas_options = image.ptxas_options, .given = given});
    for (const std::string& member : unpacked.only_lto)
      unread_.push_back({.exit = Exit::unchecked,
                         .message = origin_of(path, member) +
                                    " holds only LTO IR, which has no code until it is linked; name the linked binary"});
    if (parts_.size() + unread_.size() > before) with_code.insert(given);
  }
  for (std::size_t given = 0; given < paths.size(); ++given) {
    if (!with_code.contains(given)) throw Error(Exit::usage, "{} holds no device code", paths[given]);
  }
}

void UnpackedBuild::require_code(const std::set<const Part*>& with_code) const {
  for (std::size_t given = 0; given < paths_.size() && unread_.empty(); ++given) {
    if (!std::ranges::contains(with_code, given, &Part::given))
      throw Error(Exit::refuted, "{} is vacuous: its device code has no kernel and no function", paths_[given]);
  }
}

Parts UnpackedBuild::parts(Part::Kind kind) const {
  Parts found;
  for (const Part& part : parts_) {
    if (part.kind == kind) found.push_back(&part);
  }
  return found;
}

bool is_module_file(const fs::path& path) {
  return type_of_module(path.filename().string()).has_value() && !fs::is_directory(path);
}

void for_each_batch(const Workers& workers, const Parts& cubins, const std::function<void(const Parts&)>& visit) {
  // Enough for nvdisasm's start to matter little.
  constexpr std::size_t batch_bytes = 16 * limits::mib;
  Parts ordered = cubins;
  std::ranges::stable_sort(ordered, {}, target_hint);
  std::vector<Parts> batches;
  std::size_t bytes = 0;
  for (const Part* const part : ordered) {
    const std::size_t size = fs::file_size(part->path);
    if (batches.empty() || bytes + size > batch_bytes || target_hint(part) != target_hint(batches.back().back())) {
      batches.emplace_back();
      bytes = 0;
    }
    batches.back().push_back(part);
    bytes += size;
  }
  workers.for_each("reading cubins", batches.size(), [&](std::size_t i) { visit(batches[i]); });
}

void disassemble(Toolbox& toolbox, Disassembler& disassembler, const std::set<Target>& targets) {
  disassembler.run(toolbox);
  for (const Target target : targets) {
    // The code is not to blame if this nvdisasm is too new or too old for it.
    if (const auto failure = disassembler.failure(target))
      throw Error(Exit::unchecked, "{}; choose a toolchain that knows {} with --toolchain", failure->message, target);
  }
}

CubinToList read_cubin_part(const Part& part) {
  Blob bytes(read_file(part.path, limits::tool_output_bytes));
  try {
    return read_shipped(std::move(bytes));
  } catch (const Error& error) {
    throw Error(Exit::usage, "{} is {}", part.origin, error.what());
  }
}

EmbeddedPtx read_ptx_part(const Part& part) {
  EmbeddedPtx ptx{.written = read_fixture(part.path).module};
  ptx.module = read_ptx(with_stable_symbols(ptx.written.bytes()));
  if (!ptx.module.target) throw Error(Exit::unchecked, "{} holds PTX that names no known target", part.origin);
  ptx.target = *ptx.module.target;
  ptx.cuda = release_in_header(ptx.written.bytes());
  return ptx;
}

OwnModule module_of_part(Toolbox& toolbox, const Part& part) {
  Fixture fixture = read_fixture(part.path);
  if (fixture.type == FileType::ptx) fixture.module = Blob(with_stable_symbols(fixture.module.bytes()));
  OwnModule own = own_module_of(toolbox, {part.origin}, {fixture}, "module");
  Family family = *own.family;
  const StageRule& assembly = *rule_for(StageName::ptx_assembly, Tool::ptxas);
  for (const std::string& option : part.ptxas_options) {
    if (option == "--compile-only") family.options.relocatable = true;
    const std::string plain = option.starts_with("--") ? option.substr(1) : option;
    if (is_family_option(assembly, plain)) family.options.tools[Tool::ptxas].push_back(plain);
  }
  own.family = std::make_shared<const Family>(std::move(family));
  return own;
}

Target default_target(const Fixture& fixture, const Pins& pins) {
  const Target lowest = pins.abilities.ptxas.empty() ? Target{.number = 75} : *pins.abilities.ptxas.begin();
  if (fixture.type != FileType::ptx) return lowest;
  return std::max(lowest, read_ptx(fixture.module.bytes()).target.value_or(lowest));
}

Job job_of_module(const OwnModule& module, const std::string& origin, std::optional<Route> route, Target target) {
  const Family& family = *module.family;
  const Route taken = family.routes.contains(Route::ptx) ? Route::ptx : route.value_or(Route::llvm);
  if (!family.routes.contains(taken))
    throw Error(Exit::usage, "{} cannot take the {} route{}", origin, taken,
                taken == Route::nvvm ? ": it has no !nvvmir.version" : "");
  Job job = job_on(module_of(module.family, taken, module.fixture), target);
  job.in_passing = true;
  if (const auto obstacle = Applicability(job).obstacle(target))
    throw Error(Exit::usage, "{} cannot be compiled for {}: {}", origin, target.name(), *obstacle);
  return job;
}

Job with_expectations(const Job& job, const std::string& file,
                      const std::function<std::vector<ExpectationSet>(const Probe&)>& expectations_of) {
  Family family = *job.family;
  family.file = file;
  for (Probe& probe : family.probes) probe.expectations = expectations_of(probe);
  Job claimed = job;
  claimed.family = std::make_shared<const Family>(std::move(family));
  claimed.probes = all_probes(*claimed.family);
  return claimed;
}

}  // namespace evidence
