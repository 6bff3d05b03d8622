#include "probe/read_probe.hpp"

#include <algorithm>

#include "probe/kernel.hpp"

namespace evidence {
namespace {

// Two slips that ptxas would blame on the lines around the operation.
void check_assembly(const Field& field) {
  const std::string text(trim(field.text()));
  for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
    if (std::isdigit(static_cast<unsigned char>(text[at + 1])) != 0)
      field.fail("operands are written $r, $a, $b, or $0, $1, and not as CUDA's %0, %1");
  }
  if (!text.empty() && !text.contains(';')) field.fail("a PTX instruction ends with a semicolon");
}

// 2, "2", ">=1", "<=3" or "1..3".
Expectation read_expectation(Level level, const std::string& pattern, const Field& field) {
  Expectation expectation{.level = level, .pattern = pattern, .line = field.line()};
  const std::string text = replace_all(field.json().is_string() ? field.text() : json_line(field.json()), " ", "");
  const auto number = [&](const std::string& digits) {
    const auto value = parse_count(digits);
    if (field.json().is_object()) field.fail(fmt::format("put the pattern that starts with '{}.' in quotes", pattern));
    if (!value || *value > 1'000'000'000) {
      field.fail(fmt::format(R"('{}' is not a count such as 1, ">=1", "<=2" or "1..3")", text));
    }
    return static_cast<int>(*value);
  };
  if (text.starts_with(">=")) {
    expectation.least = number(text.substr(2));
  } else if (text.starts_with("<=")) {
    expectation.most = number(text.substr(2));
  } else if (const std::size_t dots = text.find(".."); dots != std::string::npos) {
    expectation.least = number(text.substr(0, dots));
    expectation.most = number(text.substr(dots + 2));
  } else {
    expectation.most = expectation.least = number(text);
  }
  if (expectation.least == 0 && !expectation.most) field.fail("\">=0\" always holds, so it checks nothing");
  if (!expectation.met_by(expectation.least)) field.fail(fmt::format("'{}' can never hold", text));
  return expectation;
}

ExpectationSet read_expectations(const Field& field) {
  ExpectationSet set{.known_failure = field.text("known_failure")};
  for (const Level level : every<Level>()) {
    const auto table = field.find(name_of(level));
    if (!table) continue;
    for (const auto& [pattern, count] : table->members())
      set.expectations.push_back(read_expectation(level, pattern, count));
  }
  if (set.expectations.empty() && !set.known_failure.empty())
    field.fail("a known failure needs the expectation that fails");
  return set;
}

ExpectationSet limited_by(const Field& field, const Family& family, ExpectationSet set) {
  if (const auto route = field.find("route")) {
    set.route = parse_name<Route>(lower(route->text()));
    if (!set.route || !family.routes.contains(*set.route)) {
      route->fail(fmt::format("the family has no route '{}'", route->text()));
    }
  }
  set.line = field.line();
  Json targets = field.json();
  targets.erase("ptx");
  set.targets = read_floor(field.with(targets));
  if (const auto below = field.find("below")) {
    set.below = read_target(*below);
    if (set.targets.min && set.below->number <= set.targets.min->number) below->fail("no target is in this range");
  }
  return set;
}

ExpectationSet read_limited_expectations(const Field& field, const Family& family) {
  field.allow({"route", "min", "only", "below", "ptx", "sass", "known_failure"});
  ExpectationSet set = read_expectations(field);
  if (set.expectations.empty()) field.fail("this table expects nothing; give it `ptx` or `sass`");
  return limited_by(field, family, std::move(set));
}

ExpectationSet read_runtime_failure(const Field& field, const Family& family) {
  if (field.json().is_string()) return {.known_failure = field.text()};
  field.allow({"reason", "route", "min", "only", "below"});
  return limited_by(field, family, {.known_failure = field.at("reason").text()});
}

void read_own_code(const Field& field, Probe& probe) {
  field.allow({"id", "kernel", "function", "ptx", "sass", "expect", "known_failure", "no_code"});
  if (field.find("kernel") && field.find("function")) field.fail("give `kernel` or `function`, not both");
  probe.device_function = field.find("function").has_value();
  probe.symbol = field.text(probe.device_function ? "function" : "kernel");
  if (probe.symbol.empty()) probe.symbol = field.text("id");
}

std::string read_symbol(const Field& field, const std::string& key, std::string_view prefix) {
  const std::string name = field.text(key);
  const bool plain = std::ranges::all_of(name, [](char c) { return c == '.' || is_safe_name({&c, 1}); });
  if (!name.empty() && (!plain || !name.starts_with(prefix))) {
    field.at(key).fail(fmt::format("'{}' is not a name that starts with {}", name, prefix));
  }
  return name;
}

Operation read_operation(const Field& field) {
  const auto since = field.find("since");
  Operation operation{.intrinsic = read_symbol(field, "intrinsic", "llvm."),
                      .arguments = field.text("args"),
                      .since = since ? since->count() : 0,
                      .assembly = field.text("asm"),
                      .libdevice = read_symbol(field, "libdevice", "__nv_"),
                      .body = field.text("body"),
                      .nvvm_body = field.text("nvvm_body")};
  const bool spelled = !operation.intrinsic.empty() || !operation.assembly.empty() || !operation.body.empty();
  if (!spelled && operation.libdevice.empty()) field.fail("a probe needs `intrinsic`, `asm`, `libdevice` or `body`");
  if (spelled && !operation.libdevice.empty()) field.fail("a `libdevice` probe has no `intrinsic`, `asm` or `body`");
  return operation;
}

void read_rendered(const Field& field, const Family& family, bool runnable_by_default, Probe& probe) {
  field.allow({"id",        "each",   "except",        "signature", "intrinsic", "args",   "since",          "asm",
               "libdevice", "body",   "nvvm_body",     "libm",      "aliases",   "native", "launch",         "ptx",
               "sass",      "expect", "known_failure", "no_code",   "run",       "oracle", "runtime_failure"});
  const auto parsed = Signature::parse(field.at("signature").text());
  if (!parsed) field.at("signature").fail("bad signature: " + parsed.error());
  const Signature& signature = *parsed;
  probe.signature = signature;
  probe.symbol = "probe_" + probe.id;
  if (probe.id.find_first_of("+-") != std::string::npos) field.at("id").fail("an id holds letters, digits and _ only");
  probe.operation = read_operation(field);
  for (const auto& [key, text] :
       {std::pair{"asm", probe.operation.assembly}, std::pair{"args", probe.operation.arguments}}) {
    if (const auto name = unknown_operand(text, signature)) {
      field.at(key).fail(fmt::format("${} is no operand or result of {}", *name, signature.text()));
    }
  }
  if (const auto assembly = field.find("asm")) check_assembly(*assembly);
  if (probe.operation.arguments.contains("$r")) field.at("args").fail("the result cannot be an argument");
  probe.libm = {
      .name = field.text("libm"), .aliases = field.texts("aliases"), .native = read_symbol(field, "native", "llvm.")};
  if (const auto launch = field.find("launch")) {
    launch->allow({"reqntidx", "maxntidx", "minctasm", "maxnreg", "cluster_dim_x"});
    for (const auto& [key, value] : launch->members()) probe.launch[key] = value.count();
  }

  const auto has_pointer = [](const std::vector<ValueGroup>& groups) {
    return std::ranges::any_of(groups, [](const ValueGroup& group) { return group.type->is_pointer(); });
  };
  const bool elementwise = !signature.inputs().empty() && !signature.outputs().empty() &&
                           !has_pointer(signature.operands) && !has_pointer(signature.results) && probe.launch.empty();
  probe.runnable = field.flag("run", runnable_by_default && elementwise);
  if (probe.runnable && !elementwise) field.at("run").fail("only a probe that maps values to values can run");
  Json claim = {{"signature", signature.text()}};
  if (const auto failure = field.find("runtime_failure")) {
    probe.runtime_failure = read_runtime_failure(*failure, family);
    claim["runtime_failure"] = failure->json();
  }
  if (const auto oracle = field.find("oracle")) {
    probe.oracle = read_oracle(*oracle, signature);
    claim["oracle"] = oracle->json();
  }
  if (!probe.runnable && claim.size() > 1) {
    field.fail("this probe never runs, so what it says about its results would never be checked");
  }
  probe.runtime_claim = sha256(json_line(claim));
}

}  // namespace

Probe read_probe(const Field& field, const Family& family, bool runnable_by_default) {
  // An instruction's name serves as an id: `rcp.rn.f32` is `rcp_rn_f32`.
  const Json id = replace_all(replace_all(field.at("id").text(), "::", "_"), ".", "_");
  Probe probe{.id = field.at("id").with(id).name(), .line = field.line(), .no_code = field.text("no_code")};
  if (family.fixture.empty()) {
    read_rendered(field, family, runnable_by_default, probe);
  } else {
    read_own_code(field, probe);
  }
  probe.expectations.push_back(read_expectations(field));
  for (const Field& limited : field.items("expect"))
    probe.expectations.push_back(read_limited_expectations(limited, family));
  return probe;
}

}  // namespace evidence
