#pragma once

#include <cstdint>
#include <cstring>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/type.hpp>

// What an image job does, as data that the kernels of kernels/image/ interpret. The job's Record
// and Form say where its views are, and nothing here holds an address.
namespace nppbatch::detail::kernels {

NPPBATCH_HOST_DEVICE float as_float(std::uint32_t bits) {
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

NPPBATCH_HOST_DEVICE std::uint32_t as_bits(float value) {
  std::uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

/// How the channels of a row's pixels lie in memory.
enum class Packing : std::uint8_t {
  none,
  interleaved,
  planes,   ///< A view for each channel.
  stacked,  ///< One view, with the planes one below the other.
  // From here on, two pixels side by side share their chroma.
  yuyv,
  uyvy,
  planes_422,
  // From here on, two rows share it too.
  planes_420,
  nv12,
};

struct PixelFormat {
  Packing packing;
  Type type;
  std::uint8_t element_bytes;
  std::uint8_t view;      ///< The word of its first plane.
  std::uint8_t channels;  ///< Of interleaved pixels, the elements from one to the next.
  std::uint8_t used;      ///< A bit for each channel that is touched.
  bool finite;            ///< An infinite float is stored as the greatest finite one of its sign.
  std::uint8_t reserved;

  static PixelFormat of(Packing packing, Type type, int view, int channels) {
    return {packing,
            type,
            facts_of(type).bytes,
            static_cast<std::uint8_t>(view),
            static_cast<std::uint8_t>(channels),
            static_cast<std::uint8_t>((1U << channels) - 1),
            false,
            0};
  }

  NPPBATCH_HOST_DEVICE bool exists() const { return packing != Packing::none; }
  NPPBATCH_HOST_DEVICE bool shares_across() const { return packing >= Packing::yuyv; }
  NPPBATCH_HOST_DEVICE bool shares_down() const { return packing >= Packing::planes_420; }
};

/// What an instruction makes of a value v. Its constants k0, k1 and so on each have a value for
/// each of four channels. Its operand o is k0, or for the first the second image if there is one.
enum class Opcode : std::uint8_t {
  // Of floats.
  add,
  subtract,
  multiply,
  divide,
  subtract_from,
  divide_into,
  distance,         ///< |v - o|
  add_square,       ///< v * v + o, rounded once.
  blend,            ///< o * (1 - k0) + v * k0, where the first product is not rounded.
  negate_below,     ///< -v if v < k0, else v.
  multiply_add,     ///< v * k0 + k1, rounded once.
  scale_in_double,  ///< (v - k0) times the double in k1, in double, and truncated.
  square,
  square_root,
  replace_nan,      ///< With k0.
  replace_outside,  ///< k1 if v < k0, else k3 if v > k2, else v.
  compare,  ///< 255 or 0, by the NppCmpOp in the option, to which `nan_passes` may be added.
  // Of the floats of one pixel.
  least_channel,  ///< Into the first. The option is their number.
  /// A product with a matrix whose rows are four factors and a term. The option is 8 times its rows
  /// and its columns, of which it has at least 2.
  twist,
  /// From YCbCr, of bytes to bytes. The constants are black, the gain, and the factors of Cr for
  /// red, of Cb and Cr for green, and of Cb for blue. Green takes Cr first if the option is 1.
  decode,
  /// To YCbCr, likewise. The constants are the weights of Y, and the factors of B - Y and R - Y.
  encode,
  limit_chroma,  ///< Keeps the bytes Cb and Cr from 1 to 254.
  // Of any bits.
  reorder,  ///< Three bits of the option name each channel's source, where 4 is its constant.
  // Of integers.
  bit_and,
  bit_or,
  bit_xor,
  shift_left,
  shift_right,
  magnitude,
  widen,   ///< v * k0 + k1, modulo 2^32.
  narrow,  ///< (v - k1) / k0, with no signs.
  /// The option is an Opcode from `add` to `subtract_from`. Its exact result is multiplied by
  /// 2^-k1, rounded to even and saturated.
  exact,
  // Only chains have the rest, for the operations of the catalogue whose functors they name.
  absolute,
  exponential,  ///< The option is the job's.
  logarithm,
  minimum,
  maximum,
  add_scaled,  ///< v * k0 + o
  // Of complex numbers, as pixels of two channels.
  multiply_complex,
  multiply_conjugate,
  multiply_real_by_complex,
  power,
  modulus,
};

inline constexpr int nan_passes = 8;

struct Instruction {
  Opcode opcode;
  std::uint8_t constants;  ///< The place of its first.
  std::uint16_t option;

  NPPBATCH_HOST_DEVICE bool mixes_channels() const {
    return opcode >= Opcode::least_channel && opcode <= Opcode::reorder;
  }
};

/// How a float is stored as an integer, which is then saturated. NaN becomes 0.
enum class Round : std::uint8_t {
  half_even,
  half_away,
  toward_zero,
  plus_half,  ///< Toward zero, after a half with the value's sign is added in float.
};

/// From the column i and the row j of the output to a place in the source.
enum class Mapping : std::uint8_t {
  none,
  // These only move whole pixels.
  shifted,     ///< (m0 * i + m2, m4 * j + m5), of integers.
  transposed,  ///< (j, i)
  swapped,     ///< As `shifted`, and the two pixels change places.
  // These sample.
  scaled,     ///< (m0 * i + m2, m4 * j + m5)
  stretched,  ///< The edges of the item meet those of the output.
  affine,
  perspective,
  rotated,  ///< (m0, m1) are the cosine and sine, and (m2, m5) the shift.
  mapped,   ///< From the views of `ImageProgram::b`.
};

enum class Filter : std::uint8_t {
  nearest,
  linear,
  lagrange,
  catmull_rom,
  lanczos,
  // These have as many taps as the output's pixels are large.
  box,
  triangle,
  wide_catmull_rom,
};

/// As the public Border.
enum class Edge : std::uint8_t { constant, replicate, reflect, wrap };

struct Geometry {
  Mapping mapping;
  Filter filter;
  Edge edge;
  /// It has the typed operations' meaning: every pixel is written, and the source's items may be
  /// regions. Otherwise it has NPP's.
  bool textbook;
  bool letterbox;
  bool swaps_red_and_blue;
  std::uint8_t
      rows_left_out;  ///< Modulo 8, above the output view, of the region that NPP is given.
  std::uint8_t reserved;
  std::int32_t first_column, first_row;  ///< The i and j of the output view's first pixel.
  std::int32_t left, top;                ///< The place of the source view's first pixel.
  union {
    float m[9];
    std::int32_t whole[9];
  };
  /// A pixel is left out unless its place is up to `most`, and from `least` less `slack`. A place
  /// below `least` is moved there.
  float least[2], most[2], slack;
};

/// The entries of a matrix from YCbCr to RGB that may not be 0. Gray takes the place of red.
struct FromYCbCr {
  float gain;  ///< Of Y, for each colour.
  float red_cb, red_cr, green_cb, green_cr, blue_cb;
  float terms[3];
};

/// How a filter makes one value of its window.
enum class Combine : std::uint8_t {
  sum,          ///< Of products with the taps, each rounded once with its addition.
  integer_sum,  ///< The same, modulo 2^32.
  least,        ///< Of those whose taps are not 0. NaN is skipped.
  greatest,
  fixed,  ///< Of floats, by a FixedMask.
};

/// Masks of 3 by 3 that NPP sums in an order of their own, leaving out the taps that are 0.
enum class FixedMask : std::uint8_t {
  sobel_x,
  sobel_y,
  prewitt_x,
  prewitt_y,
  scharr_x,
  scharr_y,
  roberts_down,
  roberts_up,
  high_pass,
  sharpen,
};

/// The order in which a window is combined. All but the first are for windows of 3, 5 or 7 columns,
/// or of 1, and of at most 7 rows; the last is for any.
enum class Order : std::uint8_t {
  forward,
  backward,
  snake,         ///< Every other row from the right.
  second_first,  ///< Forward, but that the first two change places.
};

enum class Weighting : std::uint8_t {
  ones,
  taps,           ///< Those of `ImageProgram::b`.
  mirrored_taps,  ///< From the last to the first.
  /// The constants have the first half of the row's, with its middle, and then the column's.
  listed,
  tabulated,  ///< The constants have a signed byte for each tap, row by row.
  /// c * q^(d * d) at a distance d from the middle. The constants are the doubles q and c.
  gaussian,
};

/// Of a job of the stencil family. Its geometry has the edge, and the place of the source view's
/// first pixel, which counts from the corner of the first window. Where a region on the host is
/// isolated, `first_column` and `first_row` are its corner in that view.
struct Stencil {
  Combine combine;
  /// The window's columns are combined first, and then the row of their results.
  bool separable;
  Order order;
  Weighting weighting;
  std::uint8_t size[2];
  std::uint8_t odd_axes;  ///< A bit for each along which listed weights change sign in the middle.
  bool isolated;          ///< Regions have a border of their own.
  std::uint32_t initial;  ///< The bits of what is combined with the first tap.
  /// Unless it is 0, the magnitude of an integer sum is multiplied by this and shifted right, which
  /// divides it exactly.
  std::uint32_t multiplier;
  std::uint16_t shift;
  bool negates;  ///< The divisor is negative.
  FixedMask mask;

  void divide_by(std::int32_t divisor) {
    const std::uint64_t magnitude = divisor < 0 ? -std::int64_t{divisor} : divisor;
    for (shift = 31; std::uint64_t{1} << (shift - 31U) < magnitude;) ++shift;
    multiplier = static_cast<std::uint32_t>(ceil_div(std::uint64_t{1} << shift, magnitude));
    negates = divisor < 0;
  }
};

/// As the public Score, and then one that only NPP has.
enum class Similarity : std::uint8_t {
  pearson,
  cosine,
  product,
  squared_distance,
  normalized_distance,  ///< Over the norms of both.
};

/// As the public Overlap.
enum class Surface : std::uint8_t { valid, same, full };

/// Of a job of the match family, whose `a` are the areas and `b` the templates.
struct Match {
  Similarity similarity;
  Surface surface;
  bool finds_peak;
  bool fits_gaussian;
  bool clips_templates;
  std::uint8_t reserved[3];

  /// How far the template reaches before the area at the first place, along one axis.
  NPPBATCH_HOST_DEVICE std::int32_t overhang(std::int32_t pattern) const {
    return surface == Surface::valid ? 0 : surface == Surface::same ? pattern / 2 : pattern - 1;
  }

  /// How many places there are along it.
  NPPBATCH_HOST_DEVICE std::int64_t places(std::int64_t area, std::int64_t pattern) const {
    return area + (static_cast<int>(surface) - 1) * (pattern - 1);
  }
};

/// A thread loads values, runs the instructions on them and stores them. One that samples runs no
/// instructions, and one that filters runs them on its results.
struct ImageProgram {
  static constexpr int max_instructions = 4, max_constants = 24;
  /// Where the constants of a program with a Mapping are: a value for each channel, and a
  /// FromYCbCr.
  static constexpr int fill_constants = 0, decoding_constants = 4;
  /// Those of a Stencil's weights. The instructions' lie between them and the fill.
  static constexpr int weight_constants = 8, listed_weights = 8;

  PixelFormat a, b, mask, out;
  bool floats;  ///< Values are converted to floats and back. Otherwise they keep their bits.
  Round round;
  std::uint8_t instruction_count, constant_count;
  Instruction instructions[max_instructions];
  std::uint32_t constants[max_constants];
  Geometry geometry;
  Stencil stencil;
  Match match;

  /// Returns the place for its constants.
  std::uint32_t* append(Opcode opcode, int its_constants = 0, int option = 0) {
    instructions[instruction_count++] = {opcode, constant_count,
                                         static_cast<std::uint16_t>(option)};
    constant_count += its_constants;
    return constants + constant_count - its_constants;
  }

  /// With one constant for all channels.
  void append_with(Opcode opcode, float constant) {
    std::uint32_t* own = append(opcode, 4);
    own[0] = own[1] = own[2] = own[3] = as_bits(constant);
  }

  /// Gives a stencil's row or column the first half of its weights, and their middle.
  void list_weights(int axis, const float (&weights)[listed_weights]) {
    stencil.weighting = Weighting::listed;
    std::memcpy(constants + weight_constants + axis * listed_weights, weights, sizeof weights);
  }

  /// Those of Sobel's derivative of that order, from 0 to 2, for a side of 3 or 5.
  void list_sobel_weights(int axis, int order) {
    static constexpr float weights[2][3][listed_weights] = {{{1, 2}, {-1, 0}, {1, -2}},
                                                            {{1, 4, 6}, {-1, -2, 0}, {1, 0, -2}}};
    list_weights(axis, weights[stencil.size[axis] / 2 - 1][order]);
    stencil.odd_axes |= order % 2 << axis;
  }

  /// Gives a stencil that is not separable all its weights.
  template <std::size_t taps>
  void tabulate_weights(const std::int8_t (&weights)[taps]) {
    static_assert(taps <= sizeof(std::uint32_t) * (max_constants - weight_constants));
    stencil.weighting = Weighting::tabulated;
    std::memcpy(constants + weight_constants, weights, taps);
  }

  /// Each source is a channel, or `from_constant`.
  static constexpr int from_constant = 4;
  std::uint32_t* append_reorder(const int (&sources)[4]) {
    const bool reads_constants = ((sources[0] | sources[1] | sources[2] | sources[3]) & 4) != 0;
    return append(Opcode::reorder, reads_constants ? 4 : 0,
                  sources[0] | sources[1] << 3 | sources[2] << 6 | sources[3] << 9);
  }

  /// `entry(row, column)` gives the factors, and for column 4 the terms.
  template <class Entry>
  void append_twist(int rows, int columns, Entry entry) {
    std::uint32_t* own = append(Opcode::twist, 5 * rows, 8 * rows + columns);
    for (int i = 0; i < 5 * rows; ++i) {
      if (i % 5 < columns || i % 5 == 4) own[i] = as_bits(static_cast<float>(entry(i / 5, i % 5)));
    }
  }
};

static_assert(sizeof(ImageProgram) == 256, "it has no padding, so that two compare as bytes");

}  // namespace nppbatch::detail::kernels
