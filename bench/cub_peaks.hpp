#pragma once

#include <cuda_runtime_api.h>

#include <nppbatch/device.hpp>

#include "bench/contender.hpp"
#include "bench/layout.hpp"

namespace nppbatch::bench {

/// The peak of each item of `data`, which has fewer than 2^31 elements.
template <class T>
struct PeakProblem {
  const T* data;
  Layout on_host, on_device;
  T* value;
  int* index;
};

/// Each way of solving it with CUB's device-wide algorithms that could be the fastest.
template <class T>
Forms cub_forms(const PeakProblem<T>& problem, cudaStream_t stream);

Version cub_version();

}  // namespace nppbatch::bench
