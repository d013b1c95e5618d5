#include <algorithm>
#include <cmath>
#include <cstring>

#include <nppbatch/filters.hpp>
#include <nppbatch/limits.hpp>

#include "runtime/jobs/image_job_builder.hpp"

namespace nppbatch::detail::jobs {
namespace {

using namespace kernels;

/// In deviations, as SciPy has it.
constexpr double gaussian_reach = 4;

class FilterBuilder : public ImageJobBuilder {
 public:
  explicit FilterBuilder(const ImageJob::Detail& request)
      : ImageJobBuilder(request, Family::stencil), filter_(request.filter), read_(source_) {
    require(!is_ycbcr(source_), Fault::not_pixels, 0);
    require(!is_ycbcr(out_), Fault::bad_destination, out_word());
    take_window();
    if (form_.fault == Fault::none) take_region();

    // A job that has a fault is never run, but its words still name its arguments.
    const auto one_view = [](Pixels pixels) {
      if (is_ycbcr(pixels)) pixels.arrangement = Arrangement::interleaved;
      return pixels;
    };
    program.a = add_views(Role::input, one_view(read_), true);
    if (has_taps()) {
      require_one_channel(request.second, next_, "taps and masks have one");
      program.b = add_views(Role::input, request.second, true);
    }
    program.out = add_views(Role::output, one_view(out_), false);
    require_channels(source_.channels == out_.channels, program.out.view, "a filter keeps them");
    require(source_.bgr == out_.bgr, Fault::unequal_channels, program.out.view, [&] {
      return std::string(out_.bgr ? "it is BGR, but `input` is RGB"
                                  : "it is RGB, but `input` is BGR") +
             "; a filter keeps the order of the channels";
    });
    require_for_each_channel(request.sampling.fill, "fill");
    const Border border = request.sampling.border;
    require(border >= Border::constant && border <= Border::wrap &&
                (filter_.axis == 0 || filter_.axis == 1),
            Fault::bad_mode, 0);
    add_shape(0, 1, read_.image);
    if (has_taps()) add_shape(1, 2, request.second.image);
    if (form_.fault == Fault::none) write_program();
  }

 private:
  bool has_taps() const { return request_.second.type != Type::none; }
  int out_word() const { return has_taps() ? 2 : 1; }

  void take_window() {
    const int word = has_taps() ? 1 : window_argument;
    const Operand &taps = request_.second.image, &image = source_.image;
    require(image.fault == Fault::none, image.fault, 0);
    require(taps.fault == Fault::none, taps.fault, word);
    double sides[2] = {static_cast<double>(filter_.window.width),
                       static_cast<double>(filter_.window.height)};
    if (has_taps()) {
      sides[0] = static_cast<double>(taps.width), sides[1] = static_cast<double>(taps.height);
    } else if (request_.op == ImageOp::gaussian) {
      require(filter_.sigma >= 0, Fault::bad_sigma, word);
      sides[0] = sides[1] = 2 * std::floor(gaussian_reach * filter_.sigma + 0.5) + 1;
    }
    require(sides[0] >= 1 && sides[1] >= 1, Fault::empty_window, word);
    require(std::max(sides[0], sides[1]) <= limits::max_window_side, Fault::window_too_wide, word);
    require((image.width != 0 && image.height != 0) || is_empty(), Fault::empty_source, 0);
    const bool callers_window = request_.op != ImageOp::gaussian && request_.op != ImageOp::sobel;
    require(is_empty() || !callers_window ||
                (sides[0] <= static_cast<double>(image.width) &&
                 sides[1] <= static_cast<double>(image.height)),
            Fault::window_over_image, word, [&] {
              return "the window is larger than the input: " +
                     size_of(static_cast<std::uint64_t>(sides[0]),
                             static_cast<std::uint64_t>(sides[1])) +
                     ", against " + size_of(image.width, image.height);
            });
    if (form_.fault != Fault::none) return;

    const int width = static_cast<int>(sides[0]), height = static_cast<int>(sides[1]);
    const Point anchor = filter_.anchor.value_or(Point{width / 2, height / 2});
    require(anchor.x >= 0 && anchor.x < width && anchor.y >= 0 && anchor.y < height,
            Fault::bad_anchor, 0);
    if (form_.fault != Fault::none) return;
    const bool mirrored = request_.op == ImageOp::convolve;
    program.stencil.size[0] = static_cast<std::uint8_t>(width);
    program.stencil.size[1] = static_cast<std::uint8_t>(height);
    program.geometry.left = mirrored ? width - 1 - anchor.x : anchor.x;
    program.geometry.top = mirrored ? height - 1 - anchor.y : anchor.y;
  }

  /// The source's view shrinks to what is read, so that the job waits for no other pixels.
  void take_region() {
    Operand& image = read_.image;
    const bool on_device = image.shapes.source == ShapeSource::regions;
    program.stencil.isolated = filter_.isolated && (on_device || filter_.region);
    if (!filter_.region) {
      if (!on_device) require_input_size(out_word());
      return;
    }
    const Rect region = *filter_.region;
    const auto fits = [](std::int64_t start, std::int64_t size, std::uint64_t whole,
                         std::uint64_t out) {
      return start >= 0 && static_cast<std::uint64_t>(size) == out && start + out <= whole;
    };
    require(!on_device && fits(region.x, region.width, image.width, out_.image.width) &&
                fits(region.y, region.height, image.height, out_.image.height),
            Fault::bad_region, 0);
    if (form_.fault != Fault::none) return;

    Geometry& geometry = program.geometry;
    const auto narrow = [&](int axis, std::int64_t start, std::int64_t size, std::uint64_t& side,
                            std::uint64_t step) {
      std::int32_t& before = axis == 0 ? geometry.left : geometry.top;
      const auto whole = static_cast<std::int64_t>(side);
      std::int64_t first = start, end = start + size;
      if (!filter_.isolated) first -= before, end += program.stencil.size[axis] - 1 - before;
      // Those borders may come from further in, and planes lie a whole side apart.
      const bool folds = (first < 0 || end > whole) && request_.sampling.border >= Border::reflect;
      if (folds || (axis == 1 && read_.arrangement == Arrangement::planar)) first = 0, end = whole;
      first = std::max<std::int64_t>(first, 0);
      side = static_cast<std::uint64_t>(std::min(end, whole) - first);
      if (image.data.address != 0) image.data.address += static_cast<std::uint64_t>(first) * step;
      (axis == 0 ? geometry.first_column : geometry.first_row) =
          static_cast<std::int32_t>(start - first);
      before -= static_cast<std::int32_t>(start - first);
    };
    narrow(0, region.x, region.width, image.width,
           std::uint64_t{facts_of(read_.type).bytes} * image.channels);
    narrow(1, region.y, region.height, image.height, image.data.pitch);
  }

  void write_program() {
    program.geometry.textbook = true;
    program.geometry.edge = static_cast<Edge>(request_.sampling.border);
    for (int c = 0; c < 4; ++c)
      program.constants[ImageProgram::fill_constants + c] = as_bits(request_.sampling.fill[c]);
    program.constant_count = 4;
    Stencil& stencil = program.stencil;
    stencil.separable = !has_taps();
    switch (request_.op) {
      case ImageOp::gaussian:
        return weigh_by_gaussian();
      case ImageOp::box:
        return program.append_with(Opcode::divide,
                                   static_cast<float>(stencil.size[0] * stencil.size[1]));
      case ImageOp::convolve:
        stencil.weighting = Weighting::mirrored_taps;
        return;
      case ImageOp::sobel:
        program.list_sobel_weights(filter_.axis, 1);
        return program.list_sobel_weights(1 - filter_.axis, 0);
      default:
        stencil.combine = request_.op == ImageOp::erode ? Combine::least : Combine::greatest;
        stencil.initial = as_bits(request_.op == ImageOp::erode ? INFINITY : -INFINITY);
        stencil.weighting = has_taps() ? Weighting::taps : Weighting::ones;
    }
  }

  void weigh_by_gaussian() {
    const double sigma = filter_.sigma, base = sigma > 0 ? std::exp(-0.5 / (sigma * sigma)) : 0;
    double total = 1, weight = 1, factor = base;
    for (int distance = 1; distance <= program.stencil.size[0] / 2; ++distance) {
      total += 2 * (weight *= factor);
      factor *= base * base;
    }
    const double constants[] = {base, 1 / total};
    std::memcpy(program.constants + ImageProgram::weight_constants, constants, sizeof constants);
    program.stencil.weighting = Weighting::gaussian;
  }

  const FilterRequest& filter_;
  Pixels read_;
};

}  // namespace

void add_typed_filter(Recording& recording, const ImageJob::Detail& request) {
  FilterBuilder(request).add_to(recording);
}

}  // namespace nppbatch::detail::jobs
