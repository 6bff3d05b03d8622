#include "pipeline/listing.hpp"

#include <algorithm>

#include "code/reach.hpp"
#include "pipeline/inspect.hpp"
#include "probe/values.hpp"

namespace evidence {
namespace {

void add_lines(Strings& to, const Strings& lines) { to.insert(to.end(), lines.begin(), lines.end()); }

Strings list_values(const Symbol& kernel, const Signature& signature) {
  const std::vector<ValueSlot> slots = value_slots(signature);
  const Origins origins(kernel, slots);
  Strings lines;
  for (std::size_t i = 0; i < kernel.instructions.size(); ++i) {
    std::string line = origins.describe(i);
    const bool stores_result = line.starts_with("st.volatile.global") && !line.contains("[$");
    const bool loads_operand = line.starts_with("ld.volatile.global") && !line.contains("[$");
    const auto is_named = [&](const ValueSlot& slot) { return line.contains(slot.name); };
    if (!stores_result && !loads_operand && std::ranges::any_of(slots, is_named)) lines.push_back(std::move(line));
  }
  return lines;
}

using Listed = std::map<std::string, Strings>;  // by symbol: itself, and then its callees

Listed parts_of(const CubinToList& listed) {
  Listed parts;
  for (const auto& [symbol, by_ptx] : listed.reached) {
    if (!listed.cubin.functions.contains(symbol)) continue;
    std::ranges::copy(callees_in(listed.cubin, symbol, by_ptx), std::back_inserter(parts[symbol] = {symbol}));
  }
  return parts;
}

// `sass` has the instructions of each function's text.
std::map<std::string, MachineListing> list_parts(const CubinToList& listed, const Listed& parts,
                                                 const std::map<std::string, Strings>& sass) {
  const Cubin& cubin = listed.cubin;
  std::set<std::string> functions;
  for (const auto& [symbol, names] : parts) functions.insert(names.begin(), names.end());
  const std::map<std::string, Strings> data = list_cubin_data(listed.bytes.bytes(), cubin.naming, functions);
  std::map<std::string, MachineListing> listings;
  const std::size_t unit = decode_unit(cubin.target);
  for (const auto& [symbol, names] : parts) {
    MachineListing& listing = listings[symbol];
    for (const std::string& name : names) {
      const std::string& text = cubin.functions.at(name).text;
      if (name != symbol) listing.instructions.push_back(name + ':');
      add_lines(listing.instructions, sass.at(text));
      if (name == symbol || !cubin.functions.at(symbol).callees.contains(name)) add_lines(listing.data, data.at(name));
      for (std::size_t at = 0; at < text.size(); at += unit)
        listing.encoding.push_back(hex_words(std::string_view(text).substr(at, unit)));
    }
  }
  return listings;
}

}  // namespace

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

std::vector<std::map<std::string, MachineListing>> list_cubins(Toolbox& toolbox, std::span<const CubinToList> cubins) {
  if (cubins.empty()) return {};
  std::vector<Listed> parts;
  std::set<std::string> distinct;
  for (const CubinToList& listed : cubins) {
    for (const auto& [symbol, names] : parts.emplace_back(parts_of(listed))) {
      for (const std::string& name : names) distinct.insert(listed.cubin.functions.at(name).text);
    }
  }
  const Strings texts(distinct.begin(), distinct.end());
  std::vector<Strings> decoded = list_sass(toolbox, cubins.front().cubin.target, texts);
  std::map<std::string, Strings> sass;
  for (std::size_t i = 0; i < texts.size(); ++i) sass[texts[i]] = std::move(decoded.at(i));
  std::vector<std::map<std::string, MachineListing>> listings(cubins.size());
  for (std::size_t i = 0; i < cubins.size(); ++i) listings[i] = list_parts(cubins[i], parts[i], sass);
  return listings;
}

std::map<std::string, Listing> list_probes(Toolbox& toolbox, const Capture& capture, const Probes& probes) {
  std::map<std::string, Listing> listings;
  const Symbols symbols = read_ptx(ptx_modules(capture.job.fixture, capture.artifacts)).symbols;
  for (const Probe* probe : probes) {
    Listing& listing = listings[probe->id];
    const Symbol* const function = find_function(symbols, probe->symbol);
    if (function == nullptr) continue;
    list_ptx(symbols, probe->symbol, listing);
    if (probe->signature) listing.ptx_values = list_values(*function, *probe->signature);
  }
  std::vector<const Stage*> stages;
  std::vector<CubinToList> cubins;
  for (const Stage& stage : capture.artifacts) {
    std::map<std::string, std::set<std::string>> reached;
    for (const Probe* probe : probes) {
      if (holds_probe(stage, capture.artifacts, *probe, symbols))
        reached[probe->symbol] = reached_from(symbols, probe->symbol);
    }
    if (reached.empty() || !stage.result.succeeded()) continue;
    stages.push_back(&stage);
    cubins.emplace_back(stage.result.output, cubin_of(stage), std::move(reached));
  }
  const auto listed = list_cubins(toolbox, cubins);
  for (std::size_t i = 0; i < stages.size(); ++i) {
    for (const Probe* probe : probes) {
      if (listed[i].contains(probe->symbol))
        listings[probe->id].sass[assembler_of(*stages[i])] = listed[i].at(probe->symbol);
    }
  }
  return listings;
}

}  // namespace evidence
