// Tokens of PTX and of LLVM IR, without comments.
#pragma once

#include <cstdint>
#include <string_view>

namespace evidence {

// A token is a word, a string with its quotes, or one other character. At the end of the text it is empty.
class Lexer {
 public:
  enum class Language : std::uint8_t { ptx, llvm };
  Lexer(std::string_view text, Language language) : text_(text), language_(language) { advance(); }

  [[nodiscard]] std::string_view peek() const { return token_; }
  [[nodiscard]] bool done() const { return token_.empty(); }
  // Where the token that peek() gives begins.
  [[nodiscard]] std::size_t offset() const { return end_ - token_.size(); }
  [[nodiscard]] int line() const { return line_; }

  std::string_view take();
  bool take_if(std::string_view token);
  // Skips an opening bracket of any kind and all up to its partner.
  void skip_brackets();

 private:
  void advance();
  void skip_blanks();
  void skip_past(std::string_view closer);
  void scan_string();
  [[nodiscard]] bool in_word(char c) const;

  std::string_view text_;
  Language language_;
  std::string_view token_;
  std::size_t end_ = 0;
  int line_ = 1;
};

}  // namespace evidence
