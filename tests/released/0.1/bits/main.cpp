// Prints a hash of what each fused operation gives for a fixed set of inputs.

#include <cstdio>
#include <exception>
#include <string_view>

#include "recorder.hpp"

int main(int argc, char** argv) try {
  namespace npb = nppbatch;
  const std::string_view backend = argc == 2 ? argv[1] : "";
  if (backend != "cpu" && backend != "gpu") {
    std::fputs("usage: nppbatch_record_bits cpu|gpu\n", stderr);
    return 2;
  }

  // The first line names the machine that the hashes hold for.
  npb::Runtime runtime(backend == "cpu" ? npb::Backend::cpu : npb::Backend::gpu);
  if (backend == "cpu") {
    std::puts("# cpu");
  } else {
    const npb::ComputeCapability capability = runtime.devices().front().compute_capability;
    const npb::Version cuda = npb::versions().cuda_runtime;
    std::printf("# sm_%d%d, CUDA %d\n", capability.major, capability.minor, cuda.major);
  }
  bits::Recorder recorder(runtime);
  bits::record_reductions(recorder);
  bits::record_elementwise(recorder);
  bits::record_calls(recorder);
  return 0;
} catch (const nppbatch::NoDevice&) {
  std::puts("# no GPU");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
