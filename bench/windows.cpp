// Filters and template matching on many small images. Each has a twin whose NPP function has no
// fused kernel, to measure what streams and graphs gain.

#include <npp.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <nppbatch/matching.hpp>

#include "bench/loop.hpp"
#include "bench/npp_threads.hpp"

namespace nppbatch::bench {
namespace {

constexpr std::size_t count = 256;

/// The geometry of square images that lie back to back.
template <class T>
struct Square {
  int side;

  constexpr int step() const { return side * static_cast<int>(sizeof(T)); }
  constexpr NppiSize size() const { return {side, side}; }
  constexpr std::size_t elements(std::size_t images) const { return images * side * side; }
};

/// The number that ends a contender's name.
int threads_in(const std::string& name) { return std::stoi(name.substr(name.rfind('_') + 1)); }

/// Its right answers are those of the NPP loop.
class Tiled : public GpuWorkload {
 public:
  Forms forms(const std::string& contender) override {
    if (contender.rfind("oneshot", 0) == 0) return {oneshot(contender)};
    if (contender.rfind("npp_threads_", 0) == 0) {
      const int threads = threads_in(contender);
      return {npp_threads(npp_calls(), threads, threads, gpu().context),
              npp_threads(npp_calls(), threads, 8, gpu().context)};
    }
    return GpuWorkload::forms(contender);
  }

 protected:
  Tiled(Gpu& gpu, std::size_t outputs, double error)
      : GpuWorkload(gpu), out_(output<float>("pixels", outputs, 0, error)) {
    count_outputs_as_traffic();
  }

  void expect_the_loop() {
    poison();
    const Contender loop = looper();
    loop.enqueue();
    expect_the_outputs();
  }

  const Output<float> out_;

 private:
  /// Each has a runtime of its own, which has seen no other batch. Only `oneshot` switches the
  /// graph cache on.
  Contender oneshot(const std::string& name) const {
    Options options = gpu().runtime.options();
    options.cached_graphs = name == "oneshot" ? 4 : 0;
    if (name.rfind("oneshot_threads_", 0) == 0) options.submit_threads = threads_in(name);
    Contender contender = submitter(Runtime(options));
    // The third submit builds the graph, so all that are timed and checked replay it.
    contender.period = 6;
    return contender;
  }
};

template <bool fused>
class Gauss final : public Tiled {
 public:
  explicit Gauss(Gpu& gpu) : Tiled(gpu, tile.elements(count), 0) {
    upload(taps_, {0.1F, 0.25F, 0.3F, 0.25F, 0.1F});
    expect_the_loop();
  }

 private:
  static constexpr Square<float> tile{128};

  template <class Player>
  void play(const Player& player, std::size_t i) const {
    const float* in = tiles_ + tile.elements(i);
    float* out = out_.actual + tile.elements(i);
    if constexpr (fused) {
      player.template call<nppiFilterGaussBorder_32f_C1R_Ctx>(
          in, tile.step(), tile.size(), NppiPoint{0, 0}, out, tile.step(), tile.size(),
          NPP_MASK_SIZE_5_X_5, NPP_BORDER_REPLICATE);
    } else {
      player.template call<nppiFilterGaussAdvancedBorder_32f_C1R_Ctx>(
          in, tile.step(), tile.size(), NppiPoint{0, 0}, out, tile.step(), tile.size(), 5, taps_,
          NPP_BORDER_REPLICATE);
    }
  }

  void record(Batch& batch) const override {
    for (std::size_t i = 0; i < count; ++i) play(BatchPlayer(batch), i);
  }

  NppCalls npp_calls() const override {
    return {count, 0, [this](std::size_t i, const NppLane& lane) { play(NppPlayer(lane), i); }};
  }

  const float* const tiles_ = input<float>(tile.elements(count));
  float* const taps_ = allocate<float>(5);
};

template <class T, auto function, auto size_query>
class Match final : public Tiled {
 public:
  Match(Gpu& gpu, std::size_t items, int area, int block)
      : Tiled(gpu, Square<float>{area - block + 1}.elements(items),
              std::is_same_v<T, Npp8s> ? 0 : correlation_error),
        items_(items),
        search_{area},
        block_{block},
        scores_{area - block + 1} {
    expect_the_loop();
  }

 private:
  template <class Player>
  void play(const Player& player, std::size_t i) const {
    player.template call<function>(areas_ + search_.elements(i), search_.step(), search_.size(),
                                   blocks_ + block_.elements(i), block_.step(), block_.size(),
                                   out_.actual + scores_.elements(i), scores_.step(),
                                   scratch_buffer);
  }

  void record(Batch& batch) const override {
    for (std::size_t i = 0; i < items_; ++i) play(BatchPlayer(batch), i);
  }

  NppCalls npp_calls() const override {
    std::size_t scratch = 0;
    check_npp(size_query(search_.size(), &scratch, gpu().context),
              "nppiValidNormLevelGetBufferHostSize");
    return {items_, scratch,
            [this](std::size_t i, const NppLane& lane) { play(NppPlayer(lane), i); }};
  }

  const std::size_t items_;
  const Square<T> search_, block_;
  const Square<float> scores_;
  const T* const areas_ = input<T>(search_.elements(items_) + block_.elements(items_));
  const T* const blocks_ = areas_ + search_.elements(items_);
};

using MatchFloats = Match<Npp32f, nppiCrossCorrValid_NormLevel_32f_C1R_Ctx,
                          nppiValidNormLevelGetBufferHostSize_32f_C1R_Ctx>;
using MatchBytes = Match<Npp8u, nppiCrossCorrValid_NormLevel_8u32f_C1R_Ctx,
                         nppiValidNormLevelGetBufferHostSize_8u32f_C1R_Ctx>;
using MatchUnfused = Match<Npp8s, nppiCrossCorrValid_NormLevel_8s32f_C1R_Ctx,
                           nppiValidNormLevelGetBufferHostSize_8s32f_C1R_Ctx>;

/// The windows of `piv` through `match_peak`. Each template is the middle of its own area, so the
/// place of its peak is known.
template <class T>
class MatchPeaks final : public GpuWorkload {
 public:
  explicit MatchPeaks(Gpu& gpu) : GpuWorkload(gpu) {
    std::vector<Rect> rects;
    for (const int inset : {0, 16}) {
      for (int i = 0; i < windows; ++i)
        rects.push_back({i % 32 * 32 + inset, i / 32 * 32 + inset, 64 - 2 * inset, 64 - 2 * inset});
    }
    upload(rects_, rects);
  }

  void poison() override { upload(peaks_, std::vector<Peak>(windows)); }

  void check() override {
    std::vector<Peak> peaks(windows);
    copy_bytes(peaks.data(), peaks_, windows * sizeof(Peak), gpu().stream);
    for (const Peak& peak : peaks) {
      if (peak.x != 16 || peak.y != 16 || !(peak.score >= 1 - correlation_error))
        throw std::runtime_error("a peak is not where its template was taken");
    }
  }

 private:
  static constexpr int windows = 1024;
  static constexpr Square<T> frame{33 * 32};

  void record(Batch& batch) const override {
    const auto whole = image(frame_, frame.step(), frame.size());
    batch.add(match_peak(regions(whole, rects_, windows), regions(whole, rects_ + windows, windows),
                         peaks_));
  }
  NppCalls npp_calls() const override { return {}; }

  const T* const frame_ = input<T>(frame.elements(1));
  Rect* const rects_ = allocate<Rect>(2 * windows);
  Peak* const peaks_ = allocate<Peak>(windows);
};

}  // namespace

void add_windows(Suite& suite) {
  const Factory gauss = factory<Gauss<true>>(suite),
                match = factory<MatchFloats>(suite, count, 96, 32);
  suite.add("gauss", all_contenders(), gauss);
  suite.add_cold("gauss", {"floor", "npp_graph", "automatic"}, gauss);
  suite.add("match", all_contenders(), match);
  suite.add_cold("match", {"npp_graph", "automatic"}, match);
  suite.add("match_bytes", {"npp_graph", "automatic"}, factory<MatchBytes>(suite, count, 96, 32));
  suite.add("peaks", {"floor", "automatic"}, factory<MatchPeaks<float>>(suite));
  suite.add("peaks_bytes", {"floor", "automatic"}, factory<MatchPeaks<Npp8u>>(suite));
  // One call, where NPP has the best chance: a small template, a large one, and one that leaves few
  // places to share among threads.
  for (const auto& [area, block] : {std::pair{1024, 8}, {512, 128}, {256, 240}}) {
    suite.add("image/match_" + std::to_string(block) + "_in_" + std::to_string(area),
              {"floor", "npp_loop", "fused", "automatic"},
              factory<MatchFloats>(suite, 1U, area, block));
  }

  const Factory long_calls = factory<MatchUnfused>(suite, count, 96, 32);
  // The threads come last, since those that are left spinning slow the host for a while.
  const Names contenders{"npp_loop",          "npp_graph",        "automatic",     "oneshot",
                         "oneshot_uncached",  "npp_threads_1",    "npp_threads_2", "npp_threads_4",
                         "oneshot_threads_2", "oneshot_threads_4"};
  suite.add("gauss_unfused", contenders, factory<Gauss<false>>(suite));
  suite.add("match_unfused", contenders, long_calls);
  suite.add("lanes/match_unfused", lane_contenders(), long_calls, 0.5);
}

}  // namespace nppbatch::bench
