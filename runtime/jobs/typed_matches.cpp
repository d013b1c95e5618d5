#include <algorithm>

#include <nppbatch/matching.hpp>

#include "runtime/jobs/image_job_builder.hpp"

namespace nppbatch::detail::jobs {
namespace {

using namespace kernels;

static_assert(static_cast<int>(Similarity::squared_distance) ==
                  static_cast<int>(Score::squared_distance) &&
              static_cast<int>(Surface::full) == static_cast<int>(Overlap::full));

bool has_regions(const Operand& view) { return view.shapes.source == ShapeSource::regions; }

class MatchBuilder : public ImageJobBuilder {
 public:
  explicit MatchBuilder(const ImageJob::Detail& request)
      : ImageJobBuilder(request, Family::match),
        areas_(source_.image),
        templates_(request.second.image) {
    const MatchRequest& asked = request.match;
    Match& match = program.match;
    match.finds_peak = request.op == ImageOp::match_peak;
    if (match.finds_peak)
      form_.count = areas_.count == 1 && !has_regions(areas_) ? templates_.count : areas_.count;

    constexpr const char* rule = "matching takes one; `convert_color` gives gray";
    require_one_channel(source_, 0, rule);
    require_one_channel(request.second, templates_word, rule);
    program.a = add_views(Role::input, source_, true);
    add_templates();
    if (match.finds_peak) {
      add_view(Role::result, Type::s32, sizeof(Peak) / sizeof(std::int32_t),
               {asked.peaks, 0, sizeof(Peak)}, 0);
      program.out = PixelFormat::of(Packing::interleaved, Type::f32, out_word, 1);
    } else {
      program.out = add_views(Role::output, out_, false);
    }
    if (has_regions(templates_))
      add_view(Role::argument, Type::s32, 4,
               {address_of(templates_.shapes.starts), 0, sizeof(Rect)}, 0);
    require_one_channel(out_, out_word, "a surface has one");
    const auto up_to = [](int value, auto last) {
      return value >= 0 && value <= static_cast<int>(last);
    };
    require(up_to(asked.score, Score::squared_distance) && up_to(asked.overlap, Overlap::full) &&
                up_to(asked.fit, PeakFit::gaussian),
            Fault::bad_mode, 0);
    if (form_.fault != Fault::none) return;

    program.geometry.textbook = true;
    match.similarity = static_cast<Similarity>(asked.score);
    match.surface = static_cast<Surface>(asked.overlap);
    match.fits_gaussian = asked.fit == static_cast<int>(PeakFit::gaussian);
    match.clips_templates = templates_.shapes.clipped != 0;
    take_surface();
    add_shape(0, 1, areas_);
    add_shape(1, 2, templates_);
  }

 private:
  static constexpr int templates_word = 1, out_word = 2;

  /// A form has room for one view's regions, so the templates' are a word of the job.
  void add_templates() {
    Pixels whole = request_.second;
    if (has_regions(templates_)) {
      require_count(templates_.count == form_.count, templates_.count, templates_word);
      DeviceShapes counted = templates_.shapes;
      counted.source = ShapeSource::counted;
      take_device_shapes(counted, templates_word);
      if (form_.shapes.source == ShapeSource::host) form_.shapes.source = ShapeSource::counted;
      whole.image.shapes = {};
      whole.image.count = 1;
    }
    program.b = add_views(Role::input, whole, true);
  }

  /// A job that finds peaks has the size of its largest surface.
  void take_surface() {
    const bool has_items = form_.count != 0;
    require((areas_.width != 0 && areas_.height != 0) || !has_items, Fault::empty_source, 0);
    require((templates_.width != 0 && templates_.height != 0) || !has_items, Fault::empty_window,
            templates_word);
    require(has_regions(templates_) ||
                (templates_.width <= areas_.width && templates_.height <= areas_.height),
            Fault::template_over_image, templates_word, [&] {
              return "the template is larger than its area: " +
                     size_of(templates_.width, templates_.height) + ", against " +
                     size_of(areas_.width, areas_.height);
            });
    if (form_.fault != Fault::none) return;

    const Match& match = program.match;
    const auto places = [&](std::uint64_t area, std::uint64_t pattern) {
      if (has_regions(templates_))
        pattern = match.surface == Surface::full ? std::min(area, pattern) : 1;
      return static_cast<std::uint64_t>(std::max<std::int64_t>(
          match.places(static_cast<std::int64_t>(area), static_cast<std::int64_t>(pattern)), 0));
    };
    const std::uint64_t width = places(areas_.width, templates_.width),
                        height = places(areas_.height, templates_.height);
    Record& record = job.detail.record;
    if (match.finds_peak) {
      record.width = width;
      record.height = static_cast<std::uint32_t>(height);
    }
    require(has_regions(areas_) || has_regions(templates_) ||
                (record.width == width && record.height == height),
            Fault::bad_surface, out_word, [&] {
              return "it is " + size_of(record.width, record.height) + ", but the surface is " +
                     size_of(width, height);
            });
  }

  const Operand &areas_, &templates_;
};

}  // namespace

void add_typed_match(Recording& recording, const ImageJob::Detail& request) {
  MatchBuilder(request).add_to(recording);
}

}  // namespace nppbatch::detail::jobs
