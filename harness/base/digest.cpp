#include "base/digest.hpp"

#include <fcntl.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>

#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace evidence {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

const EVP_MD* algorithm() {
  static const EVP_MD* const fetched = [] {
    // No machine's openssl.cnf gets a say in what a digest is.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG | OPENSSL_INIT_NO_ATEXIT, nullptr);
    return EVP_MD_fetch(nullptr, "SHA256", nullptr);
  }();
  return fetched;
}

void expect_success(int status) {
  if (status != 1) throw Error(Exit::unchecked, "OpenSSL could not compute a SHA-256");
}

}  // namespace

std::optional<Digest> Digest::parse(std::string_view hex) {
  Digest digest;
  if (hex.size() != 2 * digest.bytes.size()) return std::nullopt;
  for (std::size_t i = 0; i < hex.size(); ++i) {
    const char c = hex[i];
    if ((c < '0' || c > '9') && (c < 'a' || c > 'f')) return std::nullopt;
    digest.bytes[i / 2] = static_cast<unsigned char>((digest.bytes[i / 2] << 4) | (c <= '9' ? c - '0' : c - 'a' + 10));
  }
  return digest;
}

std::string Digest::hex() const {
  std::string text(2 * bytes.size(), '0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    text[2 * i] = hex_digits[bytes[i] >> 4];
    text[(2 * i) + 1] = hex_digits[bytes[i] & 15];
  }
  return text;
}

Hasher::Hasher() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  expect_success(EVP_DigestInit_ex(context_.get(), algorithm(), nullptr));
}

Hasher& Hasher::raw(std::string_view bytes) {
  expect_success(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
  return *this;
}

Hasher& Hasher::text(std::string_view bytes) { return number(bytes.size()).raw(bytes); }

Hasher& Hasher::number(std::uint64_t value) {
  expect_success(EVP_DigestUpdate(context_.get(), &value, sizeof value));
  return *this;
}

Hasher& Hasher::digest(const Digest& value) {
  expect_success(EVP_DigestUpdate(context_.get(), value.bytes.data(), value.bytes.size()));
  return *this;
}

Digest Hasher::finish() {
  Digest result;
  expect_success(EVP_DigestFinal_ex(context_.get(), result.bytes.data(), nullptr));
  return result;
}

Digest sha256(std::string_view bytes) { return Hasher().raw(bytes).finish(); }

Digest sha256_file(const std::filesystem::path& path) {
  const File file(path, O_RDONLY);
  Hasher hasher;
  std::vector<char> buffer(std::size_t{1} << 17);
  while (const std::size_t size = file.read(buffer)) hasher.raw({buffer.data(), size});
  return hasher.finish();
}

}  // namespace evidence
