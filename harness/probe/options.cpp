#include "probe/options.hpp"

#include <algorithm>
#include <map>

namespace evidence {
namespace {

const std::map<std::string, Strings>& allowed_options() {
  static const std::map<std::string, Strings> allowed = {
      {"llc", {"-O[0-3]", "-fp-contract=fast", "-fp-contract=on", "-fp-contract=off"}},
      {"ptxas", {"-O[0-3]", "-fmad=true", "-fmad=false", "-g", "-lineinfo"}},
      {"libnvvm", {"-fma=[01]", "-ftz=[01]", "-prec-div=[01]", "-prec-sqrt=[01]", "-opt=[03]", "-g"}},
      {"nvjitlink", {"-fma=[01]", "-ftz=[01]", "-prec-div=[01]", "-prec-sqrt=[01]", "-O[03]"}},
  };
  return allowed;
}

// Other passes read or write files, or start a viewer.
constexpr std::string_view allowed_passes =
    "default O0 O1 O2 O3 Os Oz module cgscc function loop loop-mssa adce aggressive-instcombine always-inline "
    "correlated-propagation dce dse early-cse function-attrs globaldce globalopt gvn indvars infer-address-spaces "
    "inline "
    "instcombine instsimplify ipsccp jump-threading licm load-store-vectorizer loop-rotate loop-simplify loop-unroll "
    "mem2reg memcpyopt nary-reassociate reassociate sccp separate-const-offset-from-gep simplifycfg sink "
    "slp-vectorizer "
    "slsr sroa strip verify";

bool matches_any(const Strings& patterns, const std::string& option) {
  return !option.contains('\0') &&
         std::ranges::any_of(patterns, [&](const std::string& pattern) { return glob_matches(pattern, option); });
}

std::optional<std::string> forbidden_pass(std::string pipeline) {
  std::ranges::replace_if(pipeline, [](char c) { return std::string_view("<>()").contains(c); }, ',');
  for (const std::string_view pass : split(pipeline, ',')) {
    if (!pass.empty() && !std::ranges::contains(split(allowed_passes, ' '), pass)) return std::string(pass);
  }
  return std::nullopt;
}

Strings read_tool_options(const Field& table, const std::string& tool) {
  const Strings& patterns = allowed_options().at(tool);
  for (const Field& option : table.items(tool)) {
    if (matches_any(patterns, option.text())) continue;
    option.fail(
        fmt::format("'{}' is not allowed for {}, which takes {}", option.text(), tool, fmt::join(patterns, " ")));
  }
  return table.texts(tool);
}

}  // namespace

Options read_options(const Field& family) {
  Options options{.opt = family.text("opt")};
  if (const auto pass = forbidden_pass(options.opt)) {
    family.at("opt").fail(fmt::format("the pass '{}' is not allowed; these are: {}", *pass, allowed_passes));
  }
  if (const auto table = family.find("options")) {
    table->allow({"llc", "ptxas", "libnvvm", "nvjitlink"});
    options.llc = read_tool_options(*table, "llc");
    options.ptxas = read_tool_options(*table, "ptxas");
    options.libnvvm = read_tool_options(*table, "libnvvm");
    options.nvjitlink = read_tool_options(*table, "nvjitlink");
  }
  return options;
}

bool is_family_option(const std::string& option) {
  if (option.starts_with("-passes=")) return !forbidden_pass(option.substr(option.find('=') + 1));
  return std::ranges::any_of(allowed_options(), [&](const auto& tool) { return matches_any(tool.second, option); });
}

}  // namespace evidence
