#include "code/lexer.hpp"

#include <algorithm>

namespace evidence {

bool Lexer::in_word(char c) const {
  if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z')) return true;
  if (c == '_' || c == '.' || c == '$' || c == '%') return true;
  return language_ == Language::llvm && (c == '@' || c == '!' || c == '#' || c == '-');
}

void Lexer::skip_past(std::string_view closer) {
  const std::size_t found = text_.find(closer, end_);
  const std::size_t stop = found == std::string_view::npos ? text_.size() : found + closer.size();
  line_ += static_cast<int>(std::ranges::count(text_.substr(end_, stop - end_), '\n'));
  end_ = stop;
}

void Lexer::skip_blanks() {
  while (end_ < text_.size()) {
    const char c = text_[end_];
    if (c == ' ' || c == '\t' || c == '\n' || c == '\r') {
      line_ += c == '\n' ? 1 : 0;
      ++end_;
    } else if (language_ == Language::llvm ? c == ';' : c == '/' && text_.substr(end_).starts_with("//")) {
      skip_past("\n");
    } else if (c == '/' && text_.substr(end_).starts_with("/*")) {
      end_ += 2;
      skip_past("*/");
    } else {
      return;
    }
  }
}

void Lexer::scan_string() {
  for (++end_; end_ < text_.size() && text_[end_] != '"'; ++end_) {
    if (language_ == Language::ptx && text_[end_] == '\\') ++end_;  // LLVM spells a quote \22
  }
  end_ = std::min(end_ + 1, text_.size());
}

void Lexer::advance() {
  skip_blanks();
  const std::size_t begin = end_;
  while (end_ < text_.size()) {
    if (in_word(text_[end_])) {
      ++end_;
    } else if (end_ > begin && text_[end_] == ':' && text_.substr(end_).starts_with("::")) {
      end_ += 2;  // shared::cta
    } else {
      break;
    }
  }
  const bool sigil = end_ == begin + 1 && (text_[begin] == '@' || text_[begin] == '%' || text_[begin] == '!');
  if (end_ < text_.size() && text_[end_] == '"' && (end_ == begin || sigil)) {
    scan_string();
  } else if (end_ == begin && end_ < text_.size()) {
    ++end_;
  }
  token_ = text_.substr(begin, end_ - begin);
}

std::string_view Lexer::take() {
  const std::string_view token = token_;
  advance();
  return token;
}

bool Lexer::take_if(std::string_view token) {
  if (token_ != token) return false;
  advance();
  return true;
}

void Lexer::skip_brackets() {
  for (std::size_t depth = 0; !done();) {
    const std::string_view token = take();
    if (token.size() == 1 && std::string_view("({[<").contains(token[0])) ++depth;
    if (token.size() == 1 && depth > 0 && std::string_view(")}]>").contains(token[0])) --depth;
    if (depth == 0) return;
  }
}

}  // namespace evidence
