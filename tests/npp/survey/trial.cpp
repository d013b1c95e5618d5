#include "tests/npp/survey/trial.hpp"

#include <cuda_fp16.h>

#include <algorithm>
#include <cstring>
#include <initializer_list>
#include <stdexcept>

#include <nppbatch/detail/call/name.hpp>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/operand_memory.hpp"

namespace nppbatch::test::survey {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::npp;

constexpr Geometry geometries[] = {
    {Placement::aligned, {64, 16}, 0, 0, 0, 0},       {Placement::aligned, {37, 13}, 0, 0, 0, 0},
    {Placement::aligned, {48, 20}, 0, 0, 0, 0, true}, {Placement::aligned, {302, 70}, 0, 0, 0, 0},
    {Placement::aligned, {3, 2}, 0, 0, 0, 0},         {Placement::unaligned, {35, 9}, 2, 3, 1, 1},
    {Placement::unaligned, {150, 35}, 1, 1, 1, 3},    {Placement::unaligned, {38, 14}, 2, 2, 0, 0},
    {Placement::unaligned, {41, 12}, 1, 1, 0, 0},     {Placement::unaligned, {2, 4}, 0, 3, 0, 0},
    {Placement::bottom_up, {40, 12}, 0, 0, 0, 0},
};

constexpr int most_modes = 11;
/// Rows and bytes round each footprint, in which a stray access shows.
constexpr std::uint32_t guard_rows = 12, guard_bytes = 384;
/// A multiple of 256, and of every size of pixel.
constexpr std::uint32_t aligned_step = 768;

template <class T>
T nth(int i, std::initializer_list<T> choices) {
  return choices.begin()[static_cast<std::size_t>(i) % choices.size()];
}

bool is_any_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::uint64_t round_up(std::uint64_t value, std::uint64_t unit) {
  return (value + unit - 1) / unit * unit;
}

Contents contents_of(const Binding& function, const OperandFacts& operand) {
  const std::string_view name = function.interface.parameters[operand.pointer].name;
  if (function.name.substr(4, 4) == "Abs_") return Contents::negatives;
  if (name == "pLevels") return Contents::rising;
  if (name == "pKernel") return Contents::taps;
  return name == "pMask" || operand.memory == Memory::mask ? Contents::flags : Contents::samples;
}

}  // namespace

std::vector<std::pair<Geometry, int>> trials_of(const Binding& function, Placement placement) {
  const Entries<ParameterFacts>& parameters = function.interface.parameters;
  const bool many_paths = std::any_of(parameters.begin(), parameters.end(), [](const auto& facts) {
    return is_any_of(facts.name, {"eMaskSize", "eInterpolation", "oKernelSize", "oMaskSize",
                                  "nMaskSize", "nFilterTaps", "eAlphaOp", "oTplRoiSize"});
  });
  std::vector<std::pair<Geometry, int>> trials;
  int mode = 0;
  for (const Geometry& geometry : geometries) {
    if (geometry.placement == placement) trials.emplace_back(geometry, mode++);
  }
  // Every mode gets a size that every function takes, and then an odd one.
  for (int i = 0; many_paths && placement == Placement::aligned && i < most_modes; ++i) {
    if (i != 0) trials.emplace_back(geometries[0], i);
    if (i != 1) trials.emplace_back(geometries[1], i);
  }
  return trials;
}

Trial::Trial(const Binding& function, const Geometry& geometry, int mode, const Arena& arena)
    : function_(function), geometry_(geometry), mode_(mode), size_(geometry.size) {
  // The multi-scale measures halve their images four times, and a template must fit its image.
  const int least = in_family("SSIM") || in_family("PBA")           ? 176
                    : in_family("Corr") || in_family("SqrDistance") ? 20
                                                                    : 0;
  size_ = {size_.width + least, size_.height + least};
  window_ = nth<NppiSize>(mode, {{3, 3},
                                 {5, 5},
                                 {4, 2},
                                 {7, 7},
                                 {1, 5},
                                 {9, 9},
                                 {5, 3},
                                 {11, 11},
                                 {17, 17},
                                 {2, 6},
                                 {13, 13}});
  // Super-sampling only shrinks.
  const bool shrinks = enumerator_for("eInterpolation") == NPPI_INTER_SUPER || size_.width % 2 == 0;
  scaled_ = shrinks ? NppiSize{size_.width * 2 / 3 + 1, size_.height / 2 + 1}
                    : NppiSize{size_.width * 3 / 2, size_.height * 2};
  margin_ = (mode + size_.width) % 2 * 4;

  int buffers = 0;
  for (int i = 0; i < function.interface.parameters.size(); ++i) {
    const Part part = function.interface.parameters[i].part;
    std::uint64_t& word = words[function.parameter(i).word];
    if (part == Part::host_array) word = address_of(host_[i].data());
    if (part == Part::buffer) word = address_of(arena.buffers) + buffers++ * Arena::buffer_bytes;
    if (part != Part::memory && part != Part::buffer && !function.parameter(i).holds_pointers) {
      choose(i);
    }
  }
  place_operands(arena);
}

bool Trial::in_family(std::string_view part) const { return includes(function_.name, part); }

template <class T>
void Trial::set(int parameter, const T& value, int entry) {
  void* to = &words[function_.parameter(parameter).word];
  if (function_.interface.parameters[parameter].part == Part::host_array) {
    to = &host_[parameter][entry * sizeof(T)];
  }
  std::memcpy(to, &value, sizeof value);
}

void Trial::set_number(int parameter, double value, int entry) {
  const auto whole = static_cast<std::int64_t>(value);
  const auto put = [&](auto number) { set(parameter, number, entry); };
  const auto put_twice = [&](auto part) { put(std::array{part, part}); };
  switch (function_.type_at(parameter)) {  // clang-format off
    case Type::u8: case Type::s8: return put(static_cast<std::uint8_t>(whole));
    case Type::u16: case Type::s16: return put(static_cast<std::uint16_t>(whole));
    case Type::u32: case Type::s32: return put(static_cast<std::uint32_t>(whole));
    case Type::f16: return put(__float2half(static_cast<float>(value)));
    case Type::f32: return put(static_cast<float>(value));
    case Type::f64: return put(value);
    case Type::cs16: return put_twice(static_cast<std::int16_t>(whole));
    case Type::cs32: return put_twice(static_cast<std::int32_t>(whole));
    case Type::cs64: return put_twice(whole);
    case Type::cf32: return put_twice(static_cast<float>(value));
    case Type::cf64: return put_twice(value);
    default: return put(whole);
  }  // clang-format on
}

void Trial::choose(int parameter) {
  const ParameterFacts& facts = function_.interface.parameters[parameter];
  const std::string_view name = facts.name;
  const Kind kind = function_.parameter(parameter).kind;
  const NppiSize source{size_.width + 2 * margin_, size_.height + 2 * margin_};
  if (facts.part == Part::host_array) {
    for (int entry = 0; entry < facts.entries; ++entry) {
      set_number(parameter, number_for(name, entry), entry);
    }
  } else if (kind == Kind::size) {
    NppiSize size = size_;
    if (is_any_of(name, {"oKernelSize", "oMaskSize", "oTplRoiSize"})) size = window_;
    if (name == "oSrcSize") size = source;
    if (name == "oDstSize") size = {scaled_.width + margin_, scaled_.height + margin_};
    if (name == "oDstSizeROI" && in_family("Border")) size = {size_.width + 7, size_.height + 5};
    set(parameter, size);
  } else if (kind == Kind::rect) {
    NppiRect rect{margin_, margin_, size_.width, size_.height};
    if (includes(name, "Dst")) rect = {margin_, margin_ / 2, scaled_.width, scaled_.height};
    if (name == "oRect") rect = {margin_, 1, window_.width, window_.height};
    set(parameter, rect);
  } else if (name == "oSrcOffset") {
    set(parameter, NppiPoint{margin_, margin_});
  } else if (name == "oAnchor") {
    set(parameter,
        mode_ % 4 == 2 ? NppiPoint{0, 1} : NppiPoint{window_.width / 2, window_.height / 2});
  } else if (kind != Kind::number && kind != Kind::length) {
    set(parameter, enumerator_for(name));
  } else {
    const bool interpolation = facts.part == Part::interpolation;
    set_number(parameter, interpolation ? enumerator_for(name) : number_for(name, 0));
  }
}

int Trial::enumerator_for(std::string_view name) const {
  if (name == "eInterpolation") {
    if (in_family("CFA")) return NPPI_INTER_UNDEFINED;
    return nth<int>(mode_, {NPPI_INTER_LINEAR, NPPI_INTER_NN, NPPI_INTER_CUBIC, NPPI_INTER_LINEAR,
                            NPPI_INTER_NN, NPPI_INTER_LANCZOS, NPPI_INTER_SUPER,
                            NPPI_INTER_CUBIC2P_BSPLINE, NPPI_INTER_CUBIC2P_CATMULLROM,
                            NPPI_INTER_CUBIC2P_B05C03, NPPI_INTER_LINEAR | NPPI_SMOOTH_EDGE});
  }
  if (name == "eMaskSize" || name == "eAvgWindowSize") {
    if (mode_ < 4) return nth(mode_, {NPP_MASK_SIZE_3_X_3, NPP_MASK_SIZE_5_X_5});
    return nth(mode_ - 4,
               {NPP_MASK_SIZE_1_X_3, NPP_MASK_SIZE_5_X_1, NPP_MASK_SIZE_7_X_7, NPP_MASK_SIZE_9_X_9,
                NPP_MASK_SIZE_11_X_11, NPP_MASK_SIZE_13_X_13, NPP_MASK_SIZE_15_X_15});
  }
  if (name == "eBorderType") return NPP_BORDER_REPLICATE;
  if (name == "eNorm") return nth(mode_, {nppiNormInf, nppiNormL1, nppiNormL2});
  if (name == "eAlphaOp" || name == "nppAlphaOp") return mode_;
  if (name == "eFilterType") return NPP_FILTER_SOBEL;
  if (name == "hint") return NPP_ALG_HINT_NONE;
  if (name == "eComparisonOperation" || name == "nRelOp") {
    return nth(mode_, {NPP_CMP_LESS, NPP_CMP_GREATER});
  }
  return mode_ % 3;
}

double Trial::number_for(std::string_view name, int entry) const {
  const int odd_window = window_.width | 1;
  if (name == "nLength") return size_.width * size_.height;
  if (name == "nScaleFactor") return mode_ % 3;
  if (name == "nMaskSize" || name == "nFilterTaps") return odd_window;
  if (name == "nAnchor") return mode_ % 4 == 2 ? 0 : odd_window / 2;
  if (name == "nDivisor") return 2 * window_.width * window_.height;
  if (name == "aDstOrder") return nth(entry + mode_, {2, 0, 1, in_family("C4R") ? 3 : 0});
  if (name == "nCOI") return 1 + mode_ % 3;
  // The bins divide the range, as they do after `call` has trimmed it.
  if (name == "nLevels") return nth(mode_ + entry, {5, 9, 17});
  if (name == "nLowerLevel") return 8;
  if (name == "nUpperLevel") return 8 + 80;
  if (name == "nBitSize") return nth(mode_, {8, 5, 3});
  if (name == "nAlphaValue") return nth(mode_, {200, -1});
  if (name == "nXFactor") return 1.0 * scaled_.width / size_.width;
  if (name == "nYFactor") return 1.0 * scaled_.height / size_.height;
  if (name == "nRate") return nth(mode_, {2.0, 1.5, 3.0});
  if (name == "nRadius") return 1 + mode_ % 4;
  if (name == "nStepBetweenSrcPixels") return 1 + mode_ % 2;
  if (name == "aTwist" || (name == "aCoeffs" && in_family("Gray"))) return 0.1 + 0.02 * entry;
  if (name == "aCoeffs") return nth(entry, {1.0, 0.1, 0.5, -0.05, 0.9, 1.0, 0.001, 0.0, 1.0});
  if (name == "aSrcQuad" || name == "aDstQuad") {
    const NppiSize size = name == "aSrcQuad" ? size_ : scaled_;
    const int right = size.width - 1, bottom = size.height - 1;
    return margin_ + nth(entry, {0, 0, right, 0, right, bottom, 0, bottom});
  }
  if (is_any_of(name, {"nDx", "nDy", "nAlpha", "aNoise", "nK", "nXShift", "nYShift", "nWeight"})) {
    return 0.25;
  }
  const bool upper = includes(name, "Upper") || includes(name, "Max") || includes(name, "High") ||
                     includes(name, "GT");
  return upper ? 12 : 3;
}

void Trial::place_operands(const Arena& arena) {
  const Entries<OperandFacts>& operands = function_.interface.operands;
  const Signature& signature = *function_.symbol.signature;
  const auto pixel_of = [&](const OperandFacts& operand) {
    return std::uint64_t{operand.channels} * facts_of(function_.type_at(operand.pointer)).bytes;
  };
  const auto reach_of = [&](const OperandFacts& operand) {
    const OperandMemory memory(operand, signature, words);
    if (memory.fault() != nullptr) throw std::logic_error(memory.fault());
    return ascending(memory.reach());
  };

  std::uint64_t end = 0;
  for (const OperandFacts& operand : operands) {
    const bool written = operand.effect != Effect::read;
    if (operand.step != no_parameter) {
      // The planes of an image may have one step for all.
      std::uint64_t row = 0, pixel = 0;
      for (const OperandFacts& other : operands) {
        if (other.step != operand.step) continue;
        const Box reach = other.area(Values(signature, words, other.entry)).reach;
        row = std::max(row, (reach.width + std::max<std::int64_t>(reach.x, 0)) * pixel_of(other));
        pixel = std::max(pixel, pixel_of(other));
      }
      const int skew = written ? geometry_.destination_skew : geometry_.source_skew;
      const auto step = static_cast<int>(
          geometry_.gapless ? row : round_up(row + 2 * guard_bytes, aligned_step) + skew * pixel);
      set(operand.step, geometry_.placement == Placement::bottom_up ? -step : step, operand.entry);
    }

    // The pointer is first put anywhere, to learn where the footprint lies from it.
    const std::uint64_t anywhere = std::uint64_t{1} << 40;
    set(operand.pointer, anywhere, operand.entry);
    const Region reach = reach_of(operand);
    const std::uint64_t guard = guard_rows * reach.pitch + guard_bytes;
    const std::uint64_t before = anywhere > reach.base ? anywhere - reach.base : 0;
    int offset = written ? geometry_.destination_offset : geometry_.source_offset;
    // NPP may store the results of four channels as one vector.
    if (operand.memory == Memory::result && function_.layout.channels == 4) offset *= 4;
    const std::uint64_t pointer = round_up(end + guard + before, 256) + offset * pixel_of(operand);
    set(operand.pointer, address_of(arena.operands) + pointer, operand.entry);

    const std::uint64_t base = pointer + reach.base - anywhere;
    const std::uint64_t begin = std::exchange(end, round_up(base + block_size(reach) + guard, 256));
    if (end > Arena::bytes || slots.count == Slots::capacity) throw std::logic_error("no room");
    const auto narrow = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
    slots.slot[slots.count++] = {
        narrow(begin),
        narrow(end),
        narrow(base),
        narrow(reach.width),
        narrow(reach.height),
        narrow(reach.pitch),
        function_.type_at(operand.pointer),
        contents_of(function_, operand),
        written,
        operand.effect == Effect::overwrite && OperandMemory(operand, signature, words).exact()};
  }
}

int Trial::interpolation() const {
  return function_.layout.interpolation == no_parameter
             ? NPPI_INTER_UNDEFINED
             : enumerator_for("eInterpolation") & ~NPPI_SMOOTH_EDGE;
}

void Trial::pad_host_arrays(std::uint8_t byte) {
  for (int i = 0; i < function_.interface.parameters.size(); ++i) {
    const std::size_t used =
        host_array_bytes(function_.interface.parameters[i], function_.parameter(i));
    std::fill(host_[i].begin() + used, host_[i].end(), byte);
  }
}

std::string Trial::locate(std::uint32_t offset) const {
  int i = 0;
  while (slots.slot[i].end <= offset) ++i;
  const Slot& slot = slots.slot[i];
  const std::int64_t pitch = slot.pitch, from_base = std::int64_t{offset} - slot.base;
  // A byte just before a row is counted to that row.
  const std::int64_t shifted = from_base + (pitch - slot.width) / 2 + guard_rows * pitch;
  const std::int64_t row = pitch == 0 ? 0 : shifted / pitch - guard_rows;
  return function_.interface.parameters[function_.interface.operands[i].pointer].name +
         (", row " + std::to_string(row)) + " of " + std::to_string(slot.height) + ", byte " +
         std::to_string(from_base - row * pitch) + " of " + std::to_string(slot.width);
}

}  // namespace nppbatch::test::survey
