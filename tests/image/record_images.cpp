// Writes tests/image/npp_digests.txt to standard output, from real NPP on a GPU.

#include <iostream>

#include "tests/image/call_set.hpp"

int main() try {
  using nppbatch::test::CallSet;
  nppbatch::Runtime runtime(nppbatch::Backend::gpu);
  for (const auto* function : CallSet::functions()) {
    CallSet calls(*function, CallSet::Sizes::small);
    std::cout << function->name << ' ' << CallSet::digest_of(calls.run_npp(runtime)) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
