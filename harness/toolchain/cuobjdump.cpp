#include "toolchain/cuobjdump.hpp"

#include <algorithm>

#include "base/process.hpp"

namespace evidence {
namespace {

constexpr std::string_view fatbin_file = "code.fatbin";

Finished ask_cuobjdump(Toolbox& toolbox, Strings arguments, const std::string& origin, const fs::path& folder) {
  arguments.emplace_back(fatbin_file);
  const fs::path& program = toolbox.path(Tool::cuobjdump);
  Finished finished = run_process({.program = program,
                                   .arguments = arguments,
                                   .folder = folder,
                                   .environment = Strings{"LC_ALL=C", "TMPDIR=."},
                                   .timeout = toolbox.workers().tool_time});
  if (finished.ending != Ending::exited || fs::space(folder).available == 0)
    throw Error(Exit::unchecked, "cuobjdump did not finish with {}: it was stopped, or {} is full", origin,
                folder.parent_path().parent_path().string());
  if (!finished.succeeded() || finished.err.contains("fatal"))
    throw Error(Exit::usage, "cannot read the device code of {}: {}", origin,
                replace_all(first_error(finished.err, program, Tool::cuobjdump), folder.string() + '/', ""));
  return finished;
}

// Its plain listing names the kind of each image, and then its target.
std::vector<Target> targets_with_only_lto(std::string_view listing) {
  constexpr std::string_view target_mark = "arch = ";
  std::vector<Target> of_lto;
  std::set<int> with_code;
  bool is_lto = false;
  for (const std::string_view line : split(listing, '\n')) {
    if (line.starts_with("Fatbin ")) is_lto = line == "Fatbin nvvm code:";
    if (!line.starts_with(target_mark)) continue;
    const Target target = Target::parse(line.substr(target_mark.size())).value_or(Target());
    if (is_lto) {
      of_lto.push_back(target);
    } else {
      with_code.insert(target.number);
    }
  }
  std::erase_if(of_lto, [&](Target target) { return with_code.contains(target.number); });
  return of_lto;
}

}  // namespace

Unpacked unpack(Toolbox& toolbox, std::string_view fatbin, const std::string& origin, const fs::path& folder) {
  const Pins& pins = toolbox.pins();
  if (!pins.tools.contains(Tool::cuobjdump))
    throw Error(Exit::unchecked,
                "taking {0} apart needs cuobjdump, which the toolchain {1} does not pin\n"
                "next: evidence toolchain pin {1} --from {1} --package cuda-cuobjdump=13.2",
                origin, pins.name);
  fs::create_directories(folder);
  write_file(folder / fatbin_file, fatbin);
  const Finished finished = ask_cuobjdump(toolbox, {"--extract-elf", "all", "--extract-ptx", "all"}, origin, folder);
  Unpacked unpacked;
  if (finished.err.contains("deobfuscate"))
    unpacked.only_lto = targets_with_only_lto(ask_cuobjdump(toolbox, {}, origin, folder).out);
  fs::remove(folder / fatbin_file);
  // "Extracting PTX file and ptxas options 1: NAME.ptx OPTION...", where a source's name may have spaces.
  for (const std::string_view line : split(finished.out, '\n')) {
    const std::size_t colon = line.find(": ");
    if (!line.starts_with("Extracting ") || colon == std::string_view::npos) continue;
    const bool is_ptx = line.starts_with("Extracting PTX");
    const std::size_t end = is_ptx ? line.rfind(".ptx") + 4 : line.size();
    Strings options = split(line.substr(end), ' ') | std::ranges::to<Strings>();
    std::erase(options, "");
    unpacked.images.push_back({.path = folder / fs::path(line.substr(colon + 2, end - colon - 2)).filename(),
                               .is_ptx = is_ptx,
                               .ptxas_options = options});
  }
  const auto written = static_cast<std::size_t>(std::ranges::distance(fs::directory_iterator(folder)));
  if (written != unpacked.images.size())
    throw Error(Exit::unchecked, "cuobjdump gave two images of {} one name; build it without line tables", origin);
  return unpacked;
}

}  // namespace evidence
