#include "gpu/trial.hpp"

#include <algorithm>

#include "gpu/checker.hpp"
#include "gpu/judge.hpp"
#include "gpu/samples.hpp"
#include "gpu/sweep.hpp"
#include "gpu/worst_errors.hpp"

namespace evidence {
namespace {

struct Build {
  std::size_t capture = 0;
  std::string name;
  void* kernel = nullptr;
  std::vector<Sweep> sweeps;
  std::size_t first_doubt = 0;  // the position of its first sweep's doubts among the inputs
};

// Kernels have no bounds check, so the last element is repeated to fill a block.
Columns run_kernel(Driver& driver, const Probe& probe, void* kernel, const Columns& inputs, unsigned char filler) {
  const std::size_t count = inputs.front().size();
  const std::size_t threads = (count + Driver::block_size - 1) / Driver::block_size * Driver::block_size;
  Columns outputs = columns_for(probe.signature.value().outputs());
  std::vector<DeviceAddress> arrays;
  for (const Column& column : outputs) {
    arrays.push_back(driver.buffer(arrays.size(), threads * column.element_bytes()));
    driver.fill(arrays.back(), filler, threads * column.element_bytes());
  }
  for (const Column& column : inputs) {
    arrays.push_back(driver.buffer(arrays.size(), threads * column.element_bytes()));
    std::string padding;
    for (std::size_t i = count; i < threads; ++i)
      padding.append(column.bytes, column.bytes.size() - column.element_bytes());
    driver.upload(arrays.back(), column.bytes);
    if (!padding.empty()) driver.upload(arrays.back() + column.bytes.size(), padding);
  }
  driver.run([&] { driver.launch(kernel, threads, arrays); });
  for (std::size_t k = 0; k < outputs.size(); ++k)
    outputs[k].bytes = driver.download(arrays[k], count * outputs[k].element_bytes());
  return outputs;
}

// What the device doubted, and its worst cases, join the inputs that the host judges.
void sweep_builds(Driver& driver, const Probe& probe, void* checker, std::vector<Build>& builds,
                  const std::vector<Build>& peers, Column& inputs) {
  for (Build& build : builds) {
    if (probe.oracle) build.sweeps.push_back(sweep(driver, probe, checker, build.kernel, nullptr));
    for (const Build& peer : peers) build.sweeps.push_back(sweep(driver, probe, checker, build.kernel, peer.kernel));
    build.first_doubt = inputs.size();
    for (const Sweep& swept : build.sweeps) {
      for (const Doubt& doubt : swept.doubts) inputs.push(doubt.input);
      for (const Bits input : swept.worst) inputs.push(input);
    }
  }
}

std::vector<Tally> judge_builds(Driver& driver, const Probe& probe, const std::vector<Build>& builds,
                                const std::vector<Build>& peers, const Columns& inputs, const Workers& workers) {
  std::vector<Columns> outputs;
  outputs.reserve(builds.size());
  for (const Build& build : builds) outputs.push_back(run_kernel(driver, probe, build.kernel, inputs, poison));
  if (probe.oracle) {
    // The host judges the very result that the device doubted, even if a second run gives another.
    for (std::size_t i = 0; i < builds.size() && is_swept(probe); ++i) {
      std::size_t position = builds[i].first_doubt;
      for (const Doubt& doubt : builds[i].sweeps.front().doubts) outputs[i][doubt.output].set(position++, doubt.result);
    }
    return judge_outputs(*probe.oracle, inputs, outputs, workers);
  }
  std::vector<Tally> tallies(builds.size());
  for (const Build& peer : peers) {
    const Columns expected = run_kernel(driver, probe, peer.kernel, inputs, peer_poison);
    for (std::size_t i = 0; i < builds.size(); ++i)
      tallies[i].merge(compare_outputs(inputs, outputs[i], expected, peer.name));
  }
  return tallies;
}

// The row of one capture, from the tallies of its builds.
RunRow conclude_trial(const Probe& probe, std::size_t capture, const std::vector<Build>& builds,
                      const std::vector<Tally>& tallies, std::size_t samples) {
  RunRow row{.outcome = RunOutcome::passed, .check = check_of(probe), .inputs = samples, .exhaustive = is_swept(probe)};
  const auto conclude = [&](RunOutcome outcome, std::string reason) {
    row.outcome = outcome;
    row.reason = std::move(reason);
  };
  Tally all;
  for (std::size_t i = 0; i < builds.size(); ++i) {
    if (builds[i].capture != capture) continue;
    if (tallies[i].excess > all.excess)
      conclude(RunOutcome::wrong, fmt::format("from {}, {}", builds[i].name, tallies[i].example));
    all.merge(tallies[i]);
    for (const Sweep& swept : builds[i].sweeps) {
      row.inputs = swept.inputs;
      const bool unsettled = swept.overflowed || (!probe.oracle && !swept.doubts.empty());
      if (unsettled && row.outcome != RunOutcome::wrong)
        conclude(RunOutcome::unchecked, "the device doubted results that the host could not all judge again");
    }
  }
  if (!probe.oracle) return row;
  for (std::size_t range = 0; range < probe.oracle->bounds.size() && row.outcome == RunOutcome::passed; ++range) {
    const Bound& bound = probe.oracle->bounds[range];
    if (bound.metric != Bound::Metric::none && all.worst[range].error < 0)
      conclude(RunOutcome::unchecked, "no input fell under the bound " + bound.text);
  }
  row.source = probe.oracle->source;
  row.errors = worst_errors(*probe.oracle, all);
  return row;
}

const Blob& bundled(const Images& images, Image image) {
  if (!images.contains(image)) throw Error(Exit::damaged, "the bundle lacks the image '{}'", image);
  return images.at(image);
}

}  // namespace

RunCheck check_of(const Probe& probe) {
  if (!probe.oracle) return RunCheck::comparison;
  return probe.oracle->sanity ? RunCheck::sanity : RunCheck::oracle;
}

Loading loading_for(Target code, Target device) {
  if (code.variant == Target::Variant::specific)
    return code.number == device.number ? Loading::cubin : Loading::impossible;
  if (code.number > device.number) return Loading::impossible;
  if (code.number / 10 == device.number / 10) return Loading::cubin;
  return code.variant == Target::Variant::plain ? Loading::jit : Loading::impossible;
}

Images images_on_trial(const BundledCapture& capture, Loading loading) {
  Images images = capture.images;
  std::erase_if(images, [&](const auto& image) {
    return image.first == Image::unoptimized || (image.first == Image::ptx) != (loading == Loading::jit);
  });
  return images;
}

void* Trials::module(const Blob& image, bool optimize) {
  return modules_.get({image.digest(), optimize}, [&] { return driver_.load(image.bytes(), optimize); });
}

std::vector<RunRow> Trials::run(const BundledFamily& part, const Probe& probe) {
  const Loading loading = loading_for(part.target, driver_.identity().target);
  const bool jit = loading == Loading::jit;
  std::vector<RunRow> rows(part.captures.size());
  std::vector<Build> builds;
  std::vector<Build> peers;
  for (std::size_t c = 0; c < part.captures.size(); ++c) {
    const BundledCapture& capture = part.captures[c];
    try {
      if (loading == Loading::impossible)
        throw Error(Exit::unchecked, "{} code cannot run on {}", part.target.name(), driver_.identity().target.name());
      for (const auto& [name, image] : images_on_trial(capture, loading))
        builds.push_back({.capture = c,
                          .name = jit ? "the JIT" : name_of(name),
                          .kernel = driver_.kernel(module(image), probe.symbol)});
      if (!std::ranges::contains(builds, c, &Build::capture)) throw Error(Exit::damaged, "the bundle lacks its code");
      if (probe.oracle) continue;
      peers.push_back(
          {.name = fmt::format("{} on the {} route", jit ? "the JIT at level 0" : name_of(Image::unoptimized),
                               capture.key.route_name()),
           .kernel = driver_.kernel(module(bundled(capture.images, jit ? Image::ptx : Image::unoptimized), !jit),
                                    probe.symbol)});
    } catch (const Error& error) {
      std::erase_if(builds, [&](const Build& build) { return build.capture == c; });
      rows[c].reason = error.what();
    }
  }
  if (builds.empty()) return rows;

  Columns inputs = sample_inputs(probe, is_swept(probe) ? 1 << 14 : random_samples);
  const std::size_t samples = inputs.front().size();
  if (is_swept(probe))
    sweep_builds(driver_, probe, module(bundled(part.checker, jit ? Image::ptx : Image::ptxas)), builds, peers,
                 inputs.front());
  const std::vector<Tally> tallies = judge_builds(driver_, probe, builds, peers, inputs, workers_);
  for (std::size_t c = 0; c < rows.size(); ++c) {
    if (std::ranges::contains(builds, c, &Build::capture)) rows[c] = conclude_trial(probe, c, builds, tallies, samples);
  }
  return rows;
}

}  // namespace evidence
