#include "code/ptx.hpp"

#include <algorithm>
#include <cctype>
#include <unordered_map>
#include <utility>

#include "base/error.hpp"
#include "code/lexer.hpp"
#include "code/reach.hpp"

namespace evidence {
namespace {

using Names = std::set<std::string_view>;

bool starts_name(std::string_view token) {
  return !token.empty() &&
         (std::isalpha(static_cast<unsigned char>(token[0])) != 0 || std::string_view("_$%").contains(token[0]));
}

void append_spaced(std::string& text, std::string_view token) {
  const bool tight = text.empty() || std::string_view("([{<-").contains(text.back()) ||
                     std::string_view(",()[]}<>").contains(token[0]);
  text.append(tight ? "" : " ").append(token);
}

// Takes a declaration up to its semicolon, and gives it with regular spacing. The names in its initialiser go to
// `named`.
std::string read_declaration(Lexer& lexer, std::string text, Names& named) {
  bool initialiser = text == ".calltargets";
  while (!lexer.done() && !lexer.take_if(";")) {
    const std::string_view token = lexer.take();
    if (initialiser && starts_name(token)) named.insert(token);
    initialiser = initialiser || token == "=";
    append_spaced(text, token);
  }
  return text;
}

// The rest of a `.loc` or a `.file`. It has no semicolon, and an instruction may follow on its line.
void skip_source_place(Lexer& lexer) {
  while (!lexer.done()) {
    const char first = lexer.peek()[0];
    if (lexer.take_if("function_name") || std::isdigit(static_cast<unsigned char>(first)) != 0 || first == '"' ||
        first == ',' || first == '+' || lexer.peek() == "inlined_at") {
      lexer.take();
    } else {
      return;
    }
  }
}

// Reads one function's body, from its opening brace.
class BodyReader {
 public:
  BodyReader(Lexer& lexer, const Symbols& symbols, const std::string& name, Symbol& function, Names& addresses)
      : lexer_(lexer),
        symbols_(symbols),
        parameter_prefix_(name + "_param_"),
        function_(function),
        addresses_(addresses) {}

  void read() {
    for (int depth = 0; !lexer_.done();) {
      function_.last_line = lexer_.line();
      function_.end = lexer_.offset() + 1;
      const std::string_view token = lexer_.take();
      if (token == "{") {
        ++depth;
      } else if (token == "}") {
        if (--depth <= 0) break;
      } else if (token == ".loc" || token == ".file") {
        skip_source_place(lexer_);
      } else if (token.starts_with('.')) {
        read_directive(token);
      } else if (lexer_.take_if(":")) {
        labels_.emplace_back(function_.instructions.size(), token);
      } else if (token != ";") {
        read_instruction(token);
      }
    }
    keep_named_labels();
  }

 private:
  void read_directive(std::string_view directive) {
    if (!directive.starts_with(".reg")) {
      const std::string text = read_declaration(lexer_, std::string(directive), addresses_);
      if (directive != ".param" && directive != ".callprototype") function_.directives.push_back(text);
      return;
    }
    while (!lexer_.done() && !lexer_.take_if(";")) {
      const std::string_view token = lexer_.take();
      if (starts_name(token) && !registers_.insert(token).second) function_.redeclared.emplace(token);
    }
  }

  // Other names can start with % too.
  [[nodiscard]] bool is_register(std::string_view token) const {
    return token.starts_with('%') && !symbols_.contains(token);
  }

  // A special register is one that the function does not declare, alone or as %r<N>.
  [[nodiscard]] bool is_special(std::string_view token) const {
    if (!is_register(token)) return false;
    const std::string_view base = token.substr(0, token.find('.'));
    return !registers_.contains(base.substr(0, base.find_last_not_of("0123456789") + 1)) && !registers_.contains(base);
  }

  void list(std::string_view token, bool special, std::string& text) {
    if (token.starts_with(parameter_prefix_)) {
      text.append("param_").append(token.substr(parameter_prefix_.size()));
    } else if (token.starts_with("$L") || (!special && is_register(token))) {
      const std::size_t number = numbers_.try_emplace(token, numbers_.size()).first->second;
      text.append(token[0] == '%' ? "%v" : "$L").append(std::to_string(number));
    } else if (token.starts_with("__local_depot")) {
      text += "__local_depot";
    } else {
      text += token;
      if (starts_name(token) && !special) function_.mentions.emplace(token);
    }
    if (token == ",") text += ' ';
  }

  void read_instruction(std::string_view first) {
    Instruction& instruction = function_.instructions.emplace_back();
    if (first == "@") {
      if (lexer_.take_if("!")) instruction.guard = "!";
      instruction.text = '@' + instruction.guard;
      const std::string_view predicate = lexer_.take();
      instruction.guard += predicate;
      list(predicate, is_special(predicate), instruction.text);
      instruction.text += ' ';
      first = lexer_.take();
    }
    instruction.opcode = first;
    while (lexer_.peek().starts_with('.')) instruction.opcode += lexer_.take();  // "ld .global" is legal
    instruction.text.append(instruction.opcode).append(" ");
    read_operands(instruction);
    if (instruction.text.ends_with(' ')) instruction.text.pop_back();
    // A call by pointer ends with a prototype or a list of targets, so it has two operands outside parentheses.
    const auto is_bare = [](const std::string& operand) { return !operand.starts_with('('); };
    if (instruction.mnemonic() == "call" && std::ranges::count_if(instruction.operands, is_bare) > 1)
      function_.calls_indirectly = true;
  }

  void read_operands(Instruction& instruction) {
    const bool call = instruction.mnemonic() == "call";
    bool open = false;  // an operand is being read
    for (int depth = 0; !lexer_.done() && !lexer_.take_if(";");) {
      const std::string_view token = lexer_.take();
      const bool special = is_special(token);
      if (special) instruction.special.emplace_back(token);
      if (starts_name(token) && (!call || depth > 0) && !is_register(token)) addresses_.insert(token);
      list(token, special, instruction.text);
      if (token == "," && depth <= 0) {
        open = false;
        continue;
      }
      if (token == "(" || token == "[" || token == "{") ++depth;
      if (token == ")" || token == "]" || token == "}") --depth;
      if (!std::exchange(open, true)) instruction.operands.emplace_back();
      instruction.operands.back().append(token).append(token == "," ? " " : "");
    }
  }

  // Labels that nothing names, such as those of debug information, are left out.
  void keep_named_labels() {
    for (const auto& [position, label] : labels_) {
      if (const auto number = numbers_.find(label); number != numbers_.end()) {
        function_.labels.push_back({.position = position, .name = "$L" + std::to_string(number->second)});
      } else if (function_.mentions.contains(std::string(label))) {
        function_.labels.push_back({.position = position, .name = std::string(label)});
      }
    }
  }

  Lexer& lexer_;
  const Symbols& symbols_;  // those declared so far
  std::string parameter_prefix_;
  Symbol& function_;
  Names& addresses_;
  Names registers_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
  std::vector<std::pair<std::size_t, std::string_view>> labels_;
};

class PtxReader {
 public:
  explicit PtxReader(std::string_view text) : lexer_(text, Lexer::Language::ptx) {}

  PtxModule read() {
    for (std::string_view before; !lexer_.done();) {
      const bool visible = before == ".visible" || before == ".weak" || before == ".common";
      const Symbol symbol{.visible = visible,
                          .weak = visible && before != ".visible",
                          .exported = visible,
                          .first_line = lexer_.line()};
      const std::string_view token = lexer_.take();
      if (token == ".version") {
        module_.version = PtxVersion::parse(lexer_.take());
      } else if (token == ".target") {
        read_target();
      } else if (token == ".alias") {
        read_alias();
      } else if (token == ".entry" || token == ".func") {
        read_function(symbol, token == ".entry" ? Symbol::Kind::kernel : Symbol::Kind::function);
      } else if (token == ".global" || token == ".const" || token == ".shared") {
        read_data(symbol, token, before == ".extern");
      }
      before = token;
    }
    for (auto& [name, symbol] : module_.symbols) symbol.address_taken = addresses_.contains(name);
    return std::move(module_);
  }

 private:
  void read_target() {
    module_.target = Target::parse(lexer_.take());
    while (lexer_.peek() == ",") {
      const std::size_t comma = lexer_.offset();
      lexer_.take();
      if (lexer_.peek() == "debug") module_.debug = {comma, lexer_.offset() + lexer_.peek().size()};
      lexer_.take();
    }
  }

  void read_alias() {
    Symbol& alias = module_.symbols[std::string(lexer_.take())];
    lexer_.take_if(",");
    alias = {.kind = Symbol::Kind::alias,
             .defined = true,
             .visible = alias.visible,
             .exported = alias.exported,
             .mentions = {std::string(lexer_.take())}};
  }

  // One declaration can have several names, and each is taken to hold all of it.
  void read_data(Symbol data, std::string_view space, bool external) {
    Strings names;
    int depth = 0;
    bool initialiser = false;
    for (Lexer ahead = lexer_; !ahead.done() && ahead.peek() != ";";) {
      const std::string_view token = ahead.take();
      if (token == "{" || token == "(") ++depth;
      if (token == "}" || token == ")") --depth;
      if (depth == 0 && (token == "=" || token == ",")) initialiser = token == "=";
      if (depth == 0 && !initialiser && starts_name(token)) names.emplace_back(token);
    }
    Names named;
    data.kind = Symbol::Kind::data;
    // Shared memory that is declared and not defined gets its size at the launch.
    data.defined = !external || space == ".shared";
    data.directives = {read_declaration(lexer_, (external ? ".extern " : "") + std::string(space), named)};
    for (const std::string_view name : named) data.mentions.emplace(name);
    addresses_.merge(named);
    for (const std::string& name : names) {
      if (data.defined || !module_.symbols.contains(name)) module_.symbols[name] = data;
    }
  }

  // Reads from after `.entry` or `.func` to the end of the declaration or definition.
  void read_function(Symbol function, Symbol::Kind kind) {
    function.kind = kind;
    std::string name;
    std::string directive;
    const auto end_directive = [&] {
      if (!directive.empty()) function.directives.push_back(std::exchange(directive, ""));
    };
    int depth = 0;
    while (!lexer_.done() && lexer_.peek() != "{") {
      const std::string_view token = lexer_.take();
      if (token == ";" && !directive.starts_with(".pragma")) {
        module_.symbols.try_emplace(name, std::move(function));
        return;
      }
      if (token == "(") ++depth;
      if (token == ")") --depth;
      if (token == "(" || token == ")" || token == ";" || (token == "," && depth > 0)) {
        end_directive();
      } else if (depth == 0 && name.empty() && !token.starts_with('.')) {
        name = token;
      } else {
        if (depth == 0 && token.starts_with('.')) end_directive();
        append_spaced(directive,
                      !name.empty() && token.starts_with(name + "_param_") ? token.substr(name.size() + 1) : token);
      }
    }
    if (lexer_.done()) return;
    end_directive();
    function.defined = true;
    function.body = lexer_.offset();
    BodyReader(lexer_, module_.symbols, name, function, addresses_).read();
    std::string listing;
    for (const std::string& line : ptx_listing(function)) listing.append(line).append("\n");
    function.code = sha256(listing);
    module_.symbols[name] = std::move(function);
  }

  Lexer lexer_;
  PtxModule module_;
  Names addresses_;  // the names that are used other than as the target of a call
};

}  // namespace

Strings PtxModule::externals() const {
  Strings names;
  for (const auto& [name, symbol] : symbols) {
    if (symbol.is_function() && !symbol.defined) names.push_back(name);
  }
  return names;
}

PtxModule read_ptx(std::string_view text) { return PtxReader(text).read(); }

PtxModule read_ptx(std::span<const Blob> modules) {
  PtxModule linked;
  std::vector<Symbols> symbols;
  for (const Blob& text : modules) {
    PtxModule module = read_ptx(text.bytes());
    if (symbols.empty()) linked = {.version = module.version, .target = module.target};
    if (!linked.debug) linked.debug = module.debug;
    symbols.push_back(std::move(module.symbols));
  }
  linked.symbols = link_symbols(std::move(symbols));
  return linked;
}

Strings ptx_listing(const Symbol& function) {
  Strings lines;
  lines.reserve(function.instructions.size() + function.labels.size());
  auto label = function.labels.begin();
  for (std::size_t i = 0; i <= function.instructions.size(); ++i) {
    for (; label != function.labels.end() && label->position == i; ++label) lines.push_back(label->name + ':');
    if (i < function.instructions.size()) lines.push_back(function.instructions[i].text);
  }
  return lines;
}

std::string ptx_header(Target target, PtxVersion version) {
  return fmt::format(".version {}\n.target {}\n.address_size 64\n", version, target);
}

std::string with_ptx_version(std::string_view text, PtxVersion version) {
  for (Lexer lexer(text, Lexer::Language::ptx); !lexer.done();) {
    if (lexer.take() != ".version" || lexer.done()) continue;
    const std::string_view number = lexer.take();
    return std::string(text).replace(number.data() - text.data(), number.size(), version.name());
  }
  return std::string(text);
}

std::string without_debug_target(std::string_view text) {
  std::string changed(text);
  if (const auto debug = read_ptx(text).debug) changed.erase(debug->first, debug->second - debug->first);
  return changed;
}

}  // namespace evidence
