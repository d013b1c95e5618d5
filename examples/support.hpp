#pragma once

#include <cuda_runtime_api.h>
#include <nppdefs.h>

#include <cstdlib>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

#include <nppbatch/device.hpp>

// What lets the examples run as tests. None of it is needed to use nppbatch.
namespace example {

/// Ends the program where there is no GPU: as skipped, or as failed if one is required.
inline void need_gpu() {
  const nppbatch::DeviceQuery query = nppbatch::query_devices();
  if (query.status == nppbatch::DeviceStatus::ok) return;
  std::cerr << "This example needs a GPU: " << query.reason << '\n';
  const char* required = std::getenv("NPPBATCH_REQUIRE_GPU");
  std::exit(required != nullptr && std::string(required) == "1" ? EXIT_FAILURE : 77);
}

template <class Actual, class Expected>
void expect_near(const char* what, Actual actual, Expected expected, double tolerance) {
  const double error = static_cast<double>(actual) - static_cast<double>(expected);
  if (error >= -tolerance && error <= tolerance) return;
  throw std::runtime_error(std::string(what) + " is " + std::to_string(actual) + ", not " +
                           std::to_string(expected));
}

template <class Actual, class Expected>
void expect_equal(const char* what, Actual actual, Expected expected) {
  expect_near(what, actual, expected, 0);
}

inline void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

inline void check(NppStatus status) {
  if (status < NPP_SUCCESS) throw std::runtime_error("NPP status " + std::to_string(status));
}

/// A stream that is destroyed with its owner.
inline std::shared_ptr<CUstream_st> make_stream() {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  return {stream, [](cudaStream_t owned) { cudaStreamDestroy(owned); }};
}

}  // namespace example
