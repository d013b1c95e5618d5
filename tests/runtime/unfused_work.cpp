#include "tests/runtime/unfused_work.hpp"

#include <nppi_filtering_functions.h>

#include <stdexcept>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/runtime/workload.hpp"

namespace nppbatch::test {

void repeat_safe_calls(Runtime& runtime, Stream stream) {
  constexpr std::size_t calls = 4, submits = 11;
  const Buffer<Npp32s> in = runtime.upload(std::vector<Npp32s>{1, 2, 3}, stream);
  Buffer<Npp32s> out = runtime.upload(std::vector<Npp32s>(4 * calls), stream);
  Batch batch;
  std::vector<Npp32s> expected;
  for (std::size_t i = 0; i < calls; ++i) {
    add_unfused_call(batch, in.data(), out.data() + 4 * i, 1);
    expected.insert(expected.end(), {1, -2, 6, 0});
  }
  for (std::size_t i = 0; i < submits; ++i) runtime.submit(batch, stream);
  if (out.download(stream) != expected)
    throw std::runtime_error("the repeated calls gave a wrong result");
}

void run_unsafe_call(Runtime& runtime, Stream stream) {
  constexpr int side = 16, pitch = 64;
  constexpr NppiSize size{side, side}, window{5, 5};
  std::vector<Npp8u> pixels(pitch * pitch, 9);
  pixels[8 * pitch + 8] = 200;
  const Buffer<Npp8u> in = runtime.upload(pixels, stream);
  Buffer<Npp8u> out = runtime.upload(std::vector<Npp8u>(side * side), stream);
  Batch batch;
  batch.call<nppiFilterMedian_8u_C1R_Ctx>(
      in.data() + 4 * pitch + 4, pitch, out.data(), side, size, window, {2, 2},
      scratch<nppiFilterMedianGetBufferSize_8u_C1R_Ctx>(size, window));
  runtime.run(batch, stream);
  // NPP may have left some of its work on the legacy stream.
  if (out.download(Stream(cudaStreamLegacy)) != std::vector<Npp8u>(side * side, 9))
    throw std::runtime_error("the median filter gave a wrong result");
}

}  // namespace nppbatch::test
