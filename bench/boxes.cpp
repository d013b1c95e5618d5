// A detector's boxes, on the device, of an HD frame in NV12, to a normalised planar tensor.

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include <nppbatch/images.hpp>

#include "bench/loop.hpp"

namespace nppbatch::bench {
namespace {

constexpr NppiSize hd{1920, 1080}, size{64, 128};
constexpr std::size_t hd_pixels = std::size_t{1920} * 1080, box_pixels = std::size_t{64} * 128;
constexpr float mean[3] = {123.7F, 116.3F, 103.5F}, deviation[3] = {58.4F, 57.1F, 57.4F};

/// The CPU backend gives the right answer.
class TensorOfBoxes final : public GpuWorkload {
 public:
  TensorOfBoxes(Gpu& gpu, std::size_t count) : GpuWorkload(gpu), count_(count) {
    count_outputs_as_traffic();
    const std::vector<NppiRect> boxes = LoopWorkload::random_boxes(count, 32, 320, hd).front();
    upload(boxes_, boxes);
    std::vector<Npp8u> frame(frame_bytes);
    std::vector<float> tensor(count * 3 * box_pixels);
    copy_bytes(frame.data(), frame_, frame_bytes, gpu.stream);
    Batch batch;
    record(frame.data(), boxes.data(), tensor.data(), batch);
    Runtime(Backend::cpu).run(batch);
    upload(tensor_.expected, tensor);
    describe_for_npp(boxes);
  }

  Forms forms(const std::string& contender) override {
    if (contender != "npp_batch") return GpuWorkload::forms(contender);
    Forms both{looper(), npp_graph(npp_calls(), 1, gpu().context)};
    for (Contender& form : both) form.check = [this] { check_range(); };
    return both;
  }

 private:
  static constexpr std::size_t frame_bytes = hd_pixels * 3 / 2;

  void record(const Npp8u* frame, const NppiRect* boxes, float* tensor, Batch& batch) const {
    const auto video = nv12(image(frame, hd.width, hd), frame + hd_pixels, hd.width);
    const auto out = planar(tensor, size, 3, count_);
    batch.add(resize(regions(video, boxes, count_), out));
    batch.add(normalize(out, {mean[0], mean[1], mean[2]},
                        {deviation[0], deviation[1], deviation[2]}, out));
  }

  void record(Batch& batch) const override { record(frame_, boxes_, tensor_.actual, batch); }

  void describe_for_npp(const std::vector<NppiRect>& boxes) {
    std::vector<NppiImageDescriptor> images(2 * count_, {rgb_, 3 * hd.width, hd});
    std::vector<NppiResizeBatchROI_Advanced> regions;
    for (std::size_t i = 0; i < count_; ++i) {
      images[count_ + i] = {small_ + i * 3 * box_pixels, 3 * size.width, size};
      regions.push_back({boxes[i], {0, 0, size.width, size.height}});
    }
    upload(images_, images);
    upload(regions_, regions);
  }

  /// NPP at its best: one call for each step, on all the boxes as one tall image. Its tensor then
  /// has the boxes of one channel together.
  NppCalls npp_calls() const override {
    return {
        1, 0, [this](std::size_t /*call*/, const NppLane& lane) {
          const NppStreamContext& on = lane.context;
          const NppiSize tall{size.width, size.height * static_cast<int>(count_)};
          const Npp8u* nv12[2] = {frame_, frame_ + hd_pixels};
          float* const first = tensor_.actual;
          float* planes[3] = {first, first + count_ * box_pixels, first + 2 * count_ * box_pixels};
          check_npp(nppiNV12ToRGB_8u_P2C3R_Ctx(nv12, hd.width, rgb_, 3 * hd.width, hd, on),
                    "NV12ToRGB");
          check_npp(nppiResizeBatch_8u_C3R_Advanced_Ctx(size.width, size.height, images_,
                                                        images_ + count_, regions_, count_,
                                                        NPPI_INTER_LINEAR, on),
                    "ResizeBatch");
          check_npp(nppiConvert_8u32f_C3R_Ctx(small_, 192, wide_, 768, tall, on), "Convert");
          check_npp(nppiSubC_32f_C3IR_Ctx(mean, wide_, 768, tall, on), "SubC");
          check_npp(nppiDivC_32f_C3IR_Ctx(deviation, wide_, 768, tall, on), "DivC");
          check_npp(nppiCopy_32f_C3P3R_Ctx(wide_, 768, planes, 256, tall, on), "Copy");
        }};
  }

  /// NPP has other colours and other places, so this only shows that it made the whole tensor.
  void check_range() const {
    std::vector<float> tensor(count_ * 3 * box_pixels);
    copy_bytes(tensor.data(), tensor_.actual, tensor.size() * sizeof(float), gpu().stream);
    if (!std::all_of(tensor.begin(), tensor.end(), [](float value) { return std::abs(value) < 3; }))
      throw std::runtime_error("NPP's tensor is not normalised");
  }

  const std::size_t count_;
  const Npp8u* const frame_ = input<Npp8u>(frame_bytes);
  NppiRect* const boxes_ = allocate<NppiRect>(count_);
  const Output<float> tensor_ = output<float>("tensor", count_ * 3 * box_pixels);

  Npp8u* const rgb_ = allocate<Npp8u>(3 * hd_pixels);
  Npp8u* const small_ = allocate<Npp8u>(count_ * 3 * box_pixels);
  float* const wide_ = allocate<float>(count_ * 3 * box_pixels);
  NppiImageDescriptor* const images_ = allocate<NppiImageDescriptor>(2 * count_);
  NppiResizeBatchROI_Advanced* const regions_ = allocate<NppiResizeBatchROI_Advanced>(count_);
};

}  // namespace

void add_boxes(Suite& suite) {
  const Names all{"floor", "npp_batch", "automatic", "oneshot"};
  suite.add("boxes", all, factory<TensorOfBoxes>(suite, 100U));
  suite.add("boxes_many", all, factory<TensorOfBoxes>(suite, 1000U));
}

}  // namespace nppbatch::bench
