// The mean and deviation inside each box that a detector kernel has just written. The boxes and
// their number change every frame and stay on the GPU, so one plan serves all frames.

#include <cstdint>
#include <iostream>
#include <vector>

#include <nppbatch/nppbatch.hpp>
#include <nppbatch/occupancy.hpp>

#include "support.hpp"

namespace npb = nppbatch;

namespace {

constexpr int cell = 32, columns = 20, lines = 15, capacity = columns * lines;
constexpr int width = columns * cell, height = lines * cell;

// One thread a cell, which reports the bright patch that begins at the cell's corner, if any does.
__global__ void detect(const std::uint8_t* frame, npb::Rect* boxes, int* count) {
  npb::Rect box{static_cast<int>(threadIdx.x) * cell, static_cast<int>(blockIdx.x) * cell, 0, 0};
  const std::uint8_t* corner = frame + box.y * width + box.x;
  while (box.width < cell && corner[box.width] != 0) ++box.width;
  while (box.height < cell && corner[box.height * width] != 0) ++box.height;
  if (box.width > 0) boxes[atomicAdd(count, 1)] = box;
}

int brightness(int x, int y) { return 20 + (x / cell + y / cell * columns) % 200; }

// Patches of many sizes, whose columns lie by turns 10 under and 10 over their cell's brightness.
std::vector<std::uint8_t> make_frame(int patches) {
  std::vector<std::uint8_t> pixels(width * height);
  for (int patch = 0; patch < patches; ++patch) {
    const int at = 7 * patch % capacity, left = at % columns * cell, top = at / columns * cell;
    for (int y = top; y <= top + (patch + patches) % cell; ++y) {
      for (int x = left; x < left + 2 * (1 + patch % 16); ++x) {
        pixels[y * width + x] = static_cast<std::uint8_t>(brightness(x, y) + (x % 2 ? 10 : -10));
      }
    }
  }
  return pixels;
}

}  // namespace

int main() {
  example::need_gpu();
  npb::Runtime runtime;
  const auto stream = example::make_stream();
  auto pixels = runtime.allocate<std::uint8_t>(width * height);
  auto boxes = runtime.upload(std::vector<npb::Rect>(capacity));
  auto count = runtime.allocate<int>(1);
  auto mean = runtime.upload(std::vector<float>(capacity));
  auto stddev = runtime.upload(std::vector<float>(capacity));

  const auto frame = npb::image(pixels.data(), width, width, height);
  const auto footprint = npb::reads(frame).writes(boxes.data(), capacity).writes(count.data(), 1);
  const auto detector = [&](const npb::Lane& lane) {
    npb::checked_launch(detect, {lines, columns}, lane.stream(), pixels.data(), boxes.data(),
                        count.data());
  };
  const auto found = npb::regions(frame, boxes.data(), npb::device_count(count.data(), capacity));

  npb::Batch batch;
  batch.add(npb::fill(0, npb::signal(count.data(), 1)));
  batch.add(npb::task(footprint, detector).capturable());
  batch.add(npb::mean_stddev(found, mean.data(), stddev.data()));
  const npb::Plan plan = runtime.plan(batch);

  for (const int patches : {40, 3, 0, capacity}) {
    pixels.upload(make_frame(patches), stream.get());
    plan.launch(stream.get()).wait();

    example::expect_equal("the number of boxes", count.download()[0], patches);
    const auto rects = boxes.download();
    const auto means = mean.download(), deviations = stddev.download();
    for (int i = 0; i < patches; ++i) {
      example::expect_near("a box's mean", means[i], brightness(rects[i].x, rects[i].y), 1e-3);
      example::expect_near("a box's deviation", deviations[i], 10, 1e-3);
    }
    std::cout << patches << " boxes measured\n";
  }
}
