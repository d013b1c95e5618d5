// The motion of each block between two frames. A task makes two NPP calls for its block, and keeps
// the scores between them in its lane's scratch. The tasks share only their inputs, so they
// overlap.

#include <algorithm>
#include <iostream>
#include <random>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;
using example::check;

namespace {

constexpr int block = 32, reach = 16, blocks_across = 8, blocks = blocks_across * blocks_across;
constexpr int side = blocks_across * block + 2 * reach, pitch = side * sizeof(float);

/// Where in `area` the block at `sought` fits best.
void match(const float* area, const float* sought, float* score, npb::Point* at,
           const npb::Lane& lane) {
  constexpr NppiSize area_size{block + 2 * reach, block + 2 * reach}, block_size{block, block};
  constexpr NppiSize scores_size{2 * reach + 1, 2 * reach + 1};
  constexpr int scores_pitch = 256, scores_bytes = scores_pitch * scores_size.height;

  std::size_t for_scores = 0, for_peak = 0;
  check(nppiValidNormLevelGetBufferHostSize_32f_C1R_Ctx(area_size, &for_scores, lane.context()));
  check(nppiMaxIndxGetBufferHostSize_32f_C1R_Ctx(scores_size, &for_peak, lane.context()));
  Npp8u* scratch = lane.scratch(scores_bytes + std::max(for_scores, for_peak));
  auto* scores = reinterpret_cast<float*>(scratch);

  check(nppiCrossCorrValid_NormLevel_32f_C1R_Ctx(area, pitch, area_size, sought, pitch, block_size,
                                                 scores, scores_pitch, scratch + scores_bytes,
                                                 lane.context()));
  check(nppiMaxIndx_32f_C1R_Ctx(scores, scores_pitch, scores_size, scratch + scores_bytes, score,
                                &at->x, &at->y, lane.context()));
}

std::vector<float> speckle() {
  std::minstd_rand random(1);
  std::uniform_real_distribution<float> uniform;
  std::vector<float> pixels(side * side);
  for (float& pixel : pixels) pixel = uniform(random);
  return pixels;
}

std::vector<float> moved(std::vector<float> pixels, npb::Point by) {
  const int count = side * side, shift = (by.y * side + by.x + count) % count;
  std::rotate(pixels.begin(), pixels.end() - shift, pixels.end());
  return pixels;
}

}  // namespace

int main() {
  example::need_gpu();
  npb::Runtime runtime;
  const auto stream = example::make_stream();
  const std::vector<float> pixels = speckle();
  const auto first = runtime.upload(pixels);
  auto second = runtime.allocate<float>(pixels.size());
  auto scores = runtime.allocate<float>(blocks);
  auto places = runtime.allocate<npb::Point>(blocks);

  npb::Batch batch;
  for (int i = 0; i < blocks; ++i) {
    const int corner = i / blocks_across * block * side + i % blocks_across * block;
    const float* area = second.data() + corner;
    const float* sought = first.data() + corner + reach * side + reach;
    float* score = scores.data() + i;
    npb::Point* at = places.data() + i;

    const auto footprint = npb::reads(npb::image(area, pitch, block + 2 * reach, block + 2 * reach))
                               .reads(npb::image(sought, pitch, block, block))
                               .writes(score, 1)
                               .writes(at, 1);
    const auto body = [=](const npb::Lane& lane) { match(area, sought, score, at, lane); };
    batch.add(npb::task(footprint, body).capturable());
  }
  const npb::Plan plan = runtime.plan(batch);
  std::cout << plan.explain();

  for (const npb::Point motion : {npb::Point{3, -5}, npb::Point{-16, 11}}) {
    second.upload(moved(pixels, motion), stream.get());
    plan.launch(stream.get());
    for (const npb::Point at : places.download(stream.get())) {
      example::expect_equal("the motion in x", at.x - reach, motion.x);
      example::expect_equal("the motion in y", at.y - reach, motion.y);
    }
  }
}
