#include "tests/runtime/unfused_work.hpp"

#include <nppi_filtering_functions.h>

#include <stdexcept>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test {

void repeat_safe_calls(Runtime& runtime, Stream stream) {
  constexpr std::size_t calls = 4, odd_submits = 11;
  Buffer<Npp32u> words = runtime.upload(std::vector<Npp32u>(calls, 1), stream);
  Batch batch;
  for (std::size_t i = 0; i < calls; ++i) batch.call<nppsXorC_32u_I_Ctx>(6, words.data() + i, 1);
  for (std::size_t i = 0; i < odd_submits; ++i) runtime.submit(batch, stream);
  if (words.download(stream) != std::vector<Npp32u>(calls, 7))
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
