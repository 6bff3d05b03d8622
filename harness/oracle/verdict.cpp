#include "oracle/verdict.hpp"

#include <cstring>

#include "base/error.hpp"

namespace evidence {
namespace {

// "-9, 1.5 (0x3fc00000)".
std::string describe_words(const std::vector<Port>& ports, std::span<const Bits> words) {
  Strings values;
  for (const auto& [port, word] : std::views::zip(ports, words)) {
    const Type& type = *port.type;
    if (port.is_pointer) {
      values.push_back(fmt::format("byte {}", word));
    } else if (type.kind == Type::Kind::predicate) {
      values.push_back(std::to_string(word));
    } else {
      for (int i = 0; i < type.lanes; ++i) values.push_back(type.lane.describe(type.lane_of(word, i)));
    }
  }
  return some_of(values, 16);
}

// The blocks that have the case's inputs. A kernel with no inputs has no index either, so all its blocks do.
std::vector<Extent> blocks_of(const Program& program, const Launch& launch, const Case& given) {
  std::vector<Extent> blocks;
  const Extent extent = {program.inputs.empty() ? launch.grid[0] : 1, launch.grid[1], launch.grid[2]};
  for (std::size_t i = 0; i < volume_of(extent); ++i) {
    blocks.push_back(point_in(extent, i));
    blocks.back()[0] += given.block;
  }
  return blocks;
}

class Judge {
 public:
  Judge(const Program& program, const Launch& launch, bool hopper, const Case& given)
      : program_(program), launch_(launch), hopper_(hopper), given_(given), ports_(program.outputs.size()) {}

  ModelVerdict judge(const Observed& observed) {
    const bool has_own_elements = !program_.inputs.empty() && volume_of(launch_.block) == launch_.block[0] &&
                                  volume_of(launch_.grid) == launch_.grid[0];
    ModelVerdict verdict = has_own_elements ? judge_threads(observed) : judge_shared_elements(observed);
    const std::vector<Value>& values = predictions_.begin()->second.outputs;
    for (std::size_t i = 0; i < values.size() && verdict.known_outputs.size() < ports_; ++i) {
      if (values[i].open != program_.outputs[i % ports_].type->mask()) verdict.known_outputs.insert(i % ports_);
    }
    return verdict;
  }

 private:
  const Prediction& prediction(const Extent& block, std::size_t choice) {
    auto found = predictions_.find({block, choice});
    if (found == predictions_.end()) {
      auto made =
          predict(program_, {.launch = launch_, .block_index = block, .hopper = hopper_, .choice = choice}, given_);
      if (!made) throw Error(Exit::unchecked, "on some inputs, it does what the manual forbids");
      found = predictions_.emplace(std::pair(block, choice), std::move(*made)).first;
    }
    return found->second;
  }

  [[nodiscard]] bool promises_something(const Prediction& predicted, std::size_t thread) const {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, ports_), [&](std::size_t k) {
      return predicted.outputs[(thread * ports_) + k].open != program_.outputs[k].type->mask();
    });
  }

  [[nodiscard]] std::string inputs_text(std::size_t element) const {
    const std::size_t count = program_.inputs.size();
    return describe_words(program_.inputs, std::span(given_.inputs).subspan(element * count, count));
  }

  [[nodiscard]] std::string mismatch_text(const Prediction& predicted, std::size_t thread,
                                          const Observed& observed) const {
    const auto got = std::span(observed.outputs).subspan(thread * ports_, ports_);
    std::vector<Bits> right;
    for (std::size_t k = 0; k < ports_; ++k)
      right.push_back(got[k] ^ predicted.outputs[(thread * ports_) + k].disagreement(got[k]));
    return fmt::format("({}) gave {}, not {}", inputs_text(thread), describe_words(program_.outputs, got),
                       describe_words(program_.outputs, right));
  }

  // One bit for each part of a vector or packed atomic that has a wrong byte. Each part may have its own order.
  [[nodiscard]] Bits wrong_parts(Bits wrong_bits, std::size_t offset) const {
    if (wrong_bits == 0) return 0;
    const std::size_t part_bytes = program_.most(&Semantics::atomic_bytes);
    if (part_bytes == 0) return 1;
    Bits parts = 0;
    for (; wrong_bits != 0; wrong_bits >>= 8, ++offset) {
      if ((wrong_bits & 0xff) != 0) parts |= Bits{1} << (offset % program_.most(&Semantics::access_bytes) / part_bytes);
    }
    return parts;
  }

  struct Comparison {
    std::vector<Bits> parts;  // by the first of each set of rivals
    std::map<std::size_t, std::string> texts;
    std::vector<bool> is_judged;
  };

  [[nodiscard]] Comparison compare(const Prediction& predicted, const Observed& observed) const {
    constexpr std::size_t word_bytes = sizeof(Bits);
    const std::size_t threads = launch_.block[0];
    Comparison comparison{.parts = std::vector<Bits>(threads), .is_judged = std::vector<bool>(threads)};
    for (std::size_t thread = 0; thread < threads; ++thread) {
      comparison.is_judged[thread] = promises_something(predicted, thread);
      Bits parts = 0;
      for (std::size_t k = 0, offset = 0; k < ports_; offset += program_.outputs[k++].type->width() / 8)
        parts |= wrong_parts(
            predicted.outputs[(thread * ports_) + k].disagreement(observed.outputs[(thread * ports_) + k]), offset);
      comparison.parts[predicted.rivals[thread]] |= parts;
      if (parts != 0)
        comparison.texts.try_emplace(predicted.rivals[thread], mismatch_text(predicted, thread, observed));
    }
    for (std::size_t cell = 0; cell < observed.memory.size(); cell += word_bytes) {
      Bits got = 0;
      std::memcpy(&got, &observed.memory[cell], word_bytes);
      const Bits wrong = predicted.memory.peek(cell, word_bytes).disagreement(got);
      // A byte that nobody should have written counts against thread 0.
      const auto owner = static_cast<std::size_t>(std::max<Agent>(predicted.memory.owner_of(cell), 0));
      if (predicted.memory.owner_of(cell) != nobody && predicted.memory.peek(cell, 1).open == 0)
        comparison.is_judged[owner] = true;
      if (wrong == 0) continue;
      comparison.parts[predicted.rivals[owner]] |= wrong_parts(wrong, cell);
      Bits before = 0;
      std::memcpy(&before, &given_.memory[cell], word_bytes);
      comparison.texts.try_emplace(predicted.rivals[owner],
                                   fmt::format("({}) turned the 8 bytes at {} from {:#x} into {:#x}, not {:#x}",
                                               inputs_text(owner), cell, before, got, got ^ wrong));
    }
    return comparison;
  }

  ModelVerdict judge_threads(const Observed& observed) {
    const Extent block = {given_.block, 0, 0};
    const Prediction& first = prediction(block, 0);
    Comparison left = compare(first, observed);
    const auto is_wrong = [](Bits parts) { return parts != 0; };
    for (std::size_t choice = 1;
         choice < program_.most(&Semantics::choices) && std::ranges::any_of(left.parts, is_wrong); ++choice) {
      const Comparison other = compare(prediction(block, choice), observed);
      std::ranges::transform(left.parts, other.parts, left.parts.begin(), std::bit_and());
    }
    ModelVerdict verdict;
    for (std::size_t thread = 0; thread < left.parts.size(); ++thread) {
      if (left.is_judged[thread] || left.is_judged[first.rivals[thread]]) ++verdict.judged;
      if (left.parts[thread] == 0 || verdict.wrong++ > 0) continue;
      verdict.example = left.texts.at(thread);
      if (!program_.is_solitary()) verdict.example += fmt::format(", in thread {} of block {}", thread, given_.block);
      if (const auto rivals = std::ranges::count(first.rivals, thread); rivals > 1)
        verdict.example += fmt::format("; no order of the {} threads that contend there explains it", rivals);
    }
    return verdict;
  }

  // Several threads store to one element, so each word must be that of one of them.
  ModelVerdict judge_shared_elements(const Observed& observed) {
    const std::size_t elements = observed.outputs.size() / std::max<std::size_t>(ports_, 1);
    const std::vector<Extent> blocks = blocks_of(program_, launch_, given_);
    std::vector<bool> fits(observed.outputs.size());
    for (std::size_t i = 0;
         i < blocks.size() * program_.most(&Semantics::choices) && std::ranges::contains(fits, false); ++i) {
      for (const auto& [at, value] :
           std::views::enumerate(prediction(blocks[i % blocks.size()], i / blocks.size()).outputs)) {
        const std::size_t word = at % fits.size();
        fits[word] = fits[word] || value.disagreement(observed.outputs[word]) == 0;
      }
    }
    ModelVerdict verdict{.judged = elements};
    for (std::size_t word = 0; word < fits.size(); ++word) {
      if (fits[word] || verdict.wrong++ > 0) continue;
      verdict.example = fmt::format("{} or any other thread's value, with a grid of {} and blocks of {}",
                                    mismatch_text(prediction(blocks.front(), 0), word / ports_, observed),
                                    fmt::join(launch_.grid, "x"), fmt::join(launch_.block, "x"));
    }
    return verdict;
  }

  const Program& program_;
  const Launch& launch_;
  bool hopper_;
  const Case& given_;
  std::size_t ports_;
  std::map<std::pair<Extent, std::size_t>, Prediction> predictions_;
};

}  // namespace

void ModelVerdict::merge(const ModelVerdict& other) {
  if (wrong == 0) example = other.example;
  judged += other.judged;
  known_outputs.insert(other.known_outputs.begin(), other.known_outputs.end());
  wrong += other.wrong;
}

bool is_legal(const Program& program, const Launch& launch, const Case& given) {
  return std::ranges::all_of(blocks_of(program, launch, given), [&](const Extent& block) {
    return predict(program, {.launch = launch, .block_index = block}, given).has_value();
  });
}

std::vector<ModelVerdict> judge_case(const Program& program, const Launch& launch, bool hopper, const Case& given,
                                     std::span<const Observed> builds) {
  Judge judge(program, launch, hopper, given);
  std::vector<ModelVerdict> verdicts;
  for (const Observed& observed : builds) verdicts.push_back(judge.judge(observed));
  return verdicts;
}

}  // namespace evidence
