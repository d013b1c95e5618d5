#include "runtime/jobs/typed_images.hpp"

#include <algorithm>
#include <utility>

#include <nppbatch/detail/job/job_builder.hpp>

#include "kernels/image_geometry.hpp"
#include "runtime/jobs/color_matrix.hpp"

namespace nppbatch::detail::jobs {
namespace {

using namespace kernels;

static_assert(static_cast<int>(Edge::wrap) == static_cast<int>(Border::wrap));

/// A place further out gives the fill. It is far from overflowing an `int`.
constexpr float max_place = 1e9F;

bool is_ycbcr(const Pixels& pixels) { return pixels.arrangement >= Arrangement::nv12; }

class TypedImageBuilder {
 public:
  explicit TypedImageBuilder(const ImageJob::Detail& request)
      : request_(request), source_(request.source), out_(request.out) {
    const ImageOp op = request.op;
    // Only the kernels that sample take YCbCr to wider types.
    const bool samples = op <= ImageOp::remap || (op == ImageOp::convert_color &&
                                                  is_ycbcr(source_) && out_.type != Type::u8);
    form_.op = Op::image;
    form_.option = static_cast<std::int32_t>(op);
    form_.image = true;
    form_.channels = 1;
    form_.count = out_.image.count;
    job.detail.record.width = out_.image.width;
    job.detail.record.height = static_cast<std::uint32_t>(out_.image.height);
    program.floats = true;

    program.a = add_views(Role::input, source_, samples);
    const int source_views = next_;
    if (op == ImageOp::remap) add_map();
    program.out = add_views(Role::output, out_, false);
    if (request.matrices.type != Type::none) add_matrices();
    if (samples) add_source_shape(source_views);

    if (form_.fault != Fault::none) return;
    if (samples) {
      sample();
    } else if (op == ImageOp::convert_color) {
      convert_color();
    } else {
      apply_constants();
    }
  }

  Job job = blank_job();
  ImageProgram program{};

 private:
  void require(bool holds, Fault fault, int word) { detail::require(holds, form_, fault, word); }

  void add_view(Role role, Type type, int elements, const Placement& placement, int shape) {
    const TypeFacts facts = facts_of(type);
    form_.word[next_] = {role, type, facts.alignment,
                         static_cast<std::uint32_t>(facts.bytes * elements)};
    form_.pitch[next_] = placement.pitch;
    form_.stride[next_] = placement.stride;
    add_shape_bits(form_, next_, shape);
    job.detail.record.word[next_++] = placement.address;
  }

  PixelFormat add_views(Role role, const Pixels& pixels, bool sampled) {
    const Operand& image = pixels.image;
    const bool interleaved = pixels.arrangement == Arrangement::interleaved;
    const int first = next_, channels = std::clamp(pixels.channels, 1, 4);
    require(image.fault == Fault::none, image.fault, first);
    require(!image.masked, Fault::unequal_masks, first);
    require(image.image && (interleaved || image.channels == 1), Fault::not_pixels, first);
    require(channels == pixels.channels, Fault::bad_channels, first);
    require(!pixels.bgr || (channels >= 3 && !is_ycbcr(pixels)), Fault::unequal_channels, first);
    require(pixels.space >= ColorSpace::bt601 && pixels.space <= ColorSpace::bt709_full,
            Fault::bad_mode, first);
    require(interleaved || image.height * channels <= INT32_MAX, Fault::bad_size, first);
    require(image.count == form_.count ||
                (image.count == 1 && image.shapes.source == ShapeSource::host &&
                 image.shapes.count == nullptr),
            Fault::unequal_counts, first);
    take_device_shapes(image.shapes, first);
    if (!sampled) {
      require(image.shapes.source == ShapeSource::host && image.shapes.report == nullptr,
              Fault::only_for_resize, first);
      require(image.width == out_.image.width && image.height == out_.image.height,
              Fault::unequal_shapes, first);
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

  /// Any view and the matrices may each bring the count.
  void take_device_shapes(const DeviceShapes& given, int word) {
    DeviceShapes& own = form_.shapes;
    if (given.source == ShapeSource::regions) return set_shapes(own, given);
    require(given.count == nullptr || own.count == nullptr || given.count == own.count,
            Fault::unequal_counts, word);
    if (given.count != nullptr) own.count = given.count, own.count_type = given.count_type;
    if (given.report != nullptr) own.report = given.report;
    if (own.source == ShapeSource::host && (own.count != nullptr || own.report != nullptr))
      own.source = ShapeSource::counted;
  }

  void add_map() {
    require(request_.map.channels == 2, Fault::bad_map, next_);
    program.b = add_views(Role::input, request_.map, false);
  }

  void add_matrices() {
    const Matrices& matrices = request_.matrices;
    require(matrices.array.count == form_.count, Fault::unequal_counts, next_);
    take_device_shapes(matrices.array.shapes, next_);
    if (form_.shapes.source == ShapeSource::host) form_.shapes.source = ShapeSource::counted;
    const int entries = request_.op == ImageOp::warp_affine ? 6 : 9;
    const std::uint64_t bytes = std::uint64_t{facts_of(matrices.type).bytes} * entries;
    add_view(Role::argument, matrices.type, entries, {matrices.array.data.address, 0, bytes}, 0);
  }

  void add_source_shape(int source_views) {
    const Operand& image = source_.image;
    require((image.width != 0 && image.height != 0) || form_.count == 0 || out_.image.width == 0 ||
                out_.image.height == 0,
            Fault::empty_source, 0);
    if (form_.fault != Fault::none) return;
    for (int view = 0; view < source_views; ++view) add_shape_bits(form_, view, next_);
    form_.word[next_] = {Role::scalar, Type::point, 1, sizeof(std::uint64_t)};
    job.detail.record.word[next_] = image.width | image.height << 32U;
  }

  void sample() {
    const Sampling& sampling = request_.sampling;
    const ImageOp op = request_.op;
    const bool converts = op == ImageOp::convert_color;
    const int out = program.out.view;
    require((source_.channels == out_.channels || (source_.channels == 4 && out_.channels == 3) ||
             (is_ycbcr(source_) && out_.channels == 1)),
            Fault::unequal_channels, out);
    require(!converts || (source_.image.width == out_.image.width &&
                          source_.image.height == out_.image.height),
            Fault::unequal_shapes, 0);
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
    geometry.edge = static_cast<Edge>(sampling.border);
    geometry.letterbox = sampling.letterbox;
    geometry.least[0] = geometry.least[1] = -max_place;
    geometry.most[0] = geometry.most[1] = max_place;
    if (geometry.mapping != Mapping::stretched && geometry.mapping != Mapping::mapped &&
        request_.matrices.type == Type::none) {
      double matrix[9];
      std::copy(request_.numbers.begin(), request_.numbers.end(), matrix);
      if (op == ImageOp::warp_affine) matrix[8] = 1;
      require(is_regular(matrix) && take_inverse(matrix, geometry), Fault::bad_matrix, 0);
    }

    std::array<float, 4> fill = sampling.fill;
    geometry.swaps_red_and_blue = !is_ycbcr(source_) && source_.bgr != out_.bgr;
    if (geometry.swaps_red_and_blue) std::swap(fill[0], fill[2]);
    std::transform(fill.begin(), fill.end(), program.constants + ImageProgram::fill_constants,
                   as_bits);
    if (!is_ycbcr(source_)) return;
    const ColorMatrix matrix = color_matrix(source_, out_);
    for (std::size_t i = 0; i < 12; ++i) {
      program.constants[ImageProgram::decoding_constants + i / 4 * 5 + (i % 4 < 3 ? i % 4 : 4)] =
          as_bits(static_cast<float>(matrix[i / 4][i % 4]));
    }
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
    require((source_.channels == 2) == (out_.channels == 2), Fault::unequal_channels, out);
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
    require(source_.channels == out_.channels && request_.channels == out_.channels,
            Fault::unequal_channels, program.out.view);
    reorder(/*mixed=*/false);
    const auto append = [&](Opcode opcode, std::size_t first) {
      std::uint32_t* constants = program.append(opcode, 4);
      for (std::size_t c = 0; c < 4; ++c)
        constants[c] = as_bits(static_cast<float>(request_.numbers[first + c]));
    };
    const ImageOp op = request_.op;
    append(op == ImageOp::add        ? Opcode::add
           : op == ImageOp::multiply ? Opcode::multiply
           : op == ImageOp::divide   ? Opcode::divide
                                     : Opcode::subtract,
           0);
    if (op == ImageOp::normalize) append(Opcode::divide, 4);
  }

  const ImageJob::Detail& request_;
  const Pixels &source_, &out_;
  Form& form_ = job.detail.form;
  int next_ = 0;  ///< Word.
};

}  // namespace

void add_typed_image(Recording& recording, const ImageJob::Detail& request) {
  // Nothing that samples writes YCbCr, and its planes might not fit beside the other views.
  ImageJob::Detail checked = request;
  if (request.op <= ImageOp::remap && is_ycbcr(request.out)) {
    checked.out.arrangement = Arrangement::interleaved;
    checked.out.image.fault = Fault::bad_destination;
  }
  const TypedImageBuilder built(checked);
  recording.add_image(built.job, built.program, ImageJobs::typed);
}

const char* typed_image_name(const Form& form) {
  constexpr const char* names[] = {"resize",        "warp_affine", "warp_perspective", "remap",
                                   "convert_color", "add",         "subtract",         "multiply",
                                   "divide",        "normalize"};
  return names[form.option];
}

const char* typed_image_argument(const Form& form, std::uint32_t word) {
  const Role role = form.word[word].role;
  const bool chroma = (shape_bits(form, word) & half_width) != 0;
  if (role == Role::argument) return "matrices";
  if (role != Role::input) return chroma ? "out's chroma" : "out";
  return chroma ? "source's chroma" : word == 0 ? "source" : "map";
}

}  // namespace nppbatch::detail::jobs
