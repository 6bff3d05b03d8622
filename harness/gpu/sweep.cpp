#include "gpu/sweep.hpp"

#include <algorithm>
#include <cstring>

#include "gpu/checker.hpp"

namespace evidence {
namespace {

void read_sifted(const std::string& bytes, std::size_t output, Sweep& result) {
  constexpr Bits input_mask = 0xffff'ffff;
  std::vector<Bits> words(bytes.size() / sizeof(Bits));
  std::memcpy(words.data(), bytes.data(), bytes.size());
  if (words[sifted::checked] != result.inputs)
    throw Error(Exit::unchecked, "the device checked {} of {} inputs", words[sifted::checked], result.inputs);
  words.push_back(words[sifted::worst_doubted]);
  for (const Bits mark : std::span(words).subspan(sifted::worst)) {
    if (mark != 0) result.worst.push_back(~mark & input_mask);
  }
  if (words[sifted::doubted] > sifted::capacity) {
    result.overflowed = true;
    return;
  }
  const auto list = std::span(words).subspan(sifted::list, words[sifted::doubted]);
  std::ranges::sort(list);
  for (const Bits entry : list)
    result.doubts.push_back({.output = output, .input = entry & input_mask, .result = entry >> 32});
}

}  // namespace

Sweep sweep(Driver& driver, const Probe& probe, void* checker, void* kernel, void* peer) {
  const Signature& signature = probe.signature.value();
  const Column input(signature.inputs().front());
  const Columns outputs = columns_for(signature.outputs());
  Sweep result{.inputs = std::uint64_t{1} << input.format.width};
  const std::size_t part = std::min<std::size_t>(result.inputs, 1 << 26);
  const std::size_t sifted_bytes =
      (sifted::worst + (probe.oracle ? probe.oracle->bounds.size() + 1 : 0)) * sizeof(Bits);

  std::size_t slot = 0;
  const DeviceAddress inputs = driver.buffer(slot++, part * input.element_bytes());
  std::vector<DeviceAddress> ours;
  std::vector<DeviceAddress> theirs;
  std::vector<DeviceAddress> words;
  std::vector<void*> checks;
  for (std::size_t k = 0; k < outputs.size(); ++k) {
    ours.push_back(driver.buffer(slot++, part * outputs[k].element_bytes()));
    theirs.push_back(driver.buffer(slot++, peer == nullptr ? 1 : part * outputs[k].element_bytes()));
    words.push_back(driver.buffer(slot++, sifted_bytes));
    driver.fill(words.back(), 0, sifted_bytes);
    checks.push_back(driver.kernel(checker, check_kernel(probe, k)));
  }
  const auto compute = [&](void* function, std::vector<DeviceAddress> arrays, unsigned char filler) {
    for (std::size_t k = 0; k < outputs.size(); ++k) driver.fill(arrays[k], filler, part * outputs[k].element_bytes());
    arrays.push_back(inputs);
    driver.launch(function, part, std::move(arrays));
  };
  void* const fill = driver.kernel(checker, fmt::format("fill_f{}", input.format.width));
  driver.run([&] {
    for (std::uint64_t first = 0; first < result.inputs; first += part) {
      driver.launch(fill, part, {first, inputs});
      compute(kernel, ours, poison);
      if (peer != nullptr) compute(peer, theirs, peer_poison);
      for (std::size_t k = 0; k < outputs.size(); ++k)
        driver.launch(checks[k], std::min<std::size_t>(part, 1 << 20), {first, part, ours[k], theirs[k], words[k]});
    }
  });
  for (std::size_t k = 0; k < outputs.size(); ++k) read_sifted(driver.download(words[k], sifted_bytes), k, result);
  return result;
}

}  // namespace evidence
