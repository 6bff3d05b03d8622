#include "toolchain/cuobjdump.hpp"

#include <algorithm>

#include "base/process.hpp"

namespace evidence {
namespace {

// cuobjdump sees the file under this name, so that no name of the user's is an option or part of its output.
constexpr std::string_view input_link = "binary";

Finished ask_cuobjdump(Toolbox& toolbox, Strings arguments, const fs::path& file, const fs::path& folder) {
  arguments.emplace_back(input_link);
  const fs::path& program = toolbox.path(Tool::cuobjdump);
  Finished finished = run_process({.program = program,
                                   .arguments = arguments,
                                   .folder = folder,
                                   .environment = Strings{"LC_ALL=C", "TMPDIR=."},
                                   .timeout = toolbox.workers().tool_time});
  if (finished.ending != Ending::exited || fs::space(folder).available == 0)
    throw Error(Exit::unchecked, "cuobjdump did not finish with {}: it was stopped, or {} is full", file.string(),
                folder.parent_path().parent_path().string());
  const bool has_none = finished.err.contains("does not contain device code");
  if (finished.err.contains("fatal") || finished.err.contains("error") || (!finished.succeeded() && !has_none))
    throw Error(Exit::usage, "cannot read {}: {}", file.string(),
                replace_all(first_error(finished.err, program, Tool::cuobjdump), folder.string() + '/', ""));
  return finished;
}

// "member /path/binary:k.o:" gives "k.o".
std::optional<std::string> member_in(std::string_view line) {
  const std::string mark = fmt::format("{}:", input_link);
  const std::size_t at = line.find(mark);
  if (!line.starts_with("member ") || !line.ends_with(':') || at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = line.substr(at + mark.size());
  return std::string(rest.substr(0, rest.size() - 1));
}

// Its plain listing names the kind of each image.
Strings members_with_only_lto(std::string_view listing) {
  struct Member {
    std::string name;
    bool has_lto = false;
    bool has_code = false;
  };
  std::vector<Member> members(1);
  for (const std::string_view line : split(listing, '\n')) {
    if (const auto name = member_in(line)) members.push_back({.name = *name});
    if (line == "Fatbin nvvm code:") members.back().has_lto = true;
    if (line == "Fatbin elf code:" || line == "Fatbin ptx code:") members.back().has_code = true;
  }
  Strings names;
  for (const Member& member : members) {
    if (member.has_lto && !member.has_code) names.push_back(member.name);
  }
  return names;
}

}  // namespace

Unpacked unpack(Toolbox& toolbox, const fs::path& file, const fs::path& folder) {
  const Pins& pins = toolbox.pins();
  if (!pins.tools.contains(Tool::cuobjdump))
    throw Error(Exit::unchecked,
                "taking {0} apart needs cuobjdump, which the toolchain {1} does not pin\n"
                "next: evidence toolchain pin {1} --from {1} --package cuda-cuobjdump=13.2",
                file.string(), pins.name);
  fs::create_directories(folder);
  fs::create_symlink(fs::absolute(file), folder / input_link);
  const Finished finished = ask_cuobjdump(toolbox, {"--extract-elf", "all", "--extract-ptx", "all"}, file, folder);
  Unpacked unpacked;
  std::string member;
  for (const std::string_view line : split(finished.out, '\n')) {
    member = member_in(line).value_or(member);
    const std::size_t colon = line.find(": ");
    if (!line.starts_with("Extracting ") || colon == std::string_view::npos) continue;
    Strings words = split(line.substr(colon + 2), ' ') | std::ranges::to<Strings>();
    std::erase(words, "");
    unpacked.images.push_back({.path = folder / fs::path(words.at(0)).filename(),
                               .member = member,
                               .is_ptx = line.starts_with("Extracting PTX"),
                               .ptxas_options = {words.begin() + 1, words.end()}});
  }
  // Two images of one name would have overwritten each other.
  if (list_folder(folder).size() != unpacked.images.size() + 1)
    throw Error(Exit::unchecked, "cuobjdump named {} of {}, and wrote {}", count_of(unpacked.images.size(), "image"),
                file.string(), list_folder(folder).size() - 1);
  if (finished.err.contains("deobfuscate"))
    unpacked.only_lto = members_with_only_lto(ask_cuobjdump(toolbox, {}, file, folder).out);
  return unpacked;
}

}  // namespace evidence
