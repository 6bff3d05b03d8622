#include "gpu/trial.hpp"

#include <algorithm>

#include "gpu/checker.hpp"
#include "gpu/judge.hpp"
#include "gpu/samples.hpp"
#include "gpu/sweep.hpp"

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
Json conclude_trial(const Probe& probe, std::size_t capture, const std::vector<Build>& builds,
                    const std::vector<Tally>& tallies, std::size_t samples) {
  Json row = {{"outcome", "passed"}, {"inputs", samples}, {"exhaustive", is_swept(probe)}, {"check", check_of(probe)}};
  Tally all;
  for (std::size_t i = 0; i < builds.size(); ++i) {
    if (builds[i].capture != capture) continue;
    if (tallies[i].excess > all.excess)
      row.update({{"outcome", "wrong"}, {"reason", fmt::format("from {}, {}", builds[i].name, tallies[i].example)}});
    all.merge(tallies[i]);
    for (const Sweep& swept : builds[i].sweeps) {
      row["inputs"] = swept.inputs;
      const bool unsettled = swept.overflowed || (!probe.oracle && !swept.doubts.empty());
      if (row["outcome"] == "wrong" || !unsettled) continue;
      row.update(
          {{"outcome", "unchecked"}, {"reason", "the device doubted results that the host could not all judge again"}});
    }
  }
  if (probe.oracle) {
    for (std::size_t range = 0; range < probe.oracle->bounds.size() && row["outcome"] == "passed"; ++range) {
      const Bound& bound = probe.oracle->bounds[range];
      if (bound.metric != Bound::Metric::none && all.worst[range].error < 0)
        row.update({{"outcome", "unchecked"}, {"reason", "no input fell under the bound " + bound.text}});
    }
    row.update({{"source", probe.oracle->source}, {"errors", worst_errors(*probe.oracle, all)}});
  }
  return row;
}

const Blob& image_named(const std::map<std::string, Blob>& images, std::string_view name) {
  const auto found = images.find(std::string(name));
  if (found == images.end()) throw Error(Exit::damaged, "the bundle lacks the image '{}'", name);
  return found->second;
}

}  // namespace

std::string check_of(const Probe& probe) {
  if (!probe.oracle) return "comparison";
  return probe.oracle->sanity ? "sanity check" : "oracle";
}

Loading loading_for(Target code, Target device) {
  if (code.variant == Target::Variant::specific)
    return code.number == device.number ? Loading::cubin : Loading::impossible;
  if (code.number > device.number) return Loading::impossible;
  if (code.number / 10 == device.number / 10) return Loading::cubin;
  return code.variant == Target::Variant::plain ? Loading::jit : Loading::impossible;
}

std::map<std::string, Blob> images_on_trial(const BundledCapture& capture, Loading loading) {
  std::map<std::string, Blob> images = capture.images;
  std::erase_if(images, [&](const auto& image) {
    return image.first == unoptimized_image || (image.first == "ptx") != (loading == Loading::jit);
  });
  return images;
}

void* Trials::module(const Blob& image, bool optimize) {
  return modules_.get({image.digest(), optimize}, [&] { return driver_.load(image.bytes(), optimize); });
}

Json Trials::run(const BundledFamily& part, const Probe& probe) {
  const Loading loading = loading_for(part.target, driver_.identity().target);
  const bool jit = loading == Loading::jit;
  Json rows = Json::array();
  std::vector<Build> builds;
  std::vector<Build> peers;
  for (std::size_t c = 0; c < part.captures.size(); ++c) {
    const BundledCapture& capture = part.captures[c];
    Json& row = rows.emplace_back();
    try {
      if (loading == Loading::impossible)
        throw Error(Exit::unchecked, "{} code cannot run on {}", part.target.name(), driver_.identity().target.name());
      for (const auto& [name, image] : images_on_trial(capture, loading))
        builds.push_back(
            {.capture = c, .name = jit ? "the JIT" : name, .kernel = driver_.kernel(module(image), probe.symbol)});
      if (!std::ranges::contains(builds, c, &Build::capture)) throw Error(Exit::damaged, "the bundle lacks its code");
      if (probe.oracle) continue;
      peers.push_back(
          {.name = fmt::format("{} on the {} route", jit ? "the JIT at level 0" : unoptimized_image, capture.key.route),
           .kernel = driver_.kernel(module(image_named(capture.images, jit ? "ptx" : unoptimized_image), !jit),
                                    probe.symbol)});
    } catch (const Error& error) {
      std::erase_if(builds, [&](const Build& build) { return build.capture == c; });
      row = {{"outcome", "unchecked"}, {"reason", error.what()}};
    }
  }
  if (builds.empty()) return rows;

  Columns inputs = sample_inputs(probe, is_swept(probe) ? 1 << 14 : random_samples);
  const std::size_t samples = inputs.front().size();
  if (is_swept(probe))
    sweep_builds(driver_, probe, module(image_named(part.checker, jit ? "ptx" : "ptxas")), builds, peers,
                 inputs.front());
  const std::vector<Tally> tallies = judge_builds(driver_, probe, builds, peers, inputs, workers_);
  for (std::size_t c = 0; c < rows.size(); ++c) {
    if (rows[c].is_null()) rows[c] = conclude_trial(probe, c, builds, tallies, samples);
  }
  return rows;
}

}  // namespace evidence
