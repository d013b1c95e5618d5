// Signal-to-noise ratios as in GNSS reflectometry: each row of correlation powers has a peak, and
// its noise is measured in a window that the peak places. Plain NPP has to bring the peaks to the
// host halfway through. nppbatch reads the windows' starts on the GPU, so all of it is one plan,
// which the caller can also capture into a graph.

#include <cmath>
#include <iostream>
#include <random>
#include <vector>

#include <nppbatch/nppbatch.hpp>
#include <nppbatch/occupancy.hpp>

#include "support.hpp"

namespace npb = nppbatch;
using example::check;

namespace {

constexpr int rows = 500, length = 32'768, window = 16'000, guard = 256;

// Clear of the peak, on the side that has more room.
__host__ __device__ int window_start(int row, int peak) {
  return row * length + (peak < length / 2 ? peak + guard : peak - guard - window);
}

__global__ void place_windows(const int* peaks, int* starts) {
  starts[threadIdx.x] = window_start(threadIdx.x, peaks[threadIdx.x]);
}

/// One entry for each row.
struct Arrays {
  npb::Runtime runtime;
  npb::Buffer<int> index = runtime.allocate<int>(rows), start = runtime.allocate<int>(rows);
  npb::Buffer<float> peak = runtime.allocate<float>(rows), mean = runtime.allocate<float>(rows);
  npb::Buffer<float> noise = runtime.allocate<float>(rows), snr = runtime.allocate<float>(rows);
};

npb::Plan with_nppbatch(npb::Runtime& runtime, const float* power, Arrays& a) {
  int* index = a.index.data();
  int* start = a.start.data();
  const auto place = [=](const npb::Lane& lane) {
    npb::checked_launch(place_windows, {1, rows}, lane.stream(), index, start);
  };
  const auto windows = npb::windows(npb::signal(power, rows * length), start, window, rows);
  const auto each_row = [](npb::Buffer<float>& array) { return npb::signal(array.data(), rows); };

  npb::Batch batch;
  batch.add(npb::max_index(npb::rows(power, rows, length), a.peak.data(), index));
  batch.add(npb::task(npb::reads(index, rows).writes(start, rows), place).capturable());
  batch.add(npb::mean_stddev(windows, a.mean.data(), a.noise.data(), /*ddof=*/1));
  batch.add(npb::subtract(each_row(a.peak), each_row(a.mean), each_row(a.snr)));
  batch.add(npb::divide(each_row(a.snr), each_row(a.noise), each_row(a.snr)));
  return runtime.plan(batch);
}

void with_plain_npp(const float* power, Arrays& a, const npb::Lane& lane) {
  const NppStreamContext& context = lane.context();
  std::size_t bytes = 0;

  check(nppsMaxIndxGetBufferSize_32f_Ctx(length, &bytes, context));
  for (int row = 0; row < rows; ++row) {
    check(nppsMaxIndx_32f_Ctx(power + row * length, length, a.peak.data() + row,
                              a.index.data() + row, lane.scratch(bytes), context));
  }
  const std::vector<int> peaks = a.index.download(lane.stream());  // the GPU drains here

  check(nppsMeanStdDevGetBufferSize_32f_Ctx(window, &bytes, context));
  for (int row = 0; row < rows; ++row) {
    check(nppsMeanStdDev_32f_Ctx(power + window_start(row, peaks[row]), window, a.mean.data() + row,
                                 a.noise.data() + row, lane.scratch(bytes), context));
  }
  // NPP takes the first operand from the second, and divides the second by the first.
  check(nppsSub_32f_Ctx(a.mean.data(), a.peak.data(), a.snr.data(), rows, context));
  check(nppsDiv_32f_I_Ctx(a.noise.data(), a.snr.data(), rows, context));
}

// Noise that grows along each row, so that a misplaced window shows, and one echo.
std::vector<float> make_frame(unsigned seed) {
  std::minstd_rand random(seed);
  std::uniform_real_distribution<float> uniform;
  std::vector<float> power(rows * length);
  for (int i = 0; i < rows * length; ++i) {
    power[i] = uniform(random) * (1 + static_cast<float>(i % length) / length);
  }
  for (int row = 0; row < rows; ++row) {
    power[row * length + random() % length] = 5 + 20 * uniform(random);
  }
  return power;
}

}  // namespace

int main() {
  example::need_gpu();
  npb::Runtime runtime;
  const npb::Lease lane = runtime.lease();
  cudaStream_t stream = lane.stream();
  auto power = runtime.upload(make_frame(1));
  Arrays ours{runtime}, theirs{runtime};

  const auto compare_with_npp = [&](const char* how) {
    with_plain_npp(power.data(), theirs, lane);
    const auto snr = ours.snr.download(stream), expected = theirs.snr.download(stream);
    for (int row = 0; row < rows; ++row) {
      example::expect_near(how, snr[row], expected[row], 1e-4 * expected[row]);
    }
    std::cout << how << ": " << 10 * std::log10(snr[0]) << " dB in row 0\n";
  };

  const npb::Plan plan = with_nppbatch(runtime, power.data(), ours);
  plan.launch(stream);
  compare_with_npp("the plan's ratio");

  // The plan as part of the caller's own graph, replayed on a frame whose peaks lie elsewhere.
  const auto capturing = example::make_stream();
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t replay = nullptr;
  check(cudaStreamBeginCapture(capturing.get(), cudaStreamCaptureModeGlobal));
  plan.launch(capturing.get());
  check(cudaStreamEndCapture(capturing.get(), &graph));
  check(cudaGraphInstantiate(&replay, graph, 0));

  power.upload(make_frame(2), stream);
  check(cudaGraphLaunch(replay, stream));
  compare_with_npp("the graph's ratio");

  check(cudaGraphExecDestroy(replay));
  check(cudaGraphDestroy(graph));
}
