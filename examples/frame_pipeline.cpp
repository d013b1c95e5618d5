// The strongest frequency in each channel of a stream of frames. One plan uploads a frame,
// transforms it with cuFFT, finds the peaks and downloads them. Two plans take turns, so that the
// host fills one frame while the GPU works on the other.

#include <cufft.h>

#include <cmath>
#include <iostream>
#include <memory>

#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;

namespace {

constexpr int channels = 64, length = 1'024, samples = channels * length, frames = 10;

void check(cufftResult status) {
  if (status != CUFFT_SUCCESS) throw std::runtime_error("cuFFT status " + std::to_string(status));
}

// Copies overlap with other work only from and to pinned memory.
template <class T>
std::shared_ptr<T[]> pinned(std::size_t count) {
  void* memory = nullptr;
  example::check(cudaMallocHost(&memory, count * sizeof(T)));
  return {static_cast<T*>(memory), cudaFreeHost};
}

/// All that one frame in flight needs.
class Slot {
 public:
  explicit Slot(npb::Runtime& runtime)
      : spectra_(runtime.allocate<cufftComplex>(samples)),
        power_(runtime.allocate<float>(channels)),
        bins_(runtime.allocate<int>(channels)) {
    check(cufftPlan1d(&fft_, length, CUFFT_C2C, channels));
    const auto spectra = npb::rows(spectra_.data(), channels, length);

    npb::Batch batch;
    batch.add(npb::copy(npb::rows(input_.get(), channels, length), spectra));
    batch.add(npb::task(npb::writes(spectra), [this](const npb::Lane& lane) {
      check(cufftSetStream(fft_, lane.stream()));
      check(cufftExecC2C(fft_, spectra_.data(), spectra_.data(), CUFFT_FORWARD));
    }));
    batch.add(npb::max_power_index(spectra, power_.data(), bins_.data()));
    batch.add(npb::copy(npb::signal(bins_.data(), channels), npb::signal(peaks_.get(), channels)));
    plan_ = runtime.plan(batch);
  }
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  ~Slot() { cufftDestroy(fft_); }

  cufftComplex* input() { return input_.get(); }
  void start() { submission_ = plan_.launch(stream_.get()); }

  const int* finish() {
    submission_.wait();
    return peaks_.get();
  }

 private:
  std::shared_ptr<CUstream_st> stream_ = example::make_stream();
  std::shared_ptr<cufftComplex[]> input_ = pinned<cufftComplex>(samples);
  std::shared_ptr<int[]> peaks_ = pinned<int>(channels);
  npb::Buffer<cufftComplex> spectra_;
  npb::Buffer<float> power_;
  npb::Buffer<int> bins_;
  cufftHandle fft_ = 0;
  npb::Plan plan_;
  npb::Submission submission_;
};

int tone(int frame, int channel) { return (101 * frame + 13 * channel) % length; }

void receive(int frame, cufftComplex* out) {
  for (int channel = 0; channel < channels; ++channel) {
    for (int t = 0; t < length; ++t) {
      const auto phase =
          static_cast<float>(2 * M_PI * (tone(frame, channel) * t % length) / length);
      *out++ = {std::cos(phase), std::sin(phase)};
    }
  }
}

void consume(int frame, const int* peaks) {
  for (int channel = 0; channel < channels; ++channel) {
    example::expect_equal("a channel's tone", peaks[channel], tone(frame, channel));
  }
  std::cout << "frame " << frame << ": channel 0 peaks in bin " << peaks[0] << '\n';
}

}  // namespace

int main() {
  example::need_gpu();
  npb::Runtime runtime;
  Slot slots[] = {Slot(runtime), Slot(runtime)};

  for (int frame = 0; frame < frames + 2; ++frame) {
    Slot& slot = slots[frame % 2];
    if (frame >= 2) consume(frame - 2, slot.finish());
    if (frame < frames) {
      receive(frame, slot.input());
      slot.start();
    }
  }
}
