// The workloads that find the peak of each item.

#include "bench/peaks.hpp"

#include <npp.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>
#include <stdexcept>
#include <type_traits>

#include <nppbatch/reductions.hpp>

#include "bench/cub_peaks.hpp"
#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

template <class T>
class Peaks final : public GpuWorkload {
 public:
  Peaks(Gpu& gpu, const PeakShape& shape)
      : GpuWorkload(gpu), shape_(shape), on_host_{shape.count, shape.length}, on_device_(on_host_) {
    if (!shape_.offsets.empty()) {
      int* offsets = allocate<int>(shape_.offsets.size());
      upload(offsets, shape_.offsets);
      on_host_.offsets = shape_.offsets.data();
      on_device_.offsets = offsets;
    }
    const Pattern pattern = sizeof(T) == 1 ? low_bytes : pattern_of(detail::type_of<T>);
    T* data = input<T>(shape.skipped + elements(), pattern) + shape.skipped;
    data_ = data;
    value_ = output<T>("value", shape.count);
    index_ = output<int>("index", shape.count);
    if (shape.outputs_count) count_outputs_as_traffic();
    plant_peaks(data, on_device_, value_.expected, index_.expected, gpu.stream);
    if (!one_job()) list_items();
    wait();
  }

  Forms forms(const std::string& contender) override {
    if (contender != "cub") return GpuWorkload::forms(contender);
    return cub_forms<T>({data_, on_host_, on_device_, value_.actual, index_.actual}, gpu().stream);
  }

 private:
  struct Item {
    const T* data;
    std::size_t length, slot;
  };

  std::size_t elements() const { return on_host_.begin(on_host_.count); }

  bool one_job() const {
    return shape_.recording == PeakShape::rows || shape_.recording == PeakShape::segments;
  }

  void list_items() {
    for (std::size_t i = 0; i < shape_.count; ++i) {
      Item& item = items_.emplace_back(Item{data_ + on_host_.begin(i), on_host_.size(i), i});
      if (shape_.recording != PeakShape::separate) continue;
      T* own = allocate<T>(item.length);
      check_cuda(cudaMemcpyAsync(own, item.data, item.length * sizeof(T), cudaMemcpyDeviceToDevice,
                                 gpu().stream),
                 "cudaMemcpyAsync");
      item.data = own;
    }
    if (shape_.recording == PeakShape::shuffled) {
      std::shuffle(items_.begin(), items_.end(), std::mt19937(1));
    }
  }

  void record(Batch& batch) const override {
    if (shape_.recording == PeakShape::rows) {
      batch.add(max_index(rows(data_, shape_.count, shape_.length), value_.actual, index_.actual));
    } else if (shape_.recording == PeakShape::segments) {
      batch.add(max_index(segments(signal(data_, elements()), on_device_.offsets, shape_.count),
                          value_.actual, index_.actual));
    }
    for (const Item& item : items_) {
      batch.add(max_index(signal(item.data, item.length), value_.actual + item.slot,
                          index_.actual + item.slot));
    }
  }

  NppCalls npp_calls() const override {
    if constexpr (std::is_same_v<T, float>) {
      NppCalls calls{
          items_.size(), 0, [this](std::size_t call, const NppLane& lane) {
            const Item& item = items_[call];
            check_npp(nppsMaxIndx_32f_Ctx(item.data, item.length, value_.actual + item.slot,
                                          index_.actual + item.slot, lane.scratch, lane.context),
                      "nppsMaxIndx");
          }};
      for (const Item& item : items_) {
        std::size_t bytes = 0;
        check_npp(nppsMaxIndxGetBufferSize_32f_Ctx(item.length, &bytes, gpu().context),
                  "nppsMaxIndxGetBufferSize");
        calls.scratch_bytes = std::max(calls.scratch_bytes, bytes);
      }
      return calls;
    } else {
      throw std::logic_error("NPP has no max-index of this type");
    }
  }

  PeakShape shape_;
  Layout on_host_, on_device_;
  const T* data_ = nullptr;
  Output<T> value_;
  Output<int> index_;
  std::vector<Item> items_;  // In the order of recording; none where one job holds them all.
};

PeakShape ragged(const std::vector<int>& lengths, PeakShape::Recording recording) {
  PeakShape shape{lengths.size(), 0, recording};
  shape.offsets.resize(lengths.size() + 1);
  std::partial_sum(lengths.begin(), lengths.end(), shape.offsets.begin() + 1);
  return shape;
}

// One item of 2^26, then 10,000 that are log-uniform in 16..16,384.
std::vector<int> skewed_lengths() {
  std::mt19937 random(1);
  std::uniform_real_distribution<double> exponent(4, 14);
  std::vector<int> lengths{1 << 26};
  while (lengths.size() <= 10'000) lengths.push_back(static_cast<int>(std::exp2(exponent(random))));
  return lengths;
}

std::vector<int> one_long_among_short() {
  std::vector<int> lengths(999, 100);
  lengths.push_back(10'000'000);
  return lengths;
}

}  // namespace

template <class T>
Factory peak_workload(Suite& suite, const PeakShape& shape) {
  return [&suite, shared = std::make_shared<const PeakShape>(shape)] {
    return std::make_unique<Peaks<T>>(suite.gpu(), *shared);
  };
}
template Factory peak_workload<float>(Suite&, const PeakShape&);
template Factory peak_workload<std::uint8_t>(Suite&, const PeakShape&);

void add_peaks(Suite& suite) {
  const auto of = [&](const PeakShape& shape) { return peak_workload<float>(suite, shape); };
  const Names all = all_contenders({"cub"});
  const Names kernels{"floor", "cub", "automatic"};
  const Names variant{"floor", "cub", "automatic", "oneshot"};
  const Names as_one_job{"floor", "cub", "fused", "automatic", "oneshot"};
  const PeakShape basic{100, 10'000}, many{10'000, 1'000}, tiny{100'000, 64};

  suite.add("basic", all, of(basic));
  suite.add("many", all, of(many));
  // Spreading 100,000 calls, or building graphs of them, would take longer than all else here.
  suite.add("tiny", {"floor", "npp_loop", "cub", "sequential", "fused", "automatic", "oneshot"},
            of(tiny));
  suite.add("bulk", all, of({4'096, 65'536}));
  suite.add("few", all, of({8, 1 << 25}));
  suite.add("skew", all, of(ragged(skewed_lengths(), PeakShape::jobs)));
  suite.add("skew_device", as_one_job, of(ragged(skewed_lengths(), PeakShape::segments)));

  suite.add("crawl_tiny", variant, of({1'000'000, 8, PeakShape::rows}));
  suite.add("crawl_tiny_device", variant,
            of(ragged(std::vector<int>(1'000'000, 8), PeakShape::segments)));
  suite.add("crawl_long", variant, of(ragged(one_long_among_short(), PeakShape::jobs)));
  suite.add("crawl_long_device", variant, of(ragged(one_long_among_short(), PeakShape::segments)));

  for (const auto& [name, shape] : {std::pair{std::string("basic"), basic}, {"many", many}}) {
    const std::size_t count = shape.count, length = shape.length;
    const Names scattered{"floor", "npp_loop", "automatic", "oneshot"};
    suite.add(name + "_odd_length", variant, of({count, length - 3}));
    suite.add(name + "_odd_alignment", variant, of({count, length, PeakShape::jobs, 1}));
    suite.add(name + "_shuffled", scattered, of({count, length, PeakShape::shuffled}));
    suite.add(name + "_separate", scattered, of({count, length, PeakShape::separate}));
    suite.add_cold(name, kernels, of(shape));
  }
  suite.add_cold("tiny", kernels, of(tiny));
  suite.add_cold("crawl_tiny", kernels, of({1'000'000, 8, PeakShape::rows}));
  suite.add_cold("crawl_long", kernels, of(ragged(one_long_among_short(), PeakShape::jobs)));

  suite.add("lanes/basic", lane_contenders(), of(basic), 0.5);
}

}  // namespace nppbatch::bench
