// The C++ side of targets.py, which loads this through ctypes.

#include <chrono>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;

/// Writes the host's microseconds for one launch of a plan of `max_index`, in each of some bursts.
extern "C" __attribute__((visibility("default"))) void time_launches(const float* x, int count,
                                                                     int length, float* value,
                                                                     std::int64_t* index,
                                                                     int bursts, int launches,
                                                                     double* microseconds) {
  npb::Batch batch;
  batch.add(npb::max_index(npb::rows(x, count, length), value, index));
  npb::Runtime runtime(npb::Backend::gpu);
  const npb::Plan plan = runtime.plan(batch);
  for (int burst = 0; burst < bursts; ++burst) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < launches; ++i) plan.launch(cudaStreamLegacy);
    const std::chrono::duration<double, std::micro> spent =
        std::chrono::steady_clock::now() - start;
    microseconds[burst] = spent.count() / launches;
    runtime.synchronize();
  }
}
