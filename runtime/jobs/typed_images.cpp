#include "runtime/jobs/typed_images.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <nppbatch/limits.hpp>

#include "kernels/image_geometry.hpp"
#include "runtime/jobs/color_matrix.hpp"
#include "runtime/jobs/image_job_builder.hpp"

namespace nppbatch::detail::jobs {
namespace {

using namespace kernels;

static_assert(static_cast<int>(Edge::wrap) == static_cast<int>(Border::wrap));

/// A place further out gives the fill. It is far from overflowing an `int`.
constexpr float max_place = 1e9F;

class TypedImageBuilder : public ImageJobBuilder {
 public:
  explicit TypedImageBuilder(const ImageJob::Detail& request)
      : ImageJobBuilder(request, Family::image) {
    const ImageOp op = request.op;
    // Only the kernels that sample take YCbCr to wider types.
    const bool samples = op <= ImageOp::remap || (op == ImageOp::convert_color &&
                                                  is_ycbcr(source_) && out_.type != Type::u8);
    program.a = add_views(Role::input, source_, samples);
    const int source_views = next_;
    if (op == ImageOp::remap) add_map();
    program.out = add_views(Role::output, out_, false);
    if (request.matrices.type != Type::none) add_matrices();
    if (samples) {
      require((source_.image.width != 0 && source_.image.height != 0) || is_empty(),
              Fault::empty_source, 0);
      add_shape(0, source_views, source_.image);
    }

    if (form_.fault != Fault::none) return;
    if (samples) {
      sample();
    } else if (op == ImageOp::convert_color) {
      convert_color();
    } else {
      apply_constants();
    }
  }

 private:
  void add_map() {
    require(request_.second.channels == 2, Fault::bad_map, next_);
    program.b = add_views(Role::input, request_.second, false);
  }

  void add_matrices() {
    const Matrices& matrices = request_.matrices;
    require_count(matrices.array.count == form_.count, matrices.array.count, next_);
    take_device_shapes(matrices.array.shapes, next_);
    if (form_.shapes.source == ShapeSource::host) form_.shapes.source = ShapeSource::counted;
    const int entries = request_.op == ImageOp::warp_affine ? 6 : 9;
    const std::uint64_t bytes = std::uint64_t{facts_of(matrices.type).bytes} * entries;
    add_view(Role::argument, matrices.type, entries, {matrices.array.data.address, 0, bytes}, 0);
  }

  void sample() {
    const Sampling& sampling = request_.sampling;
    const ImageOp op = request_.op;
    const bool converts = op == ImageOp::convert_color;
    const int out = program.out.view;
    require_channels(
        (source_.channels == out_.channels || (source_.channels == 4 && out_.channels == 3) ||
         (is_ycbcr(source_) && out_.channels == 1)),
        out,
        converts ? "YCbCr gets an alpha only in uint8" : "sampling keeps them, or drops an alpha");
    require_for_each_channel(sampling.fill, "fill");
    if (converts) require_input_size(out);
    require(!converts || form_.shapes.source == ShapeSource::host, Fault::only_for_resize, 0);
    require(sampling.interpolation >= Interpolation::nearest &&
                sampling.interpolation <= Interpolation::area &&
                sampling.border >= Border::constant && sampling.border <= Border::wrap,
            Fault::bad_mode, 0);
    require(op == ImageOp::resize || !(sampling.antialias || sampling.letterbox ||
                                       sampling.interpolation == Interpolation::area),
            Fault::only_for_resize, 0);

    Geometry& geometry = program.geometry;
    geometry.textbook = true;
    geometry.mapping = op == ImageOp::warp_affine        ? Mapping::affine
                       : op == ImageOp::warp_perspective ? Mapping::perspective
                       : op == ImageOp::remap            ? Mapping::mapped
                                                         : Mapping::stretched;
    geometry.filter = converts ? Filter::nearest : filter_of(sampling);
    if (geometry.filter >= Filter::box) {
      // The ends of these filters' windows are floats, which further out would miss their pixels.
      const auto fits = [](const auto& view) {
        return std::max<std::uint64_t>(view.width, view.height) <= limits::max_averaged_side;
      };
      require(fits(source_.image), Fault::averaged_side_too_long, 0);
      require(fits(out_.image), Fault::averaged_side_too_long, out);
    }
    geometry.edge = static_cast<Edge>(sampling.border);
    geometry.letterbox = sampling.letterbox;
    geometry.least[0] = geometry.least[1] = -max_place;
    geometry.most[0] = geometry.most[1] = max_place;
    if (geometry.mapping != Mapping::stretched && geometry.mapping != Mapping::mapped &&
        request_.matrices.type == Type::none) {
      double matrix[9]{};
      std::copy(request_.numbers.begin(), request_.numbers.end(), matrix);
      if (op == ImageOp::warp_affine) matrix[8] = 1;
      require(is_regular(matrix) && take_inverse(matrix, geometry), Fault::bad_matrix, 0);
    }

    std::array fill{sampling.fill[0], sampling.fill[1], sampling.fill[2], sampling.fill[3]};
    geometry.swaps_red_and_blue = source_.bgr != out_.bgr;
    if (geometry.swaps_red_and_blue) std::swap(fill[0], fill[2]);
    std::transform(fill.begin(), fill.end(), program.constants + ImageProgram::fill_constants,
                   as_bits);
    if (!is_ycbcr(source_)) return;
    Pixels rgb = out_;
    rgb.bgr = false;
    const ColorMatrix matrix = color_matrix(source_, rgb);
    const auto at = [&](int row, int column) { return static_cast<float>(matrix[row][column]); };
    const FromYCbCr decoding{
        at(0, 0), at(0, 1), at(0, 2), at(1, 1), at(1, 2), at(2, 1), {at(0, 3), at(1, 3), at(2, 3)}};
    std::memcpy(program.constants + ImageProgram::decoding_constants, &decoding, sizeof decoding);
  }

  static Filter filter_of(const Sampling& sampling) {
    switch (sampling.interpolation) {
      case Interpolation::linear:
        return sampling.antialias ? Filter::triangle : Filter::linear;
      case Interpolation::cubic:
        return sampling.antialias ? Filter::wide_catmull_rom : Filter::catmull_rom;
      case Interpolation::area:
        return Filter::box;
      default:
        return Filter::nearest;
    }
  }

  /// Takes gray to each colour, and turns RGB round; a new alpha is opaque.
  void reorder(bool mixed) {
    const bool gray = !mixed && source_.channels == 1 && out_.channels > 1;
    const bool swaps = !mixed && source_.bgr != out_.bgr;
    const bool new_alpha = out_.channels == 4 && source_.channels != 4;
    if (!gray && !swaps && !new_alpha) return;
    std::uint32_t* constants =
        program.append_reorder({swaps && !gray ? 2 : 0, gray ? 0 : 1, gray || swaps ? 0 : 2,
                                new_alpha ? ImageProgram::from_constant : 3});
    if (new_alpha) constants[3] = as_bits(255);
  }

  void convert_color() {
    const int out = program.out.view;
    require_channels((source_.channels == 2) == (out_.channels == 2), out,
                     "two channels are no colour");
    require(!is_ycbcr(out_) || source_.type == Type::u8, Fault::bad_destination, out);
    const bool repacks = is_ycbcr(source_) && is_ycbcr(out_) && source_.space == out_.space;
    const bool mixed = !repacks && (is_ycbcr(source_) || is_ycbcr(out_) ||
                                    (out_.channels == 1 && source_.channels != 1));
    if (mixed) {
      const ColorMatrix matrix = color_matrix(source_, out_);
      program.append_twist(out_.channels == 1 ? 1 : 3, 3,
                           [&](int row, int column) { return matrix[row][std::min(column, 3)]; });
      // That is the rounding that the kernel for bytes has.
      if (source_.type == Type::u8 && out_.type == Type::u8) program.round = Round::plus_half;
    }
    reorder(mixed);
  }

  void apply_constants() {
    require(!is_ycbcr(source_), Fault::not_pixels, 0);
    require(!is_ycbcr(out_), Fault::bad_destination, program.out.view);
    require_channels(source_.channels == out_.channels, program.out.view, "arithmetic keeps them");
    const ImageOp op = request_.op;
    require_for_each_channel(request_.constants[0], op == ImageOp::normalize ? "offset" : "b");
    require_for_each_channel(request_.constants[1], "divisor");
    reorder(/*mixed=*/false);
    const auto append = [&](Opcode opcode, const PerChannel& numbers) {
      std::uint32_t* constants = program.append(opcode, 4);
      for (int c = 0; c < 4; ++c) constants[c] = as_bits(numbers[c]);
    };
    append(op == ImageOp::add        ? Opcode::add
           : op == ImageOp::multiply ? Opcode::multiply
           : op == ImageOp::divide   ? Opcode::divide
                                     : Opcode::subtract,
           request_.constants[0]);
    if (op == ImageOp::normalize) append(Opcode::divide, request_.constants[1]);
  }
};

}  // namespace

void add_typed_image(Recording& recording, const ImageJob::Detail& request) {
  if (request.op >= ImageOp::match_template) return add_typed_match(recording, request);
  if (request.op >= ImageOp::gaussian) return add_typed_filter(recording, request);
  // Nothing that samples writes YCbCr, and its planes might not fit beside the other views.
  ImageJob::Detail checked = request;
  if (request.op <= ImageOp::remap && is_ycbcr(request.out)) {
    checked.out.arrangement = Arrangement::interleaved;
    checked.out.image.fault = Fault::bad_destination;
  }
  TypedImageBuilder(checked).add_to(recording);
}

const char* typed_image_name(const Form& form) { return typed_image_names[form.option]; }

std::string typed_image_argument(const Form& form, std::uint32_t word) {
  const Role role = form.word[word].role;
  const bool chroma = (shape_bits(form, word) & half_width) != 0;
  const auto op = static_cast<ImageOp>(form.option);
  if (form.family == Family::match) {
    constexpr const char* names[] = {"areas", "templates", "out", "templates' boxes"};
    return role == Role::result ? "peaks" : names[word];
  }
  if (form.family == Family::stencil && word == window_argument)
    return op == ImageOp::gaussian ? "sigma" : "window";
  if (form.family == Family::stencil && word == 1 && role == Role::input)
    return op == ImageOp::convolve ? "taps" : "mask";
  if (role == Role::argument) return "matrices";
  if (role != Role::input) return chroma ? "out's chroma" : "out";
  const std::string input = typed_image_input(op);
  return chroma ? input + "'s chroma" : word == 0 ? input : "map";
}

}  // namespace nppbatch::detail::jobs
