#include "code/ptx.hpp"

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "base/text.hpp"
#include "code/lexer.hpp"

namespace evidence {
namespace {

bool starts_name(std::string_view token) {
  return !token.empty() &&
         (std::isalpha(static_cast<unsigned char>(token[0])) != 0 || token[0] == '_' || token[0] == '$');
}

// Reads one function's body, from its opening brace.
class BodyReader {
 public:
  BodyReader(Lexer& lexer, const std::string& name, PtxFunction& function)
      : lexer_(lexer), parameter_prefix_(name + "_param_"), function_(function) {}

  // Returns the listing.
  std::string read() {
    for (int depth = 0; !lexer_.done();) {
      function_.last_line = lexer_.line();
      function_.end = lexer_.offset() + 1;
      const std::string_view token = lexer_.take();
      if (token == "{") {
        ++depth;
      } else if (token == "}") {
        if (--depth <= 0) break;
      } else if (token == ".loc" || token == ".file") {
        lexer_.skip_line(function_.last_line);
      } else if (token.starts_with('.')) {
        read_declaration(token);
      } else if (lexer_.take_if(":")) {
        labels_.emplace_back(listing_.size(), token);
      } else if (token != ";") {
        read_instruction(token);
      }
    }
    return with_labels();
  }

 private:
  void read_declaration(std::string_view directive) {
    while (!lexer_.done() && !lexer_.take_if(";")) {
      const std::string_view token = lexer_.take();
      if (directive.starts_with(".reg") && token.starts_with('%')) registers_.insert(token);
    }
  }

  // A special register is one that the function does not declare, alone or as %r<N>.
  [[nodiscard]] bool is_special(std::string_view token) const {
    if (!token.starts_with('%')) return false;
    const std::string_view base = token.substr(0, token.find('.'));
    return !registers_.contains(base.substr(0, base.find_last_not_of("0123456789") + 1)) && !registers_.contains(base);
  }

  void put(std::string_view token) {
    if (token.starts_with(parameter_prefix_)) {
      listing_.append("param_").append(token.substr(parameter_prefix_.size()));
    } else if (token.starts_with("$L") || (token.starts_with('%') && !is_special(token))) {
      const std::size_t number = numbers_.try_emplace(token, numbers_.size()).first->second;
      listing_.append(token[0] == '%' ? "%v" : "$L").append(std::to_string(number));
    } else if (token.starts_with("__local_depot")) {
      listing_ += "__local_depot";
    } else {
      listing_ += token;
      if (starts_name(token)) function_.mentions.emplace(token);
    }
    if (token == ",") listing_ += ' ';
  }

  void read_instruction(std::string_view first) {
    if (first == "@") {
      listing_ += lexer_.take_if("!") ? "@!" : "@";
      put(lexer_.take());
      listing_ += ' ';
      first = lexer_.take();
    }
    std::string opcode(first);
    while (lexer_.peek().starts_with('.')) opcode += lexer_.take();  // "ld .global" is legal
    listing_ += opcode + ' ';
    while (!lexer_.done() && !lexer_.take_if(";")) {
      const std::string_view token = lexer_.take();
      if (is_special(token)) opcode.append(" ").append(token);
      put(token);
    }
    if (listing_.ends_with(' ')) listing_.pop_back();
    listing_ += '\n';
    ++function_.opcodes[opcode];
  }

  // Labels that nothing names, such as those of debug information, are left out.
  std::string with_labels() {
    std::string text;
    std::size_t copied = 0;
    for (const auto& [at, label] : labels_) {
      const auto number = numbers_.find(label);
      if (number == numbers_.end() && !function_.mentions.contains(std::string(label))) continue;
      text.append(listing_, copied, at - copied);
      text += (number == numbers_.end() ? std::string(label) : "$L" + std::to_string(number->second)) + ":\n";
      copied = at;
    }
    return text.append(listing_, copied);
  }

  Lexer& lexer_;
  std::string parameter_prefix_;
  PtxFunction& function_;
  std::set<std::string_view> registers_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
  std::vector<std::pair<std::size_t, std::string_view>> labels_;
  std::string listing_;
};

// Reads from after `.entry` or `.func` to the end of the declaration or definition.
void read_ptx_function(Lexer& lexer, PtxFunction function, PtxModule& module) {
  std::string name;
  while (!lexer.done() && lexer.peek() != "{") {
    if (lexer.peek() == "(") {
      lexer.skip_brackets();
      continue;
    }
    const std::string_view token = lexer.take();
    if (token == ".pragma") {
      while (!lexer.done() && lexer.take() != ";") continue;
    } else if (token == ";") {
      module.externals.insert(name);
      return;
    } else if (name.empty() && !token.starts_with('.')) {
      name = token;
    }
  }
  if (lexer.done()) return;
  function.body = lexer.offset();
  function.code = sha256(BodyReader(lexer, name, function).read());
  module.functions[name] = std::move(function);
}

}  // namespace

PtxModule read_ptx(std::string_view text) {
  PtxModule module;
  Lexer lexer(text, Lexer::Language::ptx);
  bool visible = false;  // the token before was `.visible` or `.weak`
  while (!lexer.done()) {
    const int line = lexer.line();
    const std::string_view token = lexer.take();
    if (token == ".version") {
      module.version = PtxVersion::parse(lexer.take());
    } else if (token == ".target") {
      module.target = Target::parse(lexer.take());
    } else if (token == ".alias") {
      module.externals.erase(std::string(lexer.take()));
    } else if (token == ".entry" || token == ".func") {
      read_ptx_function(lexer, {.kernel = token == ".entry", .visible = visible, .first_line = line}, module);
    }
    visible = token == ".visible" || token == ".weak";
  }
  std::erase_if(module.externals, [&](const std::string& name) { return module.functions.contains(name); });
  return module;
}

std::vector<std::string> ptx_listing(std::string_view text, const std::string& name, const PtxFunction& function) {
  Lexer lexer(text.substr(function.body, function.end - function.body), Lexer::Language::ptx);
  PtxFunction unused;
  const std::string listing = BodyReader(lexer, name, unused).read();
  const auto lines = split(listing, '\n');
  return {lines.begin(), lines.end()};
}

}  // namespace evidence
