#include "pipeline/listing.hpp"

#include <algorithm>

#include "code/reach.hpp"
#include "pipeline/inspect.hpp"

namespace evidence {
namespace {

void add_lines(Strings& to, const Strings& lines) { to.insert(to.end(), lines.begin(), lines.end()); }

void list_ptx(const Symbols& symbols, const std::string& root, Listing& listing) {
  listing.ptx = ptx_listing(symbols.at(root));
  listing.ptx_declarations = symbols.at(root).directives;
  for (const std::string& name : reached_from(symbols, root)) {
    if (name == root) continue;
    const Symbol& symbol = symbols.at(name);
    add_lines(listing.ptx_declarations, symbol.directives);
    if (symbol.kind == Symbol::Kind::alias)
      listing.ptx_declarations.push_back(fmt::format(".alias {}, {}", name, fmt::join(symbol.mentions, ", ")));
    if (!symbol.has_body()) continue;
    listing.ptx.push_back(fmt::format(".func {}:", name));
    add_lines(listing.ptx, ptx_listing(symbol));
  }
}

}  // namespace

std::optional<Blob> ptx_of(const Capture& capture) {
  return capture.job.route == Route::ptx ? capture.job.fixture.module : generated_ptx(capture.artifacts);
}

std::map<std::string, MachineListing> list_cubin(Toolbox& toolbox, const Blob& bytes, const Cubin& cubin,
                                                 const std::map<std::string, std::set<std::string>>& reached) {
  std::map<std::string, Strings> parts;  // by symbol: itself, and then its callees
  std::set<std::string> functions;
  for (const auto& [symbol, by_ptx] : reached) {
    if (!cubin.functions.contains(symbol)) continue;
    Strings& names = parts[symbol] = {symbol};
    std::ranges::copy(callees_in(cubin, symbol, by_ptx), std::back_inserter(names));
    functions.insert(names.begin(), names.end());
  }
  Strings texts;
  for (const std::string& name : functions) texts.push_back(cubin.functions.at(name).text);
  std::vector<Strings> decoded = list_sass(toolbox, cubin.target, texts);
  std::map<std::string, Strings> sass;
  for (const std::string& name : functions) sass.emplace(name, std::move(decoded.at(sass.size())));
  const std::map<std::string, Strings> data = list_cubin_data(bytes.bytes(), functions);

  std::map<std::string, MachineListing> listings;
  const std::size_t unit = decode_unit(cubin.target);
  for (const auto& [symbol, names] : parts) {
    MachineListing& listing = listings[symbol];
    for (const std::string& name : names) {
      if (name != symbol) listing.instructions.push_back(name + ':');
      add_lines(listing.instructions, sass.at(name));
      if (name == symbol || !cubin.functions.at(symbol).callees.contains(name)) add_lines(listing.data, data.at(name));
      const std::string_view text = cubin.functions.at(name).text;
      for (std::size_t at = 0; at < text.size(); at += unit)
        listing.encoding.push_back(hex_words(text.substr(at, unit)));
    }
  }
  return listings;
}

std::map<std::string, Listing> list_probes(Toolbox& toolbox, const Capture& capture, const Probes& probes) {
  std::map<std::string, Listing> listings;
  const Symbols symbols = read_ptx(ptx_of(capture).value_or(Blob()).bytes()).symbols;
  for (const Probe* probe : probes) {
    Listing& listing = listings[probe->id];
    if (find_function(symbols, probe->symbol) != nullptr) list_ptx(symbols, probe->symbol, listing);
  }
  for (const Stage& stage : capture.artifacts) {
    std::map<std::string, std::set<std::string>> reached;
    for (const Probe* probe : probes) {
      if (holds_probe(stage, *probe)) reached[probe->symbol] = reached_from(symbols, probe->symbol);
    }
    if (reached.empty() || !stage.result.succeeded()) continue;
    const auto by_symbol = list_cubin(toolbox, stage.result.output, cubin_of(stage), reached);
    for (const Probe* probe : probes) {
      if (holds_probe(stage, *probe) && by_symbol.contains(probe->symbol))
        listings[probe->id].sass[stage.rule->tool.value()] = by_symbol.at(probe->symbol);
    }
  }
  return listings;
}

}  // namespace evidence
