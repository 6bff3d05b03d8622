#include "project/build.hpp"

#include <fcntl.h>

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
  BinaryFile binary;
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
      const BinaryFile binary = read_binary_file(path);
      const bool is_binary = binary.kind != BinaryFile::Kind::other;
      const bool is_named_as_code =
          std::ranges::contains(name_list(".cubin", ".fatbin"), lower(path.extension().string()));
      if (!is_binary && is_named_as_code)
        throw Error(Exit::usage, "{} is not what its name says: it starts as no cubin or fatbin does", path.string());
      if (is_binary) files.push_back({.path = path, .given = given, .binary = binary});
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
    } else if (const BinaryFile binary = read_binary_file(path);
               binary.kind != BinaryFile::Kind::other || is_module_file(path)) {
      files.push_back({.path = path, .given = given, .binary = binary});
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
  const std::vector<BuildFile> files = build_files(paths);
  std::set<std::size_t> with_code;
  const auto note_unread = [&](const std::string& origin, const std::string& what) {
    const Finding finding{.exit = Exit::unchecked,
                          .message = fmt::format("{} holds {}; name the linked binary in its place", origin, what)};
    if (!std::ranges::contains(unread_, finding)) unread_.push_back(finding);
  };
  std::vector<std::pair<const BuildFile*, const Fatbin*>> fatbins;
  for (const BuildFile& file : files) {
    const auto& [path, given, binary] = file;
    if (binary.kind != BinaryFile::Kind::container) {
      const Part::Kind kind = binary.kind == BinaryFile::Kind::cubin ? Part::Kind::cubin : Part::Kind::module;
      parts_.push_back({.kind = kind, .origin = path, .path = path, .given = given});
    }
    for (const Fatbin& fatbin : binary.fatbins) fatbins.emplace_back(&file, &fatbin);
    for (const std::string& member : binary.offloading)
      note_unread(origin_of(path, member), "clang's relocatable device code, which cuobjdump cannot read");
    if (binary.kind != BinaryFile::Kind::container || !binary.fatbins.empty() || !binary.offloading.empty())
      with_code.insert(given);
  }
  std::vector<Unpacked> unpacked(fatbins.size());
  toolbox.workers().for_each("unpacking", fatbins.size(), [&](std::size_t i) {
    const auto [file, fatbin] = fatbins[i];
    unpacked[i] = unpack(toolbox, File(file->path, O_RDONLY).read_at(fatbin->offset, fatbin->size),
                         origin_of(file->path, fatbin->member), scratch_.path() / std::to_string(i));
  });
  for (const auto& [source, contents] : std::views::zip(fatbins, unpacked)) {
    const std::string origin = origin_of(source.first->path, source.second->member);
    for (const Extracted& image : contents.images)
      parts_.push_back({.kind = image.is_ptx ? Part::Kind::embedded_ptx : Part::Kind::cubin,
                        .origin = origin,
                        .path = image.path,
                        .ptxas_options = image.ptxas_options,
                        .given = source.first->given});
    for (const Target target : contents.only_lto) note_unread(origin, fmt::format("only LTO IR for {}", target));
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
