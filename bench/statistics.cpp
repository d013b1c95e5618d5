// The workloads that take means and deviations: `mixed`, `rois` and `detect`.

#include <npp.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <random>
#include <vector>

#include <nppbatch/reductions.hpp>

#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

// Loose enough for NPP, which documents no bound on its error.
constexpr double tolerance = 1e-4;

// As NPP's signal functions do, the batches divide by N - 1.
constexpr int signal_ddof = 1;

template <class... Queries>
std::size_t largest_scratch(std::size_t length, const NppStreamContext& context,
                            Queries... queries) {
  const auto ask = [&](auto query) {
    std::size_t bytes = 0;
    check_npp(query(length, &bytes, context), "a query of NPP's scratch size");
    return bytes;
  };
  return std::max({ask(queries)...});
}

template <class T, class Function>
std::vector<T> each(const std::vector<Statistics>& all, Function function) {
  std::vector<T> values;
  for (const Statistics& one : all) values.push_back(static_cast<T>(function(one)));
  return values;
}

/// Rows of floats, each with a peak, a mean and a deviation to be found.
class Signals : public GpuWorkload {
 protected:
  Signals(Gpu& gpu, std::size_t count, std::size_t length)
      : GpuWorkload(gpu), count_(count), length_(length) {
    plant_peaks(data_, Layout{count, length}, peak_.expected, index_.expected, gpu.stream);
  }

  /// Takes the right means and deviations from one patch of each row.
  std::vector<Statistics> expect(const std::vector<Patch>& patches) {
    std::vector<Statistics> found = summarise(data_, patches, gpu().stream);
    upload(mean_.expected, each<float>(found, [](auto& one) { return one.mean(); }));
    upload(stddev_.expected, each<float>(found, [](auto& one) { return one.stddev(signal_ddof); }));
    return found;
  }

  const float* row(std::size_t i) const { return data_ + i * length_; }

  Job peak_job(std::size_t i) const {
    return max_index(signal(row(i), length_), peak_.actual + i, index_.actual + i);
  }

  void npp_peak(std::size_t i, const NppLane& lane) const {
    check_npp(nppsMaxIndx_32f_Ctx(row(i), length_, peak_.actual + i, index_.actual + i,
                                  lane.scratch, lane.context),
              "nppsMaxIndx");
  }

  void npp_moments(std::size_t i, int first, std::size_t length, const NppLane& lane) const {
    check_npp(nppsMeanStdDev_32f_Ctx(row(i) + first, length, mean_.actual + i, stddev_.actual + i,
                                     lane.scratch, lane.context),
              "nppsMeanStdDev");
  }

  const std::size_t count_, length_;
  float* const data_ = input<float>(count_ * length_);
  const Output<float> peak_ = output<float>("peak", count_);
  const Output<int> index_ = output<int>("index", count_);
  const Output<float> mean_ = output<float>("mean", count_, tolerance);
  const Output<float> stddev_ = output<float>("stddev", count_, tolerance);
};

class Mixed final : public Signals {
 public:
  Mixed(Gpu& gpu, std::size_t count, std::size_t length) : Signals(gpu, count, length) {
    std::vector<Patch> patches;
    for (std::size_t i = 0; i < count; ++i) patches.push_back({i * length, length});
    const std::vector<Statistics> found = expect(patches);
    upload(min_.expected, each<float>(found, [](auto& one) { return one.least; }));
    upload(norm_.expected, each<float>(found, [](auto& one) { return std::sqrt(one.squares); }));
  }

 private:
  void record(Batch& batch) const override {
    for (std::size_t i = 0; i < count_; ++i) {
      const auto item = signal(row(i), length_);
      batch.add(peak_job(i));
      batch.add(min_value(item, min_.actual + i));
      batch.add(mean_stddev(item, mean_.actual + i, stddev_.actual + i, signal_ddof));
      batch.add(norm_l2(item, norm_.actual + i));
    }
  }

  NppCalls npp_calls() const override {
    const std::size_t scratch = largest_scratch(
        length_, gpu().context, nppsMaxIndxGetBufferSize_32f_Ctx, nppsMinGetBufferSize_32f_Ctx,
        nppsMeanStdDevGetBufferSize_32f_Ctx, nppsNormL2GetBufferSize_32f_Ctx);
    // An item's four calls stay together, so that the last three find it in the cache.
    return {
        count_, scratch, [this](std::size_t i, const NppLane& lane) {
          npp_peak(i, lane);
          check_npp(nppsMin_32f_Ctx(row(i), length_, min_.actual + i, lane.scratch, lane.context),
                    "nppsMin");
          npp_moments(i, 0, length_, lane);
          check_npp(
              nppsNorm_L2_32f_Ctx(row(i), length_, norm_.actual + i, lane.scratch, lane.context),
              "nppsNorm_L2");
        }};
  }

  const Output<float> min_ = output<float>("min", count_);
  const Output<float> norm_ = output<float>("norm", count_, tolerance);
};

class Detect final : public Signals {
 public:
  explicit Detect(Gpu& gpu) : Signals(gpu, 500, detect_length) {
    std::vector<Patch> patches;
    for (std::size_t i = 0; i < count_; ++i) {
      const int peak = static_cast<int>(peak_position(i, length_));
      patches.push_back({i * length_ + window_start(peak), detect_window});
    }
    expect(patches);

    void* pinned = nullptr;
    check_cuda(cudaMallocHost(&pinned, count_ * sizeof(int)), "cudaMallocHost");
    host_peaks_.reset(static_cast<int*>(pinned), cudaFreeHost);
  }

 private:
  void record(Batch& batch) const override {
    for (std::size_t i = 0; i < count_; ++i) batch.add(peak_job(i));
    batch.add(task(reads(index_.actual, count_).writes(starts_, count_), [this](const Lane& lane) {
                place_windows(index_.actual, starts_, static_cast<int>(count_), lane.stream());
              }).capturable());
    batch.add(mean_stddev(windows(signal(data_, count_ * length_), starts_, detect_window, count_),
                          mean_.actual, stddev_.actual, signal_ddof));
  }

  // The first of the loop's two passes.
  NppCalls npp_calls() const override {
    return {count_,
            std::max(
                largest_scratch(length_, gpu().context, nppsMaxIndxGetBufferSize_32f_Ctx),
                largest_scratch(detect_window, gpu().context, nppsMeanStdDevGetBufferSize_32f_Ctx)),
            [this](std::size_t i, const NppLane& lane) { npp_peak(i, lane); }};
  }

  void npp_loop(const NppCalls& calls, const NppLane& lane) const override {
    GpuWorkload::npp_loop(calls, lane);
    copy_bytes(host_peaks_.get(), index_.actual, count_ * sizeof(int), lane.context.hStream);
    for (std::size_t i = 0; i < count_; ++i) {
      npp_moments(i, window_start(host_peaks_.get()[i]), detect_window, lane);
    }
  }

  // Stale starts would hide a task that did not run.
  void poison() override {
    GpuWorkload::poison();
    check_cuda(cudaMemsetAsync(starts_, 0xFF, count_ * sizeof(int), gpu().stream),
               "cudaMemsetAsync");
  }

  int* const starts_ = allocate<int>(count_);
  std::shared_ptr<int> host_peaks_;
};

class Rois final : public GpuWorkload {
 public:
  explicit Rois(Gpu& gpu) : GpuWorkload(gpu) {
    std::mt19937 random(1);
    const auto between = [&](int low, int high) {
      return std::uniform_int_distribution<int>(low, high)(random);
    };
    std::vector<Patch> patches;
    for (std::size_t i = 0; i < count; ++i) {
      const int w = between(16, 256), h = between(16, 256);
      rects_.push_back({between(0, width - w), between(0, height - h), w, h});
      patches.push_back({first_of(rects_.back()), static_cast<std::size_t>(w),
                         static_cast<std::size_t>(h), pitch});
    }
    const std::vector<Statistics> found = summarise(frame_, patches, gpu.stream);
    upload(mean_.expected, each<double>(found, [](auto& one) { return one.mean(); }));
    upload(stddev_.expected, each<double>(found, [](auto& one) { return one.stddev(0); }));
  }

 private:
  static constexpr int width = 1920, height = 1080, pitch = 2048;
  static constexpr std::size_t count = 1'000;

  static std::size_t first_of(const Rect& rect) { return rect.y * pitch + rect.x; }

  void record(Batch& batch) const override {
    const auto frame = image(frame_, pitch, width, height);
    for (std::size_t i = 0; i < count; ++i) {
      batch.add(mean_stddev(frame.region(rects_[i]), mean_.actual + i, stddev_.actual + i));
    }
  }

  NppCalls npp_calls() const override {
    NppCalls calls{
        count, 0, [this](std::size_t i, const NppLane& lane) {
          const Rect& rect = rects_[i];
          check_npp(nppiMean_StdDev_8u_C1R_Ctx(frame_ + first_of(rect), pitch,
                                               {rect.width, rect.height}, lane.scratch,
                                               mean_.actual + i, stddev_.actual + i, lane.context),
                    "nppiMean_StdDev");
        }};
    for (const Rect& rect : rects_) {
      std::size_t bytes = 0;
      check_npp(nppiMeanStdDevGetBufferHostSize_8u_C1R_Ctx({rect.width, rect.height}, &bytes,
                                                           gpu().context),
                "nppiMeanStdDevGetBufferHostSize");
      calls.scratch_bytes = std::max(calls.scratch_bytes, bytes);
    }
    return calls;
  }

  const std::uint8_t* const frame_ = input<std::uint8_t>(std::size_t{pitch} * height);
  const Output<double> mean_ = output<double>("mean", count, tolerance);
  const Output<double> stddev_ = output<double>("stddev", count, tolerance);
  std::vector<Rect> rects_;
};

}  // namespace

void add_statistics(Suite& suite) {
  const Factory mixed = [&suite] { return std::make_unique<Mixed>(suite.gpu(), 100, 10'000); };
  const Factory rois = [&suite] { return std::make_unique<Rois>(suite.gpu()); };

  suite.add("mixed", all_contenders(), mixed);
  suite.add_cold("mixed", {"floor", "automatic"}, mixed);
  suite.add("mixed_large", all_contenders(),
            [&suite] { return std::make_unique<Mixed>(suite.gpu(), 256, 1 << 20); });
  suite.add("rois", all_contenders(), rois);
  suite.add_cold("rois", {"floor", "automatic"}, rois);
  // NPP needs the peaks on the host halfway through, so it cannot be one graph.
  suite.add(
      "detect",
      {"floor", "npp_loop", "sequential", "streams", "graph", "fused", "automatic", "oneshot"},
      [&suite] { return std::make_unique<Detect>(suite.gpu()); });
}

}  // namespace nppbatch::bench
