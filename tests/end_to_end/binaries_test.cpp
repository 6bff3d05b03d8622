// `check` and `diff` on what nvcc and clang really write.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

constexpr std::string_view compilers = R"(nv() { nvcc -ccbin x86_64-conda-linux-gnu-g++ -Xcompiler -fPIC "$@"; }
  rule() { printf '[[rule]]\nkernels = "%s"\n%s\n' "$1" "$2" > rules.toml; }
  two='-gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=[sm_90,compute_90]'
  )";

// A folder that is in no project.
struct Workshop {
  Sandbox box;
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  Ran expect(int exit, const std::string& script, const Strings& phrases = {}) const {
    return box.expect(exit, fmt::format("mkdir -p ../work; cd ../work; {}{}", compilers, script), phrases);
  }
};

}  // namespace

TEST_CASE("one library built in two folders has the same code, and a new instance that spills is named") {
  const Workshop work;
  work.expect(0, R"(for name in a b c; do mkdir $name; cp "$CASES/library.cu" $name; done
    build() { (cd $1; nv --extended-lambda $two "${@:2}" -shared $PWD/library.cu -o lib.so); }
    build a; build b; build c -DTILE=96; if cmp -s a/lib.so b/lib.so; then exit 1; fi)");
  work.expect(0, "evidence diff a/lib.so b/lib.so --fail-on code",
              {"6 kernels unchanged: other bytes, same machine code"});
  work.expect(1, "evidence diff a b");
  work.expect(0, "evidence diff a a");

  work.expect(0, R"(rule '*' 'resources = { spills = 0 }'; evidence check a/lib.so --rules rules.toml)",
              {"the rules hold for 6 kernels"});
  const Ran spilt =
      work.expect(1, "evidence check c --rules rules.toml --junit check.xml; ",
                  {"void tile<96>(float volatile*) on sm_80, sm_90 in c/lib.so", "FAILED: 1 of 6 kernels"});
  CHECK_FALSE(spilt.says("tile<4>"));
  work.expect(0, R"(grep -c '<failure' check.xml | grep -x 2; grep -q 'tile&lt;96' check.xml)");
  work.expect(1, "evidence check c --rules rules.toml --format md", {"| c/lib.so sm_80 | failed |"});
  work.expect(
      0,
      R"(rule 'sum<(cub::BlockReduceAlgorithm)*' 'ptx = { "bar.sync" = ">=1" }'; evidence check a --rules rules.toml)",
      {"embedded PTX"});
  work.expect(1, "evidence diff a c --fail-on regression",
              {"Lost:", "sm_80: void tile<8>", "only in B: void tile<96>"});
}

TEST_CASE("every kind of binary gives the same verdict") {
  const Workshop work;
  work.expect(0, R"(cp "$CASES/kernels.cu" k.cu; echo 'int main() {}' > main.cpp
    nv -arch=sm_80 -cubin k.cu -o k.cubin; nv -arch=sm_80 -ptx k.cu -o k.ptx; nv -arch=sm_80 -c k.cu -o k.o
    nv -arch=sm_80 -fatbin -Xfatbin -compress-all k.cu -o K.FATBIN; nv -c main.cpp -o host.o
    nv -arch=sm_80 -lib host.o k.o -o k.a; nv -arch=sm_80 host.o k.o -o ./-program
    nv -gencode arch=compute_80,code=compute_80 -c k.cu -o ptx_only.o
    clang-21 -x cuda --cuda-device-only --cuda-gpu-arch=sm_80 --cuda-feature=+ptx70 -nocudainc -nocudalib -O2 -c k.cu -o clang.cubin
    fatbinary --create=clang.fatbin --image3=kind=elf,sm=80,file=clang.cubin)");
  for (const std::string file :
       {"k.cubin", "k.ptx", "k.o", "K.FATBIN", "k.a", "./-program", "ptx_only.o", "clang.cubin", "clang.fatbin"}) {
    const std::string check = fmt::format("; evidence check {} --rules rules.toml", file);
    work.expect(0,
                R"(rule 'reverse<*' 'sass = { "BAR*" = 1 }
      resources = { shared = "<=512" }')" +
                    check,
                {"the rules hold for 2 kernels"});
    work.expect(1, R"(rule 'reverse<*' 'resources = { shared = "<=256" }')" + check,
                {"void reverse<double>(double*) on sm_80", "found 512"});
  }
  for (const std::string file : {"k.ptx", "k.cubin"})
    work.expect(0, "evidence diff K.FATBIN k.a; evidence diff k.cubin " + file + " --fail-on code");
  work.expect(1, "evidence diff k.o ptx_only.o --fail-on regression", {"sm_80: the whole target"});
  work.expect(0, "evidence diff ptx_only.o k.o --fail-on regression", {"gained sm_80"});
  work.expect(1, "evidence diff ptx_only.o k.o --fail-on code");

  SECTION("what was not examined is no pass") {
    const auto check = [&](int exit, const std::string& before, const std::string& words, const std::string& phrase) {
      work.expect(exit,
                  fmt::format("rule '*' 'resources = {{ stack = 0 }}'; {}\nevidence check {} --rules rules.toml",
                              before, words),
                  {phrase});
    };
    check(2, "", "k.o host.o", "host.o holds no device code");
    check(2, "", "main.cpp", "not a valid cubin");
    check(2, "", "k.o --arch sm_90", "no code for sm_90");
    check(2, "head -c -999 k.a > cut.a", "cut.a", "cut short");
    check(2, "mkdir part; cp k.cubin part; head -c 9000 k.o > part/cut.o", "part", "cut short");
    check(1, "nv -arch=sm_80 -dlink host.o -o stub.o", "stub.o", "vacuous");
    check(3, "nv -gencode arch=compute_80,code=lto_80 -dc k.cu -o lto.o; nv -lib k.o lto.o -o mixed.a", "mixed.a",
          "only LTO IR");
    check(3, "nv -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=lto_90 -dc k.cu -o half.o", "half.o",
          "only LTO IR for sm_90");
    check(3,
          "clang-21 -x cuda -nocudainc -nocudalib --offload-arch=sm_80 --cuda-feature=+ptx70 -fgpu-rdc -c main.cpp -o "
          "rdc.o",
          "k.o rdc.o", "clang's relocatable");
    check(3, "", "k.ptx --arch sm_70", "no machine code for sm_70");
    check(2, "rule 'revers' 'resources = { stack = 0 }'", "k.o", "matches no kernel");
    check(2, "echo 'only = [\"sm_90a\"]' >> rules.toml", "k.o", "checks nothing");
    check(2, ": > rules.toml", "k.o", "no [[rule]]");
    check(2, R"(rule '*' 'sass = { "DMUl" = 0 }')", "k.o", "rules.toml:3");
    check(3, R"(rule '*' 'ptx = { "div*" = 0 }')", "k.cubin", "no PTX is embedded");
    check(3, R"(rule '*' 'warnings = { "*C75*" = 0 }')", "k.o", "keeps no diagnostics");
    check(0, R"(printf '\xef\xbb\xbf' | cat - rules.toml | sed 's/$/\r/' > saved; mv saved rules.toml)", "k.o", "ok");
  }
}

TEST_CASE("a kernel of a binary is all that it reaches, and what a cubin hides is unchecked") {
  const Workshop work;
  work.box.write("../work/k.cu", R"(
    __device__ __noinline__ float heavy(float x) { return x * 3.14159; }
    __device__ float (*chosen)(float);
    __global__ void choose() { chosen = heavy; }
    __global__ void by_pointer(float* p) { *p = chosen(*p); }
    __device__ __noinline__ int fib(int n) { return n < 2 ? n : fib(n - 1) * fib(n - 2) + 1; }
    __global__ void recursive(int* p) { *p = fib(*p); })");
  work.box.write("../work/caller.cu",
                 "__device__ float heavy(float); __global__ void caller(float* p) { *p = heavy(*p); }");
  work.expect(0, R"(nv -arch=sm_80 -cubin k.cu -o whole.cubin; nv -arch=sm_80 -dc k.cu caller.cu
    nv -arch=sm_80 -shared k.o caller.o -o linked.so)");
  for (const std::string file : {"whole.cubin", "linked.so"}) {
    const std::string check = fmt::format("; evidence check {} --rules rules.toml", file);
    work.expect(1, R"(rule by_pointer 'sass = { "DMUL*" = 0 }')" + check, {"found 1"});
    work.expect(3, "rule recursive 'resources = { spills = 0 }'" + check, {"cannot tell its spills"});
    CHECK(work.box.run(fmt::format("cd ../work; {} rule recursive 'resources = {{ stack = 0 }}'{}", compilers, check))
              .exit != 0);
  }
  work.expect(3, R"(rule caller 'sass = { "DMUL*" = 0 }'; evidence check caller.o --rules rules.toml)",
              {"another object defines"});
  work.expect(1, "evidence check caller.o linked.so --rules rules.toml", {"found 1"});
  work.expect(0, R"(rule caller 'sass = { "DMUL*" = 1 }'; evidence check caller.o linked.so --rules rules.toml)");
}

TEST_CASE("no image of a binary is passed over") {
  const Workshop work;
  work.expect(0, R"(mkdir u v; echo '__global__ void good(float* p) { *p += 1; }' > 'u/a k.cu'
    echo '__global__ void bad(double* p) { *p *= 3.1; }' > 'v/a k.cu'
    nv -arch=sm_90 -lineinfo -c 'u/a k.cu' -o good.o; nv -arch=sm_90 -lineinfo -c 'v/a k.cu' -o bad_with_a_long_name.o
    nv -arch=sm_90 -shared good.o bad*.o -o lines.so; nv -arch=sm_90 -dc 'v/a k.cu' -o relocatable.o
    x86_64-conda-linux-gnu-ld -r good.o relocatable.o -o merged.o
    nv -lib bad*.o -o inner.a; x86_64-conda-linux-gnu-ar qcS nested.a good.o inner.a)");
  for (const std::string file : {"lines.so", "merged.o", "nested.a"})
    work.expect(1, fmt::format(R"(rule '*' 'sass = {{ "DMUL*" = 0 }}'; evidence check {} --rules rules.toml)", file),
                {"bad(double*) on sm_90", "1 of 2 kernels"});
  work.expect(1, "evidence check nested.a --rules rules.toml", {"nested.a(bad_with_a_long_name.o)"});
}

TEST_CASE("the frame of a recursive function counts, though its cubin leaves it out") {
  const Workshop work;
  work.box.write("../work/k.cu", R"(__device__ __noinline__ int walk(int n) {
      volatile int seen[SIZE]; seen[n % SIZE] = n; return n < 2 ? n : walk(n - 1) * walk(n - 2) + seen[0]; }
    __global__ void k(int* p) { volatile int own[4]; own[*p & 3] = 1; *p = walk(own[1]); })");
  for (const std::string flags : {"-arch=sm_80", "-arch=sm_90", "-arch=sm_120", "-arch=sm_90 -rdc=true"}) {
    work.expect(1,
                fmt::format("for size in 4 256; do nv {} -DSIZE=$size -shared k.cu -o $size.so; done; "
                            "evidence diff 4.so 256.so --fail-on regression",
                            flags),
                {"with more stack"});
    work.expect(3, R"(rule k 'resources = { stack = "<=4096" }'; evidence check 4.so --rules rules.toml)",
                {"it recurses"});
  }
}

TEST_CASE("only what is worse is a regression, and the worst comes first") {
  const Workshop work;
  work.box.write("../work/k.cu", R"(
    __global__ void a_changes(float* p) { *p *= FACTOR; }
    __global__ void b_shares(float* p) { __shared__ volatile float s[SHARED]; s[threadIdx.x] = *p; *p = s[1]; }
    __global__ void __launch_bounds__(1024, 2) c_spills(volatile float* p) {
      float v[TILE];
      _Pragma("unroll") for (int i = 0; i < TILE; ++i) v[i] = p[i];
      _Pragma("unroll") for (int i = 0; i < TILE; ++i) p[i] = v[TILE - 1 - i];
    }
    #if !(defined(NARROW) && __CUDA_ARCH__ == 900)
    __global__ void d_everywhere(int* p) { *p = 1; }
    #endif)");
  work.expect(0, R"(make() { nv $two -fatbin k.cu -o $1.fatbin -DFACTOR=$2 -DSHARED=$3 -DTILE=$4 $5; }
    make old 3 32 4; make other 5 32 4; make worse 5 64 96; make narrow 3 32 4 -DNARROW)");
  work.expect(0, "evidence diff old.fatbin other.fatbin --fail-on regression --junit d.xml; ! grep '<failure' d.xml",
              {"1 kernel changed code; 3 unchanged"});
  work.expect(1, "evidence diff old.fatbin other.fatbin --fail-on code --full", {"+ FMUL R5, R0, 5", "+ mul.f32"});
  work.expect(0, "evidence diff worse.fatbin old.fatbin --fail-on regression");
  const Json worse =
      work.expect(1, "evidence diff old.fatbin worse.fatbin --fail-on regression --junit d.xml --json").json();
  Strings order;
  for (const Json& kernel : worse.at("kernels")) {
    if (kernel.at("regression") == true) order.push_back(kernel.at("probe").get<std::string>());
  }
  CHECK(order.front().contains("c_spills"));
  CHECK(order.back().contains("b_shares"));
  work.expect(0, "grep -q 'name=\"c_spills' d.xml; ! grep a_changes d.xml");
  work.expect(1, "evidence diff old.fatbin narrow.fatbin --fail-on regression --format md",
              {"### Lost", "sm_90: d_everywhere"});
  work.expect(0, "evidence diff old.fatbin narrow.fatbin --fail-on code --arch sm_80");
}

TEST_CASE("two sources may each have an internal kernel of one name") {
  const Workshop work;
  work.box.write("../work/k.cu", R"(namespace { __global__ void scale(float* p) { *p *= FACTOR; } }
    void LAUNCH(float* p) { scale<<<1, 1>>>(p); })");
  work.expect(0, R"(for n in 3 5 7; do nv -arch=sm_80 -c k.cu -DFACTOR=$n -DLAUNCH=f$n -o $n.o; done
    nv -lib 3.o 5.o -o old.a; nv -lib 5.o 3.o -o turned.a; nv -lib 3.o 7.o -o changed.a)");
  work.expect(0, "evidence diff old.a turned.a");
  work.expect(1, "evidence diff old.a changed.a --fail-on code", {"changed code"});
  work.expect(0, "evidence diff old.a changed.a --fail-on regression");
  work.expect(1, "evidence diff old.a 3.o --fail-on regression", {"Lost:"});
}

}  // namespace evidence
