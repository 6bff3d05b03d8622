// SHA-256.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace evidence {

struct Digest {
  std::array<unsigned char, 32> bytes{};

  // Takes exactly 64 lower-case hexadecimal digits.
  static std::optional<Digest> parse(std::string_view hex);
  [[nodiscard]] std::string hex() const;
  [[nodiscard]] std::string brief() const { return hex().substr(0, 12); }
  auto operator<=>(const Digest&) const = default;
};

class Hasher {
 public:
  Hasher();
  Hasher& raw(std::string_view bytes);
  // These three delimit what they add, so that two different sequences never give the same bytes.
  Hasher& text(std::string_view bytes);
  Hasher& number(std::uint64_t value);
  Hasher& digest(const Digest& value);
  Digest finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

Digest sha256(std::string_view bytes);
Digest sha256_file(const std::filesystem::path& path);

// Bytes with their digest. Copies share the bytes.
class Blob {
 public:
  Blob() : Blob(std::string()) {}
  explicit Blob(std::string bytes)
      : bytes_(std::make_shared<const std::string>(std::move(bytes))), digest_(sha256(*bytes_)) {}
  [[nodiscard]] const std::string& bytes() const { return *bytes_; }
  [[nodiscard]] const Digest& digest() const { return digest_; }

 private:
  std::shared_ptr<const std::string> bytes_;
  Digest digest_;
};

}  // namespace evidence
