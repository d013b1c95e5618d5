#include "runtime/jobs/image_job_builder.hpp"

#include <algorithm>
#include <utility>

#include "runtime/jobs/typed_images.hpp"

namespace nppbatch::detail::jobs {

using kernels::Packing, kernels::PixelFormat;

ImageJobBuilder::ImageJobBuilder(const ImageJob::Detail& request, Family family)
    : request_(request), source_(request.source), out_(request.out) {
  form_.op = Op::image;
  form_.family = family;
  form_.option = static_cast<std::int32_t>(request.op);
  form_.image = true;
  form_.channels = 1;
  form_.count = out_.image.count;
  job.detail.record.width = out_.image.width;
  job.detail.record.height = static_cast<std::uint32_t>(out_.image.height);
  program.floats = true;
}

void ImageJobBuilder::add_to(Recording& recording) {
  mismatch_.job = recording.records.size();
  recording.add_image(job, program, ImageJobs::typed);
  Mismatch& first = recording.attachments.images.mismatch;
  if (!mismatch_.cause.empty() && first.cause.empty()) first = std::move(mismatch_);
}

std::string ImageJobBuilder::input_name() const {
  return std::string("`") + typed_image_input(request_.op) + "`";
}

void ImageJobBuilder::require_count(bool holds, std::uint64_t count, int word) {
  require(holds, Fault::unequal_counts, word, [&] {
    return "it has " + count_of(count, "item") + ", but " +
           (request_.op == ImageOp::match_peak ? input_name() : "`out`") + " has " +
           std::to_string(form_.count);
  });
}

void ImageJobBuilder::require_input_size(int word) {
  const Operand &from = source_.image, &to = out_.image;
  require(
      from.width == to.width && from.height == to.height, Fault::unequal_shapes, word,
      [&] {
        return "it is " + size_of(to.width, to.height) + ", but " + input_name() + " is " +
               size_of(from.width, from.height);
      },
      "out");
}

void ImageJobBuilder::require_channels(bool holds, int word, const char* rule) {
  require(holds, Fault::unequal_channels, word, [&] {
    return "it has " + count_of(out_.channels, "channel") + ", but " + input_name() + " has " +
           std::to_string(source_.channels) + "; " + rule;
  });
}

void ImageJobBuilder::require_one_channel(const Pixels& pixels, int word, const char* rule) {
  require(pixels.channels == 1, Fault::one_channel_only, word,
          [&] { return "it has " + count_of(pixels.channels, "channel") + ", but " + rule; });
}

void ImageJobBuilder::require_for_each_channel(const PerChannel& numbers, const char* argument) {
  require(
      numbers.size() == 1 || numbers.size() == out_.channels, Fault::unequal_channels, 0,
      [&] { return not_for_each_channel(numbers.size(), out_.channels); }, argument);
}

void ImageJobBuilder::add_view(Role role, Type type, int elements, const Placement& placement,
                               int shape) {
  const TypeFacts facts = facts_of(type);
  form_.word[next_] = {role, type, facts.alignment,
                       static_cast<std::uint32_t>(facts.bytes * elements)};
  form_.pitch[next_] = placement.pitch;
  form_.stride[next_] = placement.stride;
  add_shape_bits(form_, next_, shape);
  job.detail.record.word[next_++] = placement.address;
}

PixelFormat ImageJobBuilder::add_views(Role role, const Pixels& pixels, bool own_shape) {
  const Operand& image = pixels.image;
  const bool interleaved = pixels.arrangement == Arrangement::interleaved;
  const int first = next_, channels = std::clamp(pixels.channels, 1, 4);
  require(image.fault == Fault::none, image.fault, first);
  require(image.shapes.source != ShapeSource::labels, Fault::takes_no_labels, first);
  require(!image.finite, Fault::takes_no_finite, first);
  require(!image.masked, Fault::unequal_masks, first);
  require(image.image && (interleaved || image.channels == 1), Fault::not_pixels, first);
  require(channels == pixels.channels, Fault::bad_channels, first);
  require(!pixels.bgr || (channels >= 3 && !is_ycbcr(pixels)), Fault::unequal_channels, first, [&] {
    return "`bgr` takes 3 or 4 channels of colour, not " +
           (is_ycbcr(pixels) ? "YCbCr" : std::to_string(channels));
  });
  require(pixels.space >= ColorSpace::bt601 && pixels.space <= ColorSpace::bt709_full,
          Fault::bad_mode, first);
  require(interleaved || image.height * channels <= INT32_MAX, Fault::bad_size, first);
  require_count(
      image.count == form_.count || (image.count == 1 && image.shapes.source == ShapeSource::host &&
                                     image.shapes.count == nullptr),
      image.count, first);
  take_device_shapes(image.shapes, first);
  if (!own_shape) {
    require(image.shapes.source == ShapeSource::host && image.shapes.report == nullptr,
            Fault::only_for_resize, first);
    const Operand& out = out_.image;
    require(image.width == out.width && image.height == out.height, Fault::unequal_shapes, first,
            [&] {
              return "it is " + size_of(image.width, image.height) + ", but `out` is " +
                     size_of(out.width, out.height);
            });
  }

  Placement placement = image.data;
  if (image.count == 1) placement.stride = 0;
  const bool planar = pixels.arrangement == Arrangement::planar;
  add_view(role, pixels.type, interleaved ? channels : 1, placement,
           planar ? (channels - 1) * one_more_plane : 0);
  const bool nv12 = pixels.arrangement == Arrangement::nv12;
  for (int plane = 0; is_ycbcr(pixels) && plane < (nv12 ? 1 : 2); ++plane) {
    add_view(role, Type::u8, nv12 ? 2 : 1,
             {pixels.chroma[plane], pixels.chroma_pitch, placement.stride},
             half_width | half_height);
  }
  constexpr Packing packings[] = {Packing::interleaved, Packing::stacked, Packing::nv12,
                                  Packing::planes_420};
  return PixelFormat::of(packings[static_cast<int>(pixels.arrangement)], pixels.type, first,
                         channels);
}

void ImageJobBuilder::take_device_shapes(const DeviceShapes& given, int word) {
  DeviceShapes& own = form_.shapes;
  if (given.source == ShapeSource::regions) return set_shapes(own, given);
  require(given.count == nullptr || own.count == nullptr || given.count == own.count,
          Fault::unequal_counts, word,
          [] { return "a job has one `device_count`, and another view names a different one"; });
  require(given.report == nullptr || own.report == nullptr || given.report == own.report,
          Fault::two_reports, word);
  if (given.count != nullptr) own.count = given.count, own.count_type = given.count_type;
  if (given.report != nullptr) own.report = given.report;
  if (own.source == ShapeSource::host && (own.count != nullptr || own.report != nullptr))
    own.source = ShapeSource::counted;
}

void ImageJobBuilder::add_shape(int first, int end, const Operand& image) {
  if (form_.fault != Fault::none) return;
  for (int view = first; view < end; ++view) add_shape_bits(form_, view, next_);
  form_.word[next_] = {Role::scalar, Type::point, 1, sizeof(std::uint64_t)};
  job.detail.record.word[next_++] = shape_as_word(image.width, image.height);
}

}  // namespace nppbatch::detail::jobs
