#include "support/sandbox.hpp"

namespace evidence {
namespace {

std::string prefix_variable() {
  return fmt::format("P={}\n", shell_words({installed_tool(Tool::llc).parent_path().parent_path()}));
}

}  // namespace

TEST_CASE("a tool, or its libLLVM, that differs from its pin by one byte does not run") {
  const Sandbox box;
  box.family("sum", "add.rn.f32");
  box.expect(
      0, prefix_variable() + R"(mkdir -p ../own/{bin,lib}; cp -L $P/bin/{llc,llvm-as,llvm-dis,ptxas,nvdisasm} ../own/bin
    ln -s $P/lib/*.so* ../own/lib; cp --remove-destination -L $P/lib/libLLVM.so.22.1 ../own/lib
    evidence toolchain pin own --llvm ../own --cuda ../own; evidence capture --toolchain own; evidence toolchain check own)");
  for (const std::string file : {"bin/ptxas", "lib/libLLVM.so.22.1"}) {
    box.expect(0, "printf x >> ../own/" + file);
    const std::string found = box.run("sha256sum ../own/" + file).out.substr(0, 64);
    for (const std::string command : {"capture --toolchain own", "verify --toolchain own", "toolchain check own"})
      box.expect(3, "evidence " + command,
                 {"pin mismatch", "pinned ", "found  " + found, "evidence toolchain pin own"});
    box.expect(0, "truncate -s -1 ../own/" + file);
  }
}

TEST_CASE("pin knows the layouts of NVIDIA's installer, pip, Debian and rustup") {
  const Sandbox box;
  const Json expected = Json::parse(box.read("ledger/toolchains/cuda-13.2.json")).at("tools");
  const std::vector<std::pair<std::string, std::size_t>> layouts = {
      {R"(put bin/ptxas bin/ptxas; put bin/nvdisasm bin/nvdisasm; put nvvm/lib64/libnvvm.so nvvm/lib64/libnvvm.so.4
          put nvvm/libdevice/libdevice.10.bc nvvm/libdevice/libdevice.10.bc; put lib/libnvJitLink.so.13 targets/x86_64-linux/lib/libnvJitLink.so.13
          pin --cuda)",
       5},
      {R"(put bin/ptxas nvidia/cu13/bin/ptxas; put nvvm/lib64/libnvvm.so nvidia/cu13/lib/libnvvm.so.4
          put lib/libnvJitLink.so.13 nvidia/nvjitlink/lib/libnvJitLink.so.13; pin --cuda)",
       3},
      {"put bin/llc bin/llc-22; put bin/opt bin/opt-22; pin --llvm", 2},
      {"put bin/llc lib/rustlib/x86_64-unknown-linux-gnu/bin/llc; pin --llvm", 1}};
  for (const auto& [layout, count] : layouts) {
    box.expect(0, prefix_variable() + R"sh(rm -rf ../own ledger/toolchains/own.json
      put() { mkdir -p "../own/$(dirname "$2")"; ln -s "$P/$1" "../own/$2"; }
      pin() { evidence toolchain pin own "$1" ../own; }
      )sh" + layout);
    const Json tools = Json::parse(box.read("ledger/toolchains/own.json")).at("tools");
    CHECK(tools.size() == count);
    for (const auto& tool : tools.items()) CHECK(tool.value() == expected.at(tool.key()));
  }
  box.family("sum", "add.rn.f32");
  box.expect(3, "evidence capture --toolchain own", {"the toolchain own has no"});
  box.expect(2, "evidence toolchain pin none --llvm ../tmp", {"llc"});
}

TEST_CASE("pins name allow-listed packages only") {
  const Sandbox box;
  for (const std::string package : {"curl=8.0=h1", "other-channel::llvm-tools=22.1.2=h1", "llvm-tools"})
    box.expect(2, "evidence toolchain pin x --package " + package, {package});
  box.edit("ledger/toolchains/cuda-13.2.json", "llvm-tools=22", "--file=22");
  box.expect(2, "evidence toolchain install");
}

TEST_CASE("without a package manager, set-up says how to get one") {
  const Sandbox box;
  box.expect(3, "PATH=$BUILD/bin EVIDENCE_HOME=../nothing evidence toolchain install", {"micromamba"});
  box.expect(3, R"x(mkdir ../bin ../fresh; cp -r "$SOURCE"/{evidence,ci} ../fresh
    for tool in bash dirname readlink sha256sum cut head; do ln -s "$(command -v $tool)" ../bin; done
    XDG_CACHE_HOME=$PWD/../cache PATH=$PWD/../bin ../fresh/evidence verify)x",
             {"needs micromamba, mamba or conda"});
}

TEST_CASE("toolchain install gives the package manager no option that micromamba 1 lacks") {
  const Sandbox box;
  box.write("../bin/micromamba",
            "#!/bin/bash\n[[ \" $* \" != *' --copy '* && $MAMBA_ALWAYS_COPY == true ]] || { echo 'not expected: "
            "--copy' >&2; exit 109; }\necho 'the options are fine' >&2; exit 1\n");
  box.expect(
      3, "chmod +x ../bin/micromamba; PATH=$PWD/../bin:$PATH EVIDENCE_HOME=$PWD/../fresh evidence toolchain install",
      {"the options are fine"});
}

}  // namespace evidence
