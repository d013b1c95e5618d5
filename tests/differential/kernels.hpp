#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

#include <nppbatch/detail/config.hpp>

namespace nppbatch::test::differential {

/// The work of a task: each byte of `out` is mixed with that of `in`, so that doing it twice, or
/// out of turn, shows.
struct Mix {
  const std::uint8_t* in;
  std::uint8_t* out;
  int in_step, out_step, width, height;

  NPPBATCH_HOST_DEVICE void at(int x, int y) const {
    std::uint8_t& byte = out[y * out_step + x];
    byte = static_cast<std::uint8_t>(3 * byte + in[y * in_step + x]);
  }

  void on_host() const {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) at(x, y);
    }
  }

  void enqueue(cudaStream_t stream) const;
};

/// Keeps `stream` busy for about that long.
void stall(cudaStream_t stream, int microseconds);

}  // namespace nppbatch::test::differential
