// The identification block that opens LLVM bitcode.
#include "base/text.hpp"
#include "code/ir.hpp"

namespace evidence {
namespace {

class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  // Past the end, every bit is zero.
  unsigned fixed(unsigned width) {
    unsigned value = 0;
    for (unsigned i = 0; i < width; ++i, ++bit_) {
      if (bit_ / 8 < bytes_.size()) value |= ((static_cast<unsigned char>(bytes_[bit_ / 8]) >> (bit_ % 8)) & 1U) << i;
    }
    return value;
  }

  unsigned variable(unsigned width) {
    const unsigned more = 1U << (width - 1);
    unsigned value = 0;
    for (unsigned shift = 0; shift < 24; shift += width - 1) {
      const unsigned chunk = fixed(width);
      value |= (chunk & (more - 1)) << shift;
      if ((chunk & more) == 0) break;
    }
    return value;
  }

 private:
  std::string_view bytes_;
  std::size_t bit_ = 0;
};

}  // namespace

std::optional<int> bitcode_producer(std::string_view bytes) {
  // The magic number, then the start of block 13 with 5-bit codes, then the block's length.
  if (bytes.size() < 12 || !bytes.starts_with("BC\xC0\xDE\x35\x14")) return std::nullopt;
  BitReader bits(bytes.substr(12));
  // An abbreviation [literal 1, array, char6] comes first, and then the producer's name, written with it if it fits.
  bits.fixed(5 + 5 + 9 + 4 + 4);
  const bool abbreviated = bits.fixed(5) == 4;
  if (!abbreviated) bits.variable(6);
  constexpr std::string_view char6 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";
  std::string producer(std::min(bits.variable(6), 16U), ' ');
  for (char& c : producer) c = abbreviated ? char6[bits.fixed(6)] : static_cast<char>(bits.variable(6));
  if (!producer.starts_with("LLVM")) return std::nullopt;
  return parse_count(producer.substr(4, producer.find('.') - 4)).transform([](auto major) {
    return static_cast<int>(major);
  });
}

}  // namespace evidence
