#include "code/stable_name.hpp"

#include <catch2/catch_test_macros.hpp>

#include "code/demangle.hpp"
#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("a stable name has no path, no version and no list of targets") {
  const auto [symbol, name] = GENERATE(table<std::string, std::string>(
      {{"_ZN35_GLOBAL__N__236562f5_4_k_cu__Z2goPi4anonEPi", "(anonymous namespace)::anon(int*)"},
       {"__nv_static_31__236562f5_4_k_cu_379ca23c_16126__Z4statPi", "stat(int*)"},
       {"_Z4statPi__intern__9f3a07c2d1e45b68", "stat(int*)"},
       {"_ZN4cuda3__435_GLOBAL__N__236562f5_4_k_cu__Z2goPi1fEv", "cuda::__4::(anonymous namespace)::f()"},
       {"_ZN3cub20_V_300200_SM_800_9006detail11EmptyKernelIvEEvv", "void cub::detail::EmptyKernel<void>()"},
       {"_ZN3cub17CUB_200700_750_NS6detail11EmptyKernelIvEEvv", "void cub::detail::EmptyKernel<void>()"},
       {"_ZN6thrust20THRUST_200700_750_NS1fEv", "thrust::f()"},
       {"_Z12load_V_tilesPi", "load_V_tiles(int*)"},
       {"gemm_V_300200_wide", "gemm_V_300200_wide"}}));
  CHECK(stable_name(symbol) == name);
  CHECK(stable_symbol(stable_symbol(symbol)) == stable_symbol(symbol));
}

TEST_CASE("a kernel's name of thousands of characters is demangled") {
  std::string symbol = "_Z4gemmI";
  for (int i = 0; i < 1000; ++i) symbol += "Li128E";
  CHECK(demangled(symbol + "Evv").starts_with("void gemm<128, 128, "));
}

TEST_CASE("a damaged symbol never grows as it is made stable") {
  auto random = seeded(18);
  for (int i = 0; i < 3000; ++i) {
    const std::string symbol =
        mutated("__nv_static_9__236562f5__ZN35_GLOBAL__N__236562f5_4_k_cu__Z2goPi20_V_300200_SM_800_9004anonE", random);
    CHECK(with_stable_symbols(symbol).size() <= symbol.size());
  }
}

}  // namespace evidence
