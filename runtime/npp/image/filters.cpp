// NPP's filters and morphology. Where NPP has other arithmetic for the aligned middle of a row, a
// job has that of the row's ends, which NPP uses throughout if the output's step is not aligned.

#include <algorithm>
#include <cfloat>

#include <nppbatch/limits.hpp>

#include "runtime/npp/image/draft.hpp"

namespace nppbatch::detail::npp {
namespace {

using namespace kernels;

/// For each side from 3 to 15, from the edge to the middle.
constexpr float gauss_weights[][ImageProgram::listed_weights] = {
    {0.27406862F, 0.45186275F},
    {0.11020948F, 0.23691201F, 0.30575705F},
    {0.058103576F, 0.12569168F, 0.19969574F, 0.23301804F},
    {0.036137816F, 0.07447625F, 0.12483704F, 0.17019188F, 0.18871394F},
    {0.024979454F, 0.048605375F, 0.081571974F, 0.1180736F, 0.14740762F, 0.15872389F},
    {0.018544026F, 0.034166947F, 0.05633177F, 0.083108544F, 0.1097193F, 0.12961803F, 0.13702282F},
    {0.014481457F, 0.025410257F, 0.040891867F, 0.06035263F, 0.081693366F, 0.10141649F, 0.115468F,
     0.12057188F}};

// clang-format off
constexpr std::int8_t high_pass_5[] = {-1, -1, -1, -1, -1,
                                       -1, -1, -1, -1, -1,
                                       -1, -1, 24, -1, -1,
                                       -1, -1, -1, -1, -1,
                                       -1, -1, -1, -1, -1};
constexpr std::int8_t laplace_5[] = {-1, -3, -4, -3, -1,
                                     -3,  0,  6,  0, -3,
                                     -4,  6, 20,  6, -4,
                                     -3,  0,  6,  0, -3,
                                     -1, -3, -4, -3, -1};
// clang-format on

/// Places, with their margins, are `int` in the kernels.
constexpr std::int64_t max_side = 1 << 29;

/// Of a square NppiMaskSize; otherwise 0.
int side_of(int mask) {
  if (mask == NPP_MASK_SIZE_3_X_3 || mask == NPP_MASK_SIZE_5_X_5)
    return mask == NPP_MASK_SIZE_3_X_3 ? 3 : 5;
  // The others are 100 times one more than their radius.
  const bool known =
      mask >= NPP_MASK_SIZE_7_X_7 && mask <= NPP_MASK_SIZE_15_X_15 && mask % 100 == 0;
  return known ? mask / 50 - 1 : 0;
}

class FilterCall {
 public:
  explicit FilterCall(Draft& draft)
      : draft_(draft), program_(draft.program), stencil_(draft.program.stencil), roi_(draft.out) {}

  bool describe() {
    if (!take_window() || std::max(roi_.width, roi_.height) > max_side) return false;
    program_.floats = true;
    program_.round = Round::toward_zero;
    program_.constant_count = 4;
    program_.geometry.edge = Edge::replicate;
    draft_.overwrites = true;

    // NPP mirrors the taps of these about their anchor.
    const bool convolves =
        draft_.recipe >= Recipe::convolve && draft_.recipe <= Recipe::convolve_column;
    reach_ = known_ = {roi_.width + window_.width - 1, roi_.height + window_.height - 1,
                       convolves ? anchor_.x + 1 - window_.width : -anchor_.x,
                       convolves ? anchor_.y + 1 - window_.height : -anchor_.y};
    if (draft_.has_border() && !take_border()) return false;
    if (!(convolves ? convolve() : take_weights())) return false;
    draft_.source = areas::intersection(reach_, known_);
    program_.geometry.left = static_cast<std::int32_t>(draft_.source.x - reach_.x);
    program_.geometry.top = static_cast<std::int32_t>(draft_.source.y - reach_.y);
    return true;
  }

 private:
  bool is_line() const {
    return draft_.recipe == Recipe::convolve_row || draft_.recipe == Recipe::convolve_column;
  }
  bool is_square_of(int side) const { return window_.width == side && window_.height == side; }
  bool is_small_square() const { return is_square_of(3) || is_square_of(5); }
  bool has_floats() const { return program_.a.type == Type::f32; }

  bool take_window() {
    const int side = side_of(draft_.choice(NPP_MASK_SIZE_3_X_3));
    window_ = draft_.window({side, side});
    anchor_ = {side / 2, side / 2};
    if (is_line()) {
      const auto length = static_cast<int>(draft_.number(0)),
                 at = static_cast<int>(draft_.number(1));
      const bool row = draft_.recipe == Recipe::convolve_row;
      window_ = row ? NppiSize{length, 1} : NppiSize{1, length};
      anchor_ = row ? NppiPoint{at, 0} : NppiPoint{0, at};
    } else if (draft_.function.layout.window != no_parameter) {
      anchor_ = draft_.point(draft_.points() - 1);
    }
    stencil_.size[0] = static_cast<std::uint8_t>(window_.width);
    stencil_.size[1] = static_cast<std::uint8_t>(window_.height);
    draft_.second = areas::box(window_);
    return (anchor_.x | anchor_.y) >= 0 && anchor_.x < window_.width &&
           anchor_.y < window_.height &&
           std::max(window_.width, window_.height) <= limits::max_window_side;
  }

  /// NPP has no other border for these.
  bool take_border() {
    const NppiSize image = draft_.size(0);
    const NppiPoint offset = draft_.point(0);
    known_ = {image.width, image.height, -std::int64_t{offset.x}, -std::int64_t{offset.y}};
    // The pointer's own pixel must stay in the source.
    draft_.least = {std::max<std::int64_t>(roi_.width + 1 - known_.x - known_.width, 1),
                    std::max<std::int64_t>(roi_.height + 1 - known_.y - known_.height, 1)};
    return draft_.border() == NPP_BORDER_REPLICATE && (offset.x | offset.y) >= 0 &&
           offset.x < image.width && offset.y < image.height;
  }

  /// A horizontal filter finds horizontal edges, and so differentiates along y.
  bool take_weights() {
    switch (draft_.recipe) {
      case Recipe::gauss:
        gauss();
        return true;
      case Recipe::box:
        return box();
      case Recipe::erode:
      case Recipe::dilate:
        return morphology();
      case Recipe::prewitt_horizontal:
        return fixed_mask(FixedMask::prewitt_y);
      case Recipe::prewitt_vertical:
        return fixed_mask(FixedMask::prewitt_x);
      case Recipe::scharr_horizontal:
        return fixed_mask(FixedMask::scharr_y);
      case Recipe::scharr_vertical:
        return fixed_mask(FixedMask::scharr_x);
      case Recipe::roberts_down:
      case Recipe::roberts_up:
        return roberts();
      case Recipe::low_pass:
        return low_pass();
      case Recipe::high_pass:
      case Recipe::laplace:
        return high_pass();
      case Recipe::sharpen:
        return sharpen();
      default:
        return sobel();
    }
  }

  void gauss() {
    stencil_.separable = true;
    stencil_.initial = as_bits(-0.0F);
    stencil_.order = program_.a.channels == 1 ? Order::second_first : Order::forward;
    for (int axis = 0; axis < 2; ++axis)
      program_.list_weights(axis, gauss_weights[window_.width / 2 - 1]);
  }

  /// As NPP sums a small square of floats.
  void sum_in_snake_order() {
    stencil_.order = Order::snake;
    stencil_.initial = as_bits(-0.0F);
  }

  bool box() {
    const int pixels = window_.width * window_.height;
    if (!has_floats()) {
      stencil_.combine = Combine::integer_sum;
      stencil_.separable = true;
      stencil_.divide_by(pixels);
      return program_.a.type != Type::u16 || pixels <= INT32_MAX / UINT16_MAX;  // The sum must fit.
    }
    if (is_small_square()) sum_in_snake_order();
    program_.append_with(Opcode::divide, static_cast<float>(pixels));
    return true;
  }

  /// A box, but that half the divisor is added to an integer sum. Each column begins with
  /// `initial`, and so does their row: that adds 4 times 1 for a divisor of 9, and 6 times 2
  /// for 25.
  bool low_pass() {
    if (!has_floats()) stencil_.initial = window_.width / 2;
    return is_small_square() && box();
  }

  /// Or a Laplacian, whose mask of 3 by 3 is the same.
  bool high_pass() {
    if (has_floats()) sum_in_snake_order();
    if (is_square_of(3)) {
      // At such a step NPP faults the device with a misaligned address.
      draft_.npp_is_wrong = draft_.named("HighPass_8u_C3") && draft_.output_step() % 8 == 4;
      return fixed_mask(FixedMask::high_pass);
    }
    const bool laplace = draft_.recipe == Recipe::laplace;
    program_.tabulate_weights(laplace ? laplace_5 : high_pass_5);
    // A NaN under a tap of 0 would spoil the kernel's sum, and does not spoil NPP's.
    return is_square_of(5) && !(laplace && has_floats());
  }

  bool sharpen() {
    // With three eighths added before an integer is truncated, a half is rounded down.
    stencil_.initial = as_bits(has_floats() ? -0.0F : 3);
    return fixed_mask(FixedMask::sharpen);
  }

  bool morphology() {
    const bool erodes = draft_.recipe == Recipe::erode, masked = program_.b.exists();
    stencil_.combine = erodes ? Combine::least : Combine::greatest;
    stencil_.initial = as_bits(erodes ? FLT_MAX : -FLT_MAX);
    stencil_.separable = !masked && !has_floats();
    stencil_.weighting = masked ? Weighting::taps : Weighting::ones;
    if (!masked || draft_.has_border()) return true;
    // NPP keeps its reads in a frame whose corner, on both axes, follows from the anchor's column.
    const std::int64_t before = window_.width - anchor_.x;
    known_ = {roi_.width + window_.width, roi_.height + window_.height, -before, -before};
    draft_.least = {std::max<std::int64_t>(before + 1 - window_.width, 1),
                    std::max<std::int64_t>(before + 1 - window_.height, 1)};
    return roi_.width >= draft_.least.width && roi_.height >= draft_.least.height;
  }

  bool fixed_mask(FixedMask mask) {
    stencil_.combine = Combine::fixed;
    stencil_.mask = mask;
    return is_square_of(3);
  }

  /// It uses only the pixel and one corner above that, so the rest of the margin need not exist.
  bool roberts() {
    const bool down = draft_.recipe == Recipe::roberts_down;
    if (!draft_.has_border()) known_ = {roi_.width + 1, roi_.height + 1, down ? -1 : 0, -1};
    return fixed_mask(down ? FixedMask::roberts_down : FixedMask::roberts_up);
  }

  bool sobel() {
    const Recipe recipe = draft_.recipe;
    const bool horizontal =
        recipe == Recipe::sobel_horizontal || recipe == Recipe::sobel_horizontal_second;
    if (has_floats()) return fixed_mask(horizontal ? FixedMask::sobel_y : FixedMask::sobel_x);
    if (!is_small_square()) return false;
    const int order =
        recipe >= Recipe::sobel_horizontal_second && recipe != Recipe::sobel_cross ? 2 : 1;
    stencil_.separable = true;
    program_.list_sobel_weights(horizontal ? 1 : 0, order);
    program_.list_sobel_weights(horizontal ? 0 : 1, recipe == Recipe::sobel_cross ? 1 : 0);
    if (recipe == Recipe::sobel_cross) program_.append_with(Opcode::multiply, -1);
    return true;
  }

  /// Whether NPP has code of its own for this window of these pixels.
  bool is_special() const {
    const PixelFormat& a = program_.a;
    const bool one = a.channels == 1,
               three_bytes = a.channels == 3 && program_.out.type == Type::u8;
    if (!is_line()) {
      const bool three_shorts = a.channels == 3 && a.element_bytes == 2;
      return is_square_of(3) ? one || three_bytes || three_shorts
                             : is_square_of(5) && (one || three_bytes);
    }
    const int length = window_.width * window_.height;
    return a.element_bytes != 2 &&
           (length == 3 || length == 5 ? one || three_bytes : length == 7 && one);
  }

  bool convolve() {
    const bool special = is_special();
    stencil_.weighting = Weighting::mirrored_taps;
    if (special && has_floats() && !draft_.has_border()) known_ = roi_;
    // In the aligned middle it takes the anchor of such a row for a centred one.
    draft_.npp_is_wrong = special && window_.height == 1 && window_.width > 3 &&
                          anchor_.x != window_.width / 2 &&
                          draft_.output_step() % (program_.a.channels == 1 ? 64 : 4) == 0;
    if (program_.b.type == Type::f32) {
      stencil_.order = special ? Order::backward : Order::forward;
      if (special && is_line()) stencil_.initial = as_bits(-0.0F);
      return true;
    }
    stencil_.combine = Combine::integer_sum;
    const auto divisor = static_cast<std::int32_t>(draft_.number(draft_.numbers() - 1));
    if (divisor == 0) return false;
    if (special && program_.a.type != Type::s16) {
      stencil_.divide_by(divisor);
    } else {
      program_.append_with(Opcode::multiply, 1 / static_cast<float>(divisor));
    }
    return true;
  }

  Draft& draft_;
  ImageProgram& program_;
  Stencil& stencil_;
  const Box& roi_;
  NppiSize window_{};
  NppiPoint anchor_{};
  /// From the source's pointer: what the windows cover, and what NPP moves their reads into.
  Box reach_{0}, known_{0};
};

}  // namespace

bool describe_filter(Draft& draft) { return FilterCall(draft).describe(); }

}  // namespace nppbatch::detail::npp
