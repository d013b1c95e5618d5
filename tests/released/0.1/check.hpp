#pragma once

#include <cmath>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

inline int failed_checks = 0;

inline void check(bool holds, const char* condition, const char* file, int line) {
  if (holds) return;
  std::printf("%s:%d: failed: %s\n", file, line, condition);
  ++failed_checks;
}

template <class Exception, class Body>
bool throws(const Body& body) {
  try {
    body();
  } catch (const Exception&) {
    return true;
  }
  return false;
}

inline bool near(double a, double b) { return std::fabs(a - b) <= 1e-5 * std::fabs(b); }

template <class T>
bool holds(const npb::Buffer<T>& buffer, const std::vector<T>& expected) {
  return buffer.download() == expected;
}

inline bool on_gpu(const npb::Runtime& runtime) { return runtime.backend() == npb::Backend::gpu; }

inline void run(npb::Runtime& runtime, const npb::Job& job) {
  npb::Batch batch;
  batch.add(job);
  runtime.run(batch);
}

/// What the job that `make` returns for a new output of `count` elements writes there.
template <class Out, class Make>
std::vector<Out> results(npb::Runtime& runtime, std::size_t count, const Make& make) {
  npb::Buffer<Out> out = runtime.upload(std::vector<Out>(count));
  run(runtime, make(out.data()));
  return out.download();
}

/// These two need a `runtime` in scope. Their job writes to `out`.
#define RESULTS(Out, count, ...) results<Out>(runtime, count, [&](Out* out) { return __VA_ARGS__; })
#define RESULT(Out, ...) Out(RESULTS(Out, 1, __VA_ARGS__).front())

inline constexpr npb::Strategy strategies[] = {npb::Strategy::automatic, npb::Strategy::sequential,
                                               npb::Strategy::streams, npb::Strategy::graph,
                                               npb::Strategy::fused};

/// Runs each part on the CPU backend, and on the GPU if there is one. Returns the exit status.
inline int run_parts(const std::vector<void (*)(npb::Runtime&)>& parts) {
  for (const npb::Backend backend : {npb::Backend::cpu, npb::Backend::gpu}) {
    if (backend == npb::Backend::gpu && npb::query_devices().devices.empty()) {
      std::puts("There is no GPU, so only the CPU backend was checked.");
      break;
    }
    std::printf("On the %s:\n", backend == npb::Backend::gpu ? "GPU" : "CPU");
    npb::Runtime runtime(backend);
    for (std::size_t i = 0; i < parts.size(); ++i) {
      try {
        parts[i](runtime);
      } catch (const std::exception& error) {
        std::printf("part %zu threw: %s\n", i, error.what());
        ++failed_checks;
      }
    }
  }
  return failed_checks == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
