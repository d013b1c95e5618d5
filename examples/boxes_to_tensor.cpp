// A detector's boxes become a network's input: each is cut from an NV12 frame, fitted into 64 x 64,
// made RGB and normalised. The boxes and their number stay on the device, so one plan serves every
// frame. It also runs with no GPU.
//
//   example_boxes_to_tensor FRAME.nv12 [CROPS.ppm]

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;

namespace {

constexpr int width = 320, height = 320, side = 64, capacity = 8;
constexpr std::array<float, 3> mean{123.7F, 116.3F, 103.5F}, deviation{58.4F, 57.1F, 57.4F};

/// The tensor's images as bytes again, side by side.
std::vector<std::uint8_t> contact_sheet(npb::Runtime& runtime, npb::Buffer<float>& tensor,
                                        int count) {
  auto sheet = runtime.allocate<std::uint8_t>(3 * side * side * count);
  const auto images = npb::planar(tensor, {side, side}, 3, count);
  npb::Batch batch;
  batch.add(npb::multiply(images, deviation, images));
  batch.add(
      npb::add(images, mean,
               npb::planes(npb::image(sheet, 3 * side * count, {side, side}, 3), count, 3 * side)));
  runtime.run(batch);
  return sheet.download();
}

}  // namespace

int main(int argc, char** argv) {
  std::ifstream file(argc > 1 ? argv[1] : "", std::ios::binary);
  const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  if (bytes.size() != width * height * 3 / 2) {
    std::cerr
        << "usage: example_boxes_to_tensor FRAME.nv12 [CROPS.ppm], with a frame of 320 x 320\n";
    return 2;
  }
  npb::Runtime runtime;
  const auto pixels = runtime.upload(bytes);
  auto boxes = runtime.allocate<npb::Rect>(capacity);
  auto count = runtime.allocate<int>(1);
  auto tensor = runtime.allocate<float>(capacity * 3 * side * side);

  const auto luma = npb::image(pixels, width, {width, height});
  const auto frame = npb::nv12(luma, pixels.data() + width * height, width);
  const npb::Count detected = npb::device_count(count, capacity);
  const auto input = npb::planar(tensor, {side, side}, 3, detected);
  npb::Sampling sampling;
  sampling.antialias = sampling.letterbox = true;
  sampling.fill = 114;

  npb::Batch batch;
  batch.add(npb::resize(npb::regions(frame, boxes, detected).clipped(), input, sampling));
  batch.add(npb::normalize(input, mean, deviation, input));
  const npb::Plan plan = runtime.plan(batch);

  // What a detector's kernel would leave: a face, a badge, a shuttle, a flag that overhangs the
  // frame, a helmet, and the whole.
  std::vector<npb::Rect> found{{100, 20, 84, 110}, {78, 212, 54, 54},    {220, 0, 74, 180},
                               {-20, 0, 90, 200},  {170, 210, 150, 110}, {0, 0, 320, 320}};
  const int detections = static_cast<int>(found.size());
  found.resize(capacity);
  boxes.upload(found);
  count.upload({detections});
  tensor.upload(std::vector<float>(tensor.size()));
  plan.launch(cudaStreamPerThread).wait();

  const std::vector<std::uint8_t> sheet = contact_sheet(runtime, tensor, detections);
  example::expect_equal("the fill beside the face", sheet[0], 114);
  double whole = 0, shrunk = 0;
  for (int i = 0; i < width * height; ++i)
    whole += (bytes[i] - 16) * 255.0 / 219 / (width * height);
  for (int i = 0; i < side * side; ++i) {
    const std::uint8_t* rgb = &sheet[3 * (i / side * side * detections + 5 * side + i % side)];
    shrunk += (0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]) / (side * side);
  }
  example::expect_near("the brightness of the shrunk frame", shrunk, whole, 0.5);
  std::cout << detections << " boxes in " << plan.summary().launches << " launches\n";

  if (argc < 3) return 0;
  std::ofstream out(argv[2], std::ios::binary);
  out << "P6 " << side * detections << ' ' << side << " 255\n";
  std::copy(sheet.begin(), sheet.end(), std::ostreambuf_iterator<char>(out));
  return out.flush() ? 0 : 1;
}
