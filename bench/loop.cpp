#include "bench/loop.hpp"

#include <random>
#include <utility>

namespace nppbatch::bench {
namespace {

/// Far more than any statistic of these loops asks for.
constexpr std::size_t scratch_bytes = 16 << 20;

}  // namespace

Forms LoopWorkload::forms(const std::string& contender) {
  if (contender == "floor") return GpuWorkload::forms(contender);
  frame_ = 0;
  if (!std::exchange(expected_, true)) {
    const Contender loop = looper();
    reset();
    loop.enqueue();
    wait();
    expect_these();
  }

  Contender made = GpuWorkload::forms(contender).front();
  made.check = [this, enqueue = made.enqueue] {
    frame_ = 0;
    reset();
    enqueue();
    wait();
    check();
  };
  if (contender == "npp_loop" || contender == "oneshot") {
    made.enqueue = [this, enqueue = made.enqueue] {
      frame_ = (frame_ + 1) % frames;
      enqueue();
    };
    made.period = contender == "oneshot" ? frames : 1;
  }
  Batch batch;
  record(batch);
  made.counters["jobs"] = static_cast<double>(batch.size());
  return {made};
}

LoopWorkload::Boxes LoopWorkload::random_boxes(std::size_t count, int least, int most,
                                               NppiSize image, int margin) {
  std::mt19937 random(1);
  const auto between = [&](int low, int high) {
    return low + static_cast<int>(random() % (high - low + 1));
  };
  Boxes boxes(frames, std::vector<NppiRect>(count));
  for (std::vector<NppiRect>& of_frame : boxes) {
    for (NppiRect& box : of_frame) {
      box.width = between(least, most);
      box.height = between(least, most);
      box.x = between(margin, image.width - margin - box.width);
      box.y = between(margin, image.height - margin - box.height);
    }
  }
  return boxes;
}

void LoopWorkload::expect_these() { expect_the_outputs(); }

void LoopWorkload::record(Batch& batch) const { play(BatchPlayer(batch)); }

NppCalls LoopWorkload::npp_calls() const {
  return {1, scratch_bytes,
          [this](std::size_t /*call*/, const NppLane& lane) { play(NppPlayer(lane)); }};
}

}  // namespace nppbatch::bench
