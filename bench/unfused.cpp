// The workloads whose NPP function has no fused kernel: `gauss` and `match`.

#include <npp.h>

#include <memory>
#include <string>

#include "bench/gpu_workload.hpp"
#include "bench/npp_threads.hpp"

namespace nppbatch::bench {
namespace {

constexpr std::size_t count = 256;

/// The geometry of square float images that lie back to back.
struct Square {
  int side;

  constexpr int step() const { return side * static_cast<int>(sizeof(float)); }
  constexpr NppiSize size() const { return {side, side}; }
  constexpr std::size_t elements(std::size_t images) const { return images * side * side; }

  template <class T>
  ImageView<T> view(T* data) const {
    return image(data, step(), side, side);
  }
};

/// The number that ends a contender's name.
int threads_in(const std::string& name) { return std::stoi(name.substr(name.rfind('_') + 1)); }

/// Its right answers are those of the NPP loop, bit for bit.
class Unfused : public GpuWorkload {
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
  Unfused(Gpu& gpu, std::size_t outputs) : GpuWorkload(gpu), outputs_(outputs) {
    count_outputs_as_traffic();
  }

  void expect_the_loop() {
    poison();
    const Contender loop = looper();
    loop.enqueue();
    expect_the_outputs();
  }

  const std::size_t outputs_;
  const Output<float> out_ = output<float>("pixels", outputs_);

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

class Gauss final : public Unfused {
 public:
  explicit Gauss(Gpu& gpu) : Unfused(gpu, tile.elements(count)) { expect_the_loop(); }

 private:
  static constexpr Square tile{128};

  void record(Batch& batch) const override {
    for (std::size_t i = 0; i < count; ++i) {
      const float* in = tiles_ + tile.elements(i);
      float* out = out_.actual + tile.elements(i);
      batch
          .call<nppiFilterGaussBorder_32f_C1R_Ctx>(in, tile.step(), tile.size(), {0, 0}, out,
                                                   tile.step(), tile.size(), NPP_MASK_SIZE_5_X_5,
                                                   NPP_BORDER_REPLICATE)
          .reads(tile.view(in))
          .writes(tile.view(out));
    }
  }

  NppCalls npp_calls() const override {
    return {count, 0, [this](std::size_t i, const NppLane& lane) {
              check_npp(nppiFilterGaussBorder_32f_C1R_Ctx(
                            tiles_ + tile.elements(i), tile.step(), tile.size(), {0, 0},
                            out_.actual + tile.elements(i), tile.step(), tile.size(),
                            NPP_MASK_SIZE_5_X_5, NPP_BORDER_REPLICATE, lane.context),
                        "nppiFilterGaussBorder");
            }};
  }

  const float* const tiles_ = input<float>(tile.elements(count));
};

class Match final : public Unfused {
 public:
  explicit Match(Gpu& gpu) : Unfused(gpu, scores.elements(count)) { expect_the_loop(); }

 private:
  static constexpr Square search{96}, block{32}, scores{96 - 32 + 1};

  void record(Batch& batch) const override {
    for (std::size_t i = 0; i < count; ++i) {
      const float* area = areas_ + search.elements(i);
      const float* sought = blocks_ + block.elements(i);
      float* out = out_.actual + scores.elements(i);
      batch
          .call<nppiCrossCorrValid_NormLevel_32f_C1R_Ctx>(area, search.step(), search.size(),
                                                          sought, block.step(), block.size(), out,
                                                          scores.step())
          .reads(search.view(area))
          .reads(block.view(sought))
          .writes(scores.view(out));
    }
  }

  NppCalls npp_calls() const override {
    std::size_t scratch = 0;
    check_npp(
        nppiValidNormLevelGetBufferHostSize_32f_C1R_Ctx(search.size(), &scratch, gpu().context),
        "nppiValidNormLevelGetBufferHostSize");
    return {count, scratch, [this](std::size_t i, const NppLane& lane) {
              check_npp(
                  nppiCrossCorrValid_NormLevel_32f_C1R_Ctx(
                      areas_ + search.elements(i), search.step(), search.size(),
                      blocks_ + block.elements(i), block.step(), block.size(),
                      out_.actual + scores.elements(i), scores.step(), lane.scratch, lane.context),
                  "nppiCrossCorrValid_NormLevel");
            }};
  }

  const float* const areas_ = input<float>(search.elements(count) + block.elements(count));
  const float* const blocks_ = areas_ + search.elements(count);
};

}  // namespace

void add_unfused(Suite& suite) {
  const Factory gauss = [&suite] { return std::make_unique<Gauss>(suite.gpu()); };
  const Factory match = [&suite] { return std::make_unique<Match>(suite.gpu()); };
  Names contenders = all_contenders();
  // Last, since threads that are left spinning slow the host for a while.
  contenders.insert(contenders.end(), {"oneshot_uncached", "npp_threads_1", "npp_threads_2",
                                       "npp_threads_4", "oneshot_threads_2", "oneshot_threads_4"});
  suite.add("gauss", contenders, gauss);
  suite.add_cold("gauss", {"npp_graph", "automatic"}, gauss);
  suite.add("match", contenders, match);
  suite.add_cold("match", {"npp_graph", "automatic"}, match);
  suite.add("lanes/match", lane_contenders(), match, 0.5);
}

}  // namespace nppbatch::bench
