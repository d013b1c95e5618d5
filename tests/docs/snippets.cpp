// Code that the manual quotes, here so that it is compiled. One namespace a page.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string_view>
#include <vector>

#include <nppbatch/nppbatch.hpp>
namespace npb = nppbatch;

namespace concepts {

void one_job(npb::Batch& batch, npb::Buffer<float>& x, npb::Buffer<float>& value,
             npb::Buffer<int>& index) {
  batch.add(npb::max_index(npb::rows(x.data(), 100, 10'000), value.data(), index.data()));
}

void ragged(npb::Batch& batch, const float* x, std::size_t n, const int* offsets, const int* count,
            std::size_t capacity, npb::ShapeReport* report, float* spread) {
  const auto bursts = npb::segments(npb::signal(x, n), offsets, npb::device_count(count, capacity));
  batch.add(npb::stddev(bursts.reporting(report), spread));
}

}  // namespace concepts

namespace operations {

void windowed_energy(npb::Batch& batch, float* x, const float* window, std::size_t count,
                     std::size_t n, double* energy) {
  const auto signals = npb::rows(x, count, n);
  batch.add(npb::multiply(signals, npb::signal(window, n), signals));
  batch.add(npb::norm_l2_squared(signals, energy));
}

}  // namespace operations

namespace statistics {

using Picture = npb::ImageView<float>;

void of_labels(npb::Batch& batch, const Picture& picture, const npb::ImageView<int>& label_image,
               const int* found, std::size_t capacity, npb::ShapeReport* report, int* area,
               float* brightness, float* contrast, float* typical, npb::Rect* boxes, float* x,
               float* y) {
  const auto cells = npb::labels(picture, label_image, npb::device_count(found, capacity));
  batch.add(npb::count(cells.reporting(report), area));
  batch.add(npb::mean_stddev(cells, brightness, contrast));
  batch.add(npb::median(cells, typical));
  batch.add(npb::bounding_box(cells, boxes));
  batch.add(npb::centroid(cells, x, y));
}

void with_holes(npb::Batch& batch, const Picture& depth, const npb::Rect* boxes, std::size_t n,
                float* distance, int* pixels) {
  const auto valid = npb::regions(depth, boxes, n).finite();
  batch.add(npb::mean(valid, distance));
  batch.add(npb::count(valid, pixels));
}

void centred(npb::Batch& batch, float* x, std::size_t count, std::size_t n, float* level) {
  const auto traces = npb::rows(x, count, n);
  batch.add(npb::mean(traces, level));
  batch.add(npb::subtract(traces, npb::per_item(level), traces));
}

void after_calls(npb::Batch& batch, float* x, std::size_t n, float* means) {
  for (int i = 0; i < 100; ++i) batch.call<nppsMean_32f_Ctx>(x + i * n, n, means + i);
  batch.add(npb::subtract(npb::rows(x, 100, n), npb::per_item(means), npb::rows(x, 100, n)));
}

void thresholded(npb::Batch& batch, const Picture& picture, const npb::Rect* boxes, std::size_t n,
                 float* level, npb::ShapeReport* report) {
  const auto parts = npb::regions(picture, boxes, n);
  batch.add(npb::mean(parts, level));
  batch.add(npb::replace_below(parts, npb::per_item(level), 0, parts.reporting(report)));
}

void framed(npb::Batch& batch, const npb::SignalView<float>& recording, const int* starts,
            std::size_t n, const float* taper, float* frames) {
  batch.add(npb::multiply(npb::windows(recording, starts, 256, n), npb::signal(taper, 256),
                          npb::rows(frames, n, 256)));
}

void over_time(npb::Batch& batch, const std::uint8_t* stack, std::size_t pixels, std::size_t frames,
               float* background) {
  batch.add(npb::median(npb::columns(stack, pixels, frames), background));
}

}  // namespace statistics

namespace filters {

void two_steps(npb::Batch& batch, const npb::ImageView<std::uint8_t>& frame, const npb::Rect* boxes,
               const npb::Rect* inner, int count, int side, std::uint8_t* blurred,
               const npb::ImageView<std::uint8_t>& eroded) {
  // inner[i] is {0, i * side, boxes[i].width, boxes[i].height}
  const auto tile = npb::image(blurred, side, {side, side});
  const auto all = npb::image(blurred, side, {side, count * side});
  npb::Filtering alone;
  alone.isolated = true;
  batch.add(
      npb::gaussian(npb::regions(frame, boxes, count), 1, npb::planes(tile, count, side * side)));
  batch.add(npb::erode(npb::regions(all, inner, count), {3, 3}, eroded, alone));
}

}  // namespace filters

namespace embedding {

void next_frame(npb::Plan& plan, const npb::Buffer<float>& front, const npb::Buffer<float>& back,
                cudaStream_t stream) {
  plan.rebind({npb::Move(front.data(), back.data(), front.size())});
  plan.launch(stream);
}

npb::Runtime configured(const std::shared_ptr<npb::Allocator>& pool) {
  npb::Options options;
  options.backend = npb::Backend::gpu;
  options.allocator = pool;
  options.log = [](npb::LogLevel /*level*/, std::string_view text) { std::clog << text << '\n'; };
  npb::Runtime runtime(options);
  return runtime;
}

}  // namespace embedding

namespace porting {

void declared(npb::Batch& batch, float* y, std::size_t n) {
  batch.temporary(y, n);  // n elements; or a view, such as npb::image(tile, step, size)
}

void covered(npb::Batch& batch, const float* src, float* y, int step, NppiSize size, NppiRect whole,
             const double (&coefficients)[2][3]) {
  batch
      .call<nppiWarpAffine_32f_C1R_Ctx>(src, size, step, whole, y, step, whole, coefficients,
                                        NPPI_INTER_LINEAR)
      .overwrites(npb::image(y, step, size.width, size.height));
}

void new_boxes(npb::Runtime& runtime, npb::Batch& batch, const std::vector<NppiRect>& boxes,
               const Npp8u* rgb, int rgb_step, NppiSize frame, const float (&mean)[3], Npp8u* crop,
               float* floats, float* tensor, cudaStream_t stream) {
  constexpr std::size_t pixels = std::size_t{64} * 128;
  batch.clear();
  for (const NppiRect& box : boxes) {
    batch.call<nppiResize_8u_C3R_Ctx>(rgb, rgb_step, frame, box, crop, 192, {64, 128},
                                      {0, 0, 64, 128}, NPPI_INTER_LINEAR);
    batch.call<nppiConvert_8u32f_C3R_Ctx>(crop, 192, floats, 768, {64, 128});
    batch.call<nppiSubC_32f_C3IR_Ctx>(mean, floats, 768, {64, 128});
    float* planes[3] = {tensor, tensor + pixels, tensor + 2 * pixels};
    batch.call<nppiCopy_32f_C3P3R_Ctx>(floats, 768, planes, 256, {64, 128});
    tensor += 3 * pixels;
  }
  runtime.submit(batch, stream);
}

void read_back(npb::Runtime& runtime, npb::Batch& batch, const float* x, std::size_t n, float* slot,
               float* on_host, cudaStream_t stream) {
  for (int i = 0; i < 100; ++i) {
    batch.call<nppsMax_32f_Ctx>(x + i * n, n, slot);
    batch.add(npb::copy(npb::signal(slot, 1), npb::signal(&on_host[i], 1)));
  }
  runtime.run(batch, stream);  // Only now may the host look at them.
}

void launch(float* data, std::size_t n, cudaStream_t stream);

void own_kernel(npb::Batch& batch, float* y, std::size_t n) {
  const auto body = [=](const npb::Lane& lane) { launch(lane.address(y), n, lane.stream()); };
  batch.add(npb::task(npb::writes(y, n), body).relocatable());
}

void own_image_kernel(npb::Batch& batch, float* y, std::size_t n, int step, NppiSize size) {
  const auto draw = [=](const npb::Lane& lane) { launch(lane.address(y), n, lane.stream()); };
  const auto canvas = npb::image(y, step, size.width, size.height);
  batch.add(npb::task(npb::overwrites(canvas), draw).relocatable().capturable());
}

void centre(npb::Runtime& runtime, npb::Batch& batch, float* x, std::size_t n, float* means,
            float* on_host, cudaStream_t stream) {
  for (int i = 0; i < 100; ++i) batch.call<nppsMean_32f_Ctx>(x + i * n, n, means + i);
  batch.add(npb::copy(npb::signal(means, 100), npb::signal(on_host, 100)));
  runtime.run(batch, stream);

  batch.clear();
  for (int i = 0; i < 100; ++i) batch.call<nppsSubC_32f_I_Ctx>(on_host[i], x + i * n, n);
  runtime.submit(batch, stream);
}

void legacy_name(npb::Batch& batch, float* y, std::size_t n) {
  batch.call<nppsSqr_32f_I_Ctx>(y, n);
}

void footprint(npb::Batch& batch, NppiMirrorBatchCXR* list, int count, NppiSize size,
               const float* src, float* dst, std::size_t pixels) {
  batch.call<nppiMirrorBatch_32f_C1R_Ctx>(size, NPP_BOTH_AXIS, list, count)
      .reads(list, count)
      .reads(src, count * pixels)
      .writes(dst, count * pixels);
}

void host_array(npb::Batch& batch, const float* src, float* dst, int step, NppiSize size,
                NppiRect whole, double dx, double dy) {
  const double coefficients[2][3] = {{1, 0, dx}, {0, 1, dy}};
  batch.call<nppiWarpAffine_32f_C1R_Ctx>(src, size, step, whole, dst, step, whole, coefficients,
                                         NPPI_INTER_LINEAR);
}

void scratch(npb::Batch& batch, const Npp8u* src, Npp8u* dst, int step, NppiSize roi) {
  batch.call<nppiFilterMedian_8u_C1R_Ctx>(
      src, step, dst, step, roi, {5, 5}, {2, 2},
      npb::scratch<nppiFilterMedianGetBufferSize_8u_C1R_Ctx>(roi, {5, 5}));
}

}  // namespace porting
