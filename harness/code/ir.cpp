#include "code/ir.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "code/lexer.hpp"

namespace evidence {
namespace {

// `@name` or `@"na\6De"` as the name.
std::string global_name(std::string_view token) {
  token.remove_prefix(1);
  if (token.size() < 2 || !token.starts_with('"')) return std::string(token);
  token = token.substr(1, token.size() - 2);
  std::string name;
  for (std::size_t i = 0; i < token.size(); ++i) {
    const auto code = token[i] == '\\' ? parse_count(token.substr(i + 1, 2), 16) : std::nullopt;
    name += code ? static_cast<char>(*code) : token[i];
    if (code) i += 2;
  }
  return name;
}

bool starts_type(std::string_view token) {
  constexpr std::array<std::string_view, 13> words = {"void",     "half",  "bfloat", "float", "double", "fp128", "ptr",
                                                      "metadata", "token", "...",    "{",     "<",      "["};
  return std::ranges::contains(words, token) || token.starts_with('%') ||
         (token.starts_with('i') && parse_count(token.substr(1)));
}

// Whether LLVM may drop a symbol of this linkage when nothing uses it.
bool is_droppable_linkage(std::string_view word) {
  return word == "internal" || word == "private" || word == "available_externally" || word.starts_with("linkonce");
}

void note_linkage(std::string_view word, Symbol& symbol) {
  if (is_droppable_linkage(word)) symbol.exported = false;
  if (word == "internal" || word == "private") symbol.visible = false;
  if (word.starts_with("linkonce") || word.starts_with("weak") || word == "available_externally" || word == "common")
    symbol.weak = true;
}

class IrReader {
 public:
  explicit IrReader(std::string_view text) : text_(text), lexer_(text, Lexer::Language::llvm) {}

  IrModule read() {
    while (!lexer_.done()) {
      const std::string_view token = take();
      if (token == "define" || token == "declare") {
        read_function(token == "define");
      } else if (token == "triple" && lexer_.take_if("=")) {
        module_.triple = replace_all(take(), "\"", "");
      } else if (token == "attributes") {
        read_attributes();
      } else if (token == "@llvm.used" && lexer_.take_if("=")) {
        read_used();
      } else if (token.starts_with('@') && lexer_.peek() == "=") {
        read_global(global_name(token));
      } else if (token == "emissionKind" && lexer_.take_if(":")) {
        module_.line_tables = module_.line_tables || lexer_.peek() == "LineTablesOnly";
        module_.full_debug = module_.full_debug || lexer_.peek() == "FullDebug";
      } else if (token == "!nvvmir.version") {
        module_.nvvm_version = true;
      } else if (token == "!" && lexer_.peek() == "{") {
        read_metadata();
      }
    }
    for (auto& [name, symbol] : module_.symbols) {
      if (symbol.is_function() && annotated_.contains(name)) symbol.kind = Symbol::Kind::kernel;
      symbol.address_taken = addresses_.contains(name);
      for (std::string& group : symbol.directives) group = groups_[group];
    }
    return std::move(module_);
  }

  std::vector<IntrinsicCall> read_calls() {
    std::vector<IntrinsicCall> calls;
    std::set<std::string_view> seen;
    while (!lexer_.done()) {
      if (take() != "call") continue;
      while (!lexer_.done() && !starts_type(lexer_.peek())) skip_word();
      const std::string result = written_type();
      if (!lexer_.peek().starts_with("@llvm.") || !seen.insert(lexer_.peek()).second) continue;
      // A call may spell the function's whole type.
      calls.push_back(
          {.name = global_name(take()),
           .result = result.ends_with(')') && result.contains(" (") ? result.substr(0, result.find(" (")) : result});
      for (lexer_.take_if("("); !lexer_.done() && !lexer_.take_if(")"); lexer_.take_if(","))
        calls.back().arguments.push_back(read_argument());
    }
    return calls;
  }

 private:
  std::string written_type() {
    const std::size_t begin = lexer_.offset();
    if (!lexer_.done()) read_type();
    return std::string(trim(text_.substr(begin, lexer_.offset() - begin)));
  }

  IntrinsicCall::Argument read_argument() {
    IntrinsicCall::Argument argument{.type = written_type()};
    std::string_view value;
    while (!lexer_.done() && lexer_.peek() != "," && lexer_.peek() != ")") {
      value = lexer_.peek();
      if (std::string_view("({[<").contains(value[0])) {
        lexer_.skip_brackets();
      } else {
        take();
      }
    }
    const bool number = parse_count(value.substr(value.starts_with('-') ? 1 : 0)).has_value();
    if (argument.type.starts_with('i') && (number || value == "true" || value == "false")) argument.integer = value;
    return argument;
  }

  std::string_view take() {
    module_.opaque_pointers = module_.opaque_pointers || lexer_.peek() == "ptr";
    return lexer_.take();
  }

  // The brackets at the lexer, with the spacing made regular.
  std::string take_brackets() {
    const std::size_t begin = lexer_.offset();
    lexer_.skip_brackets();
    std::string text;
    for (Lexer inner(text_.substr(begin, lexer_.offset() - begin), Lexer::Language::llvm); !inner.done();) {
      const std::string_view token = inner.take();
      const bool tight = text.empty() || std::string_view("({[<").contains(text.back()) ||
                         std::string_view(",)}]>*").contains(token[0]);
      text.append(tight ? "" : " ").append(token);
    }
    return text;
  }

  std::string read_type() {
    std::string type = std::string_view("{<[").contains(lexer_.peek()[0]) ? take_brackets() : std::string(take());
    std::string space;
    while (true) {
      if (lexer_.take_if("addrspace")) {
        space = " addrspace" + take_brackets();
      } else if (lexer_.peek() == "(") {
        lexer_.skip_brackets();  // of a pointer to a function
      } else if (lexer_.take_if("*")) {
        type = "ptr" + std::exchange(space, "");
      } else {
        return replace_all(type + space, " addrspace(0)", "");
      }
    }
  }

  // Skips one attribute or other word, with its arguments.
  void skip_word() {
    take();
    if (lexer_.peek() == "(") lexer_.skip_brackets();
  }

  Strings read_parameters() {
    Strings types;
    bool typed = false;
    lexer_.take_if("(");
    while (!lexer_.done() && !lexer_.take_if(")")) {
      if (lexer_.take_if(",")) {
        typed = false;
      } else if (!typed && starts_type(lexer_.peek())) {
        types.push_back(read_type());
        typed = true;
      } else {
        skip_word();
      }
    }
    return types;
  }

  void read_function(bool defined) {
    Symbol function{.defined = defined, .visible = true, .exported = true};
    std::string result;
    while (!lexer_.done() && !lexer_.peek().starts_with('@')) {
      const std::string_view word = lexer_.peek();
      if (starts_type(word)) {
        result = read_type();
        continue;
      }
      skip_word();
      if (word == "ptx_kernel" || (word == "cc" && lexer_.peek() == "71")) function.kind = Symbol::Kind::kernel;
      note_linkage(word, function);
    }
    if (lexer_.done()) return;
    const std::string name = global_name(take());
    function.signature = fmt::format("{}({})", result, fmt::join(read_parameters(), ", "));
    while (lexer_.peek().ends_with("unnamed_addr")) take();
    if (lexer_.peek().starts_with('#')) function.directives.emplace_back(take());
    if (defined) read_body(function);
    module_.symbols[name] = std::move(function);
  }

  // A variable or an alias. It ends with the line on which its brackets are closed.
  void read_global(const std::string& name) {
    Symbol global{.kind = Symbol::Kind::data, .defined = true, .visible = true, .exported = true};
    int depth = 0;
    for (int line = lexer_.line(); !lexer_.done() && (depth > 0 || lexer_.line() == line);) {
      line = lexer_.line();
      const std::string_view token = take();
      if (token == "alias") global.kind = Symbol::Kind::alias;
      note_linkage(token, global);
      if (token == "external") global.defined = false;
      // Shared memory that is declared and not defined gets its size at the launch.
      if (token == "addrspace" && text_.substr(lexer_.offset()).starts_with("(3)")) global.defined = true;
      if (token.starts_with('@')) global.mentions.insert(global_name(token));
      if (token.size() == 1 && std::string_view("({[").contains(token[0])) ++depth;
      if (token.size() == 1 && std::string_view(")}]").contains(token[0])) --depth;
    }
    if (name.starts_with("llvm.")) return;
    if (global.kind == Symbol::Kind::data) addresses_.insert(global.mentions.begin(), global.mentions.end());
    module_.symbols[name] = std::move(global);
  }

  void read_body(Symbol& function) {
    while (!lexer_.done() && lexer_.peek() != "{") take();
    function.body = function.end = lexer_.offset();
    for (int depth = 0; !lexer_.done();) {
      function.end = lexer_.offset() + 1;
      const std::string_view token = take();
      const bool called = lexer_.peek() == "(";
      if (token.starts_with('@')) function.mentions.insert(global_name(token));
      if (token.starts_with('@') && !called) addresses_.insert(global_name(token));
      if (token.starts_with('%') && called) function.calls_indirectly = true;
      if (token == "{") ++depth;
      if (token == "}" && --depth == 0) return;
    }
  }

  void read_attributes() {
    const std::string group(take());
    if (!lexer_.take_if("=") || lexer_.peek() != "{") return;
    const std::size_t begin = lexer_.offset() + 1;
    lexer_.skip_brackets();
    const std::string_view inside = text_.substr(begin, lexer_.offset() - begin);
    groups_[group] = trim(inside.substr(0, inside.rfind('}')));
  }

  void read_used() {
    while (!lexer_.done() && lexer_.peek() != "[") take();
    lexer_.skip_brackets();  // the array's type
    if (!lexer_.take_if("[")) return;
    for (int depth = 1; !lexer_.done() && depth > 0;) {
      const std::string_view token = take();
      if (token == "[") ++depth;
      if (token == "]") --depth;
      if (token.starts_with('@')) module_.used.insert(global_name(token));
    }
  }

  // !{<type> @function, !"kernel", i32 1}
  void read_metadata() {
    std::string subject;
    for (int depth = 0; !lexer_.done();) {
      const std::string_view token = take();
      if (token.starts_with('@') && subject.empty()) subject = global_name(token);
      if (token == "!\"kernel\"" && lexer_.take_if(",") && lexer_.take_if("i32") && !lexer_.take_if("0")) {
        annotated_.insert(subject);
      }
      if (token == "!\"nvvm-reflect-ftz\"" && lexer_.take_if(",") && lexer_.take_if("i32")) {
        module_.reflect_ftz = static_cast<int>(parse_count(take()).value_or(0));
      }
      if (token == "{") ++depth;
      if (token == "}" && --depth == 0) return;
    }
  }

  std::string_view text_;
  Lexer lexer_;
  IrModule module_;
  std::set<std::string> annotated_;
  std::set<std::string> addresses_;  // the globals that are named other than as the target of a call
  std::map<std::string, std::string> groups_;
};

}  // namespace

std::vector<IntrinsicCall> read_intrinsic_calls(std::string_view text) { return IrReader(text).read_calls(); }

IrModule read_ir(std::string_view text) { return IrReader(text).read(); }

bool needs_long_layout(const Release& cuda) { return !cuda.empty() && cuda < Release{12, 8}; }

std::string nvptx_target_lines(bool long_layout) {
  constexpr std::string_view brief = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64";
  constexpr std::string_view spelt_out =
      "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-"
      "v64:64:64-v128:128:128-n16:32:64";
  return fmt::format("target datalayout = \"{}\"\ntarget triple = \"nvptx64-nvidia-cuda\"\n",
                     long_layout ? spelt_out : brief);
}

}  // namespace evidence
