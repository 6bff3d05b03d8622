#include "gpu/example_trial.hpp"

#include <cstring>
#include <ranges>

#include "code/declaration.hpp"
#include "gpu/sweep.hpp"

namespace evidence {
namespace {

std::size_t lane_bytes(const ExampleArray& array) { return static_cast<std::size_t>(array.format.width) / 8; }

std::optional<std::string> try_example(Driver& driver, const Example& example, void* kernel) {
  using enum ExampleArray::Role;
  const std::string fence(1024, static_cast<char>(poison));  // after each array
  std::vector<DeviceAddress> addresses;
  for (const ExampleArray& array : example.arrays)
    addresses.push_back(driver.buffer(addresses.size(), (array.lanes.size() * lane_bytes(array)) + fence.size()));
  std::vector<std::uint64_t> parameters;
  for (const auto& [array, address] : std::views::zip(example.arrays, addresses)) {
    std::string bytes;
    for (const Bits lane : array.lanes) {
      const Bits word = array.role == pointers ? addresses.at(lane) : lane;
      bytes.append(reinterpret_cast<const char*>(&word), lane_bytes(array));
    }
    driver.upload(address, bytes + fence);
    if (array.role != pointee) parameters.push_back(array.role == value ? array.lanes.front() : address);
  }
  driver.run([&] { driver.launch(kernel, example.launch, parameters); });
  for (std::size_t k = 0; k < example.arrays.size(); ++k) {
    const ExampleArray& array = example.arrays[k];
    if (driver.download(addresses[k] + (array.lanes.size() * lane_bytes(array)), fence.size()) != fence)
      return fmt::format("the example {} wrote past the end of array {}", example.text, k + 1);
    const std::string bytes =
        array.expected.empty() ? "" : driver.download(addresses[k], array.expected.size() * lane_bytes(array));
    for (const auto& [i, right] : std::views::enumerate(array.expected)) {
      Bits got = 0;
      std::memcpy(&got, &bytes[i * lane_bytes(array)], lane_bytes(array));
      if (!right || got == right->bits || (right->is_any_nan && array.format.is_nan(got))) continue;
      return fmt::format("the example {} gave {}, not {}, as value {} of array {}", example.text,
                         array.format.describe(got), array.format.describe(right->bits), i + 1, k + 1);
    }
  }
  return std::nullopt;
}

bool expects_a_change(const Example& example) {
  for (const ExampleArray& array : example.arrays) {
    for (const auto& [before, right] : std::views::zip(array.lanes, array.expected)) {
      if (right && before != right->bits && !(right->is_any_nan && array.format.is_nan(before))) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<std::string> try_examples(Driver& driver, const Probe& probe, void* kernel) {
  for (const Example& example : probe.examples) {
    if (auto failure = try_example(driver, example, kernel)) return failure;
  }
  return std::nullopt;
}

void check_own_examples(const Family& family, const Probe& probe, const Symbol& kernel) {
  if (std::ranges::none_of(probe.examples, expects_a_change))
    throw Error(Exit::usage,
                "{}:{}: the examples of {} expect only what their buffers hold already, so a kernel that does nothing "
                "would pass; fill the output with other values",
                family.file, probe.line, probe.symbol);
  std::vector<std::size_t> declared;
  for (const std::string& directive : kernel.directives) {
    if (directive.starts_with(".param")) declared.push_back(parse_declaration(directive).value_or(Declaration()).bytes);
  }
  for (const Example& example : probe.examples) {
    std::vector<std::size_t> given;
    for (const ExampleArray& array : example.arrays) {
      if (array.role != ExampleArray::Role::pointee)
        given.push_back(array.role == ExampleArray::Role::value ? lane_bytes(array) : sizeof(DeviceAddress));
    }
    if (given != declared) {
      throw Error(Exit::usage, "{}:{}: the parameters of {} have {} bytes, and those of the example {} have {}",
                  family.file, probe.line, probe.symbol, declared, example.text, given);
    }
  }
}

}  // namespace evidence
