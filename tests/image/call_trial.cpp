#include "tests/image/call_trial.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <limits>
#include <utility>

#include <nppbatch/detail/call/name.hpp>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/operand_memory.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::npp;

/// Before and after each operand, where a stray write shows.
constexpr std::size_t guard_bytes = 16;

constexpr std::uint64_t far_address = std::uint64_t{1} << 40U;

std::uint64_t round_up(std::uint64_t value, std::uint64_t unit) {
  return ceil_div(value, unit) * unit;
}

std::uint64_t seed_of(std::string_view name, int number) {
  auto seed = static_cast<std::uint64_t>(number);
  for (const char letter : name) seed = seed * 1000003 + static_cast<std::uint64_t>(letter);
  return seed;
}

/// The least and the greatest value of an integer type.
std::pair<double, double> range_of(Type type) {
  const double values = std::ldexp(1, 8 * facts_of(type).bytes);
  if (contains(types::s8 | types::s16 | types::s32, type)) return {-values / 2, values / 2 - 1};
  return {0, values - 1};
}

void store(double value, Type type, void* to) {
  if (type == Type::f64) {
    std::memcpy(to, &value, sizeof value);
  } else if (type == Type::f32) {
    const auto narrow = static_cast<float>(value);
    std::memcpy(to, &narrow, sizeof narrow);
  } else {
    const auto whole = static_cast<std::int64_t>(value);
    std::memcpy(to, &whole, facts_of(type).bytes);
  }
}

std::string text_of(double value) {
  char text[32];
  std::snprintf(text, sizeof text, "%.17g", value);
  return text;
}

}  // namespace

CallTrial::CallTrial(const Binding& function, int number, int magnification)
    : function_(function),
      random_(seed_of(function.name, number)),
      magnification_(magnification),
      spread_(static_cast<Spread>(number % 3)),
      rows_(static_cast<Rows>(random_.below(3))) {
  // Some functions have other code for the aligned middle of a long row.
  size_ = number % 4 == 3
              ? NppiSize{from_to(64, 150 * magnification), from_to(2, 2 * magnification)}
              : NppiSize{from_to(1, 30 * magnification), from_to(1, 6 * magnification)};
  if ((named("42") || named("NV")) && !random_.one_in(6)) {
    size_ = {size_.width + size_.width % 2, size_.height + size_.height % 2};
    if (named("NV")) size_.width += size_.width % 4 * from_to(0, 1);
  }
  if (function.layout.interpolation != no_parameter) choose_rectangles();
  if (filters()) choose_window();

  for (int i = 0; i < function.interface.parameters.size(); ++i) {
    const ParameterFacts& facts = function.interface.parameters[i];
    if (facts.part == Part::host_array)
      words_[function.parameter(i).word] = address_of(host_[i].data());
    if (facts.part == Part::memory || function.parameter(i).holds_pointers ||
        includes(facts.name, "Step")) {
      continue;
    }
    description_ += std::string(" ") + facts.name + "=";
    choose(i);
  }
  place_operands();
}

bool CallTrial::named(std::string_view part) const { return includes(function_.name, part); }

double CallTrial::between(double low, double high) {
  return static_cast<double>(random_.between(low, high));
}

int CallTrial::from_to(int least, int most) {
  return least + static_cast<int>(random_.below(static_cast<std::size_t>(most - least) + 1));
}

template <class T>
void CallTrial::set(int parameter, const T& value, int entry) {
  void* to = &words_[function_.parameter(parameter).word];
  if (function_.interface.parameters[parameter].part == Part::host_array)
    to = &host_[parameter][entry * sizeof(T)];
  std::memcpy(to, &value, sizeof value);
}

void CallTrial::set_number(int parameter, double value, int entry) {
  const Type type = function_.type_at(parameter);
  void* to = &words_[function_.parameter(parameter).word];
  if (entry >= 0) to = &host_[parameter][static_cast<std::size_t>(entry) * facts_of(type).bytes];
  store(value, type, to);
  description_ += (entry > 0 ? "," : "") + text_of(value);
}

/// Of a resize, warp, rotation or remap. One rectangle in ten overhangs its image.
void CallTrial::choose_rectangles() {
  interpolation_ = random_.pick({NPPI_INTER_NN, NPPI_INTER_LINEAR, NPPI_INTER_CUBIC});
  if (random_.one_in(3) && (named("Resize") || named("Remap")))
    interpolation_ = named("Resize") && random_.one_in(2) ? NPPI_INTER_SUPER : NPPI_INTER_LANCZOS;

  const auto choose = [&](NppiSize& image, NppiRect& rect, bool at_origin) {
    const int most = 18 * magnification_;
    rect = {0, 0, from_to(random_.one_in(10) ? 1 : 2, most), from_to(2, most * 2 / 3)};
    if (!at_origin && random_.one_in(2))
      rect = {from_to(0, 5), from_to(0, 3), rect.width, rect.height};
    const int least = random_.one_in(10) ? -1 : 0;
    image = {std::max(rect.x + rect.width + from_to(least, 4) * from_to(0, 1), 1),
             rect.y + rect.height + from_to(least, 4) * from_to(0, 1)};
  };
  choose(source_, from_, false);
  // With these NPP skips pixels of a region that is not at the origin, and can spoil a later call.
  const bool skips = named("SqrPixel") &&
                     (interpolation_ == NPPI_INTER_CUBIC || interpolation_ == NPPI_INTER_LANCZOS);
  choose(destination_, to_, skips || named("Remap"));
  if (interpolation_ == NPPI_INTER_SUPER && !random_.one_in(8)) {
    to_.width = from_to(1, std::max(from_.width - 1, 1));
    to_.height = from_to(1, from_.height - 1);
  }
  size_ = {to_.width, to_.height};
  choose_matrix();
}

/// One that takes the middle of the source to about the middle of the destination.
void CallTrial::choose_matrix() {
  const bool back = named("Back");
  const NppiRect &from = back ? to_ : from_, &to = back ? from_ : to_;
  const bool plain = random_.one_in(4);
  const auto entry = [&](double low, double high) {
    return plain ? std::round(2 * between(low, high)) / 2 : between(low, high);
  };
  auto& [a, b, x, c, d, y, e, f, w] = matrix_;
  a = entry(0.5, 2.5), b = entry(-0.45, 0.45), c = entry(-0.2, 0.2), d = entry(0.5, 2.5);
  if (random_.one_in(4)) a = -a;
  const double from_x = from.x + from.width / 2.0, from_y = from.y + from.height / 2.0;
  x = to.x + to.width / 2.0 - a * from_x - b * from_y + entry(-3, 3);
  y = to.y + to.height / 2.0 - c * from_x - d * from_y + entry(-3, 3);
  e = between(-0.01, 0.01) / magnification_, f = between(-0.01, 0.01) / magnification_;
  w = entry(0.8, 1.2);
}

bool CallTrial::filters() const { return function_.interface.meaning.recipe >= Recipe::gauss; }

/// Of a filter. One region in eight overhangs the source of a Border function.
void CallTrial::choose_window() {
  const int most = random_.one_in(8) ? 40 : 9;
  window_ = {from_to(1, most), from_to(1, most)};
  if (random_.one_in(2)) window_.width = window_.height = random_.pick({3, 3, 5, 5, 7});
  if (named("Gauss"))
    window_.width = window_.height = 2 * from_to(1, random_.one_in(2) ? 2 : 7) + 1;
  if (named("Sobel") || named("Laplace") || named("Pass"))
    window_.width = window_.height = random_.pick({3, 3, 5});
  anchor_ = {window_.width / 2, window_.height / 2};
  if (random_.one_in(2)) anchor_ = {from_to(0, window_.width - 1), from_to(0, window_.height - 1)};
  if (random_.one_in(2)) offset_ = {from_to(0, 9), from_to(0, 9)};
  const int least = random_.one_in(8) ? -3 : 0;
  source_ = {offset_.x + std::max(size_.width + from_to(least, 9) * from_to(0, 1), 1),
             offset_.y + std::max(size_.height + from_to(least, 9) * from_to(0, 1), 1)};
}

/// NPP may then have another answer for the middle of an aligned row. A fused call gives the one
/// that NPP has where the output's step is not aligned.
bool CallTrial::depends_on_alignment() const {
  const Recipe recipe = function_.interface.meaning.recipe;
  if (recipe == Recipe::gauss) return named("_8u") && window_.width == 3;
  return recipe >= Recipe::convolve && recipe <= Recipe::convolve_column && window_.width <= 7 &&
         (named("_C1") || named("_C3"));
}

/// Tenths often add up to a whole number, and the order of the sum then shows in an integer.
double CallTrial::tap_of(Type type) {
  const bool line = named("Row") || named("Column");
  // NPP is wrong there with a negative one.
  if (line && type == Type::s32 && named("_8u") && named("C4R")) return from_to(0, 20);
  if (type == Type::s32) return spread_ == Spread::edges ? sample_of(type) : from_to(-8, 20);
  const int taps = line ? window_.width : window_.width * window_.height;
  // With no negative one, the sign of a zero tells what a sum begins with.
  return from_to(rows_ == Rows::tight ? 0 : -3, 6) / (spread_ == Spread::small ? 10 : 1.5 * taps);
}

void CallTrial::choose(int parameter) {
  const ParameterFacts& facts = function_.interface.parameters[parameter];
  const std::string_view name = facts.name;
  const Kind kind = function_.parameter(parameter).kind;
  const auto list = [&](std::initializer_list<int> numbers) {
    for (const int number : numbers) description_ += std::to_string(number) + ",";
    description_.pop_back();
  };
  if (facts.part == Part::host_array) {
    for (int entry = 0; entry < facts.entries; ++entry)
      set_number(parameter, number_for(name, function_.type_at(parameter), entry), entry);
  } else if (kind == Kind::size) {
    NppiSize size = name == "oSrcSize" ? source_ : name == "oDstSize" ? destination_ : size_;
    if (facts.part == Part::window) size = window_;
    if (name == "oDstSizeROI" && named("Border"))
      size = destination_ = {size.width + from_to(0, 12), size.height + from_to(0, 5)};
    set(parameter, size);
    list({size.width, size.height});
  } else if (kind == Kind::rect) {
    const NppiRect& rect = includes(name, "Dst") ? to_ : from_;
    set(parameter, rect);
    list({rect.x, rect.y, rect.width, rect.height});
  } else if (name == "oAnchor" || name == "oSrcOffset") {
    const NppiPoint point = name == "oAnchor" ? anchor_ : offset_;
    set(parameter, point);
    list({point.x, point.y});
  } else if (name == "nLength") {
    set(parameter, std::int64_t{size_.width} * size_.height);
    list({size_.width * size_.height});
  } else if (kind != Kind::number || facts.part == Part::interpolation) {
    const int value = enumerator_for(name);
    set(parameter, value);
    list({value});
  } else {
    set_number(parameter, number_for(name, function_.type_at(parameter), 0));
  }
}

int CallTrial::enumerator_for(std::string_view name) {
  if (name == "eInterpolation") return interpolation_;
  if (name == "eBorderType") return NPP_BORDER_REPLICATE;
  if (name == "eMaskSize")
    return window_.width < 7 ? NPP_MASK_SIZE_3_X_3 + window_.width / 5 : 50 * (window_.width + 1);
  if (name != "eComparisonOperation" && name != "nRelOp") return from_to(0, 2);
  if (named("Compare") || random_.one_in(10)) return from_to(NPP_CMP_LESS, NPP_CMP_GREATER);
  return random_.pick({NPP_CMP_LESS, NPP_CMP_GREATER});
}

double CallTrial::number_for(std::string_view name, Type type, int entry) {
  const int bits = 8 * facts_of(function_.type_at(function_.interface.operands[0].pointer)).bytes;
  const auto factor = [&](int to, int from) {
    const bool exact = interpolation_ == NPPI_INTER_SUPER || random_.one_in(2);
    return exact ? 1.0 * to / from : between(0.4, 3);
  };
  if (name == "nMaskSize") return window_.width;
  if (name == "nAnchor") return anchor_.x;
  // The reciprocals of the first three round down.
  if (name == "nDivisor") return random_.pick({41, 47, 110, 1, from_to(2, 3000), -from_to(1, 50)});
  if (name == "nScaleFactor")
    return random_.one_in(3)   ? 0
           : random_.one_in(4) ? from_to(-14, -1)
                               : from_to(1, random_.one_in(4) ? 33 : bits + 2);
  if (named("ShiftC")) return from_to(0, random_.one_in(8) ? 40 : bits - 1);
  if (name == "aDstOrder")
    return from_to(0, named("_C3R") || named("_C3IR") || named("AC4") ? 2 : named("C3C4") ? 4 : 3);
  if (name == "nTopBorderHeight") return from_to(0, destination_.height - size_.height);
  if (name == "nLeftBorderWidth") return from_to(0, destination_.width - size_.width);
  if (name == "nMin") return random_.one_in(2) ? 0 : between(-100, 0.5);
  if (name == "nMax") return random_.one_in(2) ? 1 : between(0.75, 300);
  if (name == "nXFactor") return factor(to_.width, from_.width);
  if (name == "nYFactor") return factor(to_.height, from_.height);
  if (name == "nXShift" || name == "nYShift") return random_.one_in(2) ? 0 : between(-3, 3);
  if (name == "nAngle") return random_.one_in(4) ? 90 * from_to(-1, 3) : between(-60, 60);
  if (name == "nShiftX" || name == "nShiftY") return std::round(between(-3, 12) * 4) / 4;
  if (name == "aTwist")
    return entry % 4 == 3 && !named("32fC") ? between(-20, 40) : between(-0.4, 1);
  if (name == "aCoeffs") return named("Gray") ? between(-0.1, 0.6) : matrix_[entry];
  const double value = sample_of(type);
  if (!includes(name, "Threshold") || !named("LTValGTVal") || random_.one_in(12)) return value;
  const double middle = type == Type::f32 ? 0 : range_of(type).first == 0 ? 10 : 0;
  return includes(name, "LT") ? std::min(value, middle) : std::max(value, middle);
}

double CallTrial::sample_of(Type type) {
  if (type == Type::f32) {
    if (spread_ == Spread::small) return from_to(-16, 40) / 2.0;
    if (spread_ == Spread::full || !random_.one_in(named("Resize") ? 40 : 6))
      return between(-300, 300);
    using Limits = std::numeric_limits<float>;
    return random_.pick<float>({Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(),
                                Limits::max(), -0.0F, 0.0F, 1e-40F, 70000.5F, -4e9F});
  }
  const auto [least, most] = range_of(type);
  if (spread_ == Spread::small) return from_to(least < 0 ? -12 : 0, 20);
  if (spread_ == Spread::full) return std::floor(between(least, most + 1));
  if (random_.one_in(3)) return random_.pick({least, most, 0.0, 1.0});
  return std::floor(
      std::ldexp(between(least, most + 1), -from_to(0, 8 * facts_of(type).bytes - 1)));
}

int CallTrial::choose_step(std::uint64_t row, std::uint64_t unit) {
  if (rows_ == Rows::aligned) return static_cast<int>(round_up(row, 64));
  return static_cast<int>(row + (rows_ == Rows::skewed ? from_to(0, 5) * unit : 0));
}

void CallTrial::place_operands() {
  const Entries<OperandFacts>& operands = function_.interface.operands;
  const Signature& signature = *function_.symbol.signature;
  // NPP faults on these unless their rows begin on words, and are an even number of words apart.
  const bool wants_words = named("8u_C3") && function_.interface.meaning.recipe < Recipe::convert;

  std::size_t end = 0;
  for (const OperandFacts& operand : operands) {
    const Type type = function_.type_at(operand.pointer);
    const std::uint64_t element = facts_of(type).bytes;
    // It loads a pixel of two or four channels as one vector.
    const std::uint64_t unit = element * (operand.channels == 3 ? 1 : operand.channels);
    std::uint64_t row = 0;
    // The planes of an image may have one step for all.
    const auto shares_step = [&](const OperandFacts& other) {
      return other.step == operand.step &&
             (&other == &operand || !function_.parameter(other.step).is_pointer());
    };
    if (operand.step != no_parameter) {
      for (const OperandFacts& other : operands) {
        if (!shares_step(other)) continue;
        const Box reach = other.area(Values(signature, words_, other.entry)).reach;
        row = std::max<std::uint64_t>(
            row, (std::max<std::int64_t>(reach.x, 0) + reach.width) * other.channels * element);
      }
      if (operand.effect != Effect::read && named("Resize_"))
        row = std::max<std::uint64_t>(row, destination_.width * operand.channels * element);
      if (std::find_if(operands.begin(), operands.end(), shares_step) == &operand) {
        int step = wants_words ? choose_step(round_up(row, 8), 8)
                               : choose_step(row, named("NV") ? 2 : unit);
        const bool by_words = operand.channels == 3 && element < 4;
        if (operand.effect != Effect::read && depends_on_alignment() &&
            step % (by_words ? 4 : 64) == 0)
          step += static_cast<int>(unit);
        set(operand.step, step, operand.entry);
      }
    }

    // A filter's margin lies before its pointer.
    set(operand.pointer, far_address, operand.entry);
    const std::uint64_t first = OperandMemory(operand, signature, words_).reach().base;
    std::size_t pointer =
        round_up(end + guard_bytes + far_address - std::min(first, far_address), 64);
    if (rows_ == Rows::skewed || random_.one_in(4))
      pointer += from_to(0, 7) * (wants_words ? 4 : unit);
    if (operand.one_channel) pointer += from_to(0, operand.channels - 1) * element;
    set(operand.pointer, pointer, operand.entry);
    const Region reach = OperandMemory(operand, signature, words_).reach();
    const std::size_t past = jobs::is_empty(reach) ? pointer : jobs::bounds_of(reach).end;
    const std::size_t begin = std::exchange(end, round_up(past + guard_bytes, 16));
    slots.push_back({function_.interface.parameters[operand.pointer].name, begin, end, pointer,
                     reach.pitch, type, operand.effect != Effect::read});
    description_ += std::string(" ") + slots.back().name + "@" + std::to_string(pointer) + "+" +
                    std::to_string(reach.pitch);
  }
  memory.resize(end);
  for (const Slot& slot : slots) fill(slot);
}

void CallTrial::fill(const Slot& slot) {
  const std::string_view name = slot.name;
  const bool halves = random_.one_in(3);
  // Whether a flat image keeps its value hangs on the last bit of a filter's sum.
  const bool is_level = filters() && name == "pSrc" && random_.one_in(4);
  const double level = is_level && !random_.one_in(4) ? sample_of(slot.type) : -0.0;
  for (std::size_t byte = slot.begin; byte < slot.end; byte += facts_of(slot.type).bytes) {
    double value = sample_of(slot.type);
    if (name == "pKernel") value = tap_of(slot.type);
    if (is_level) value = level;
    if (name == "pMask") value *= from_to(0, 1);
    if (includes(name, "Map")) {
      value = between(-2, (name == "pXMap" ? source_.width : source_.height) + 2);
      if (halves) value = std::round(2 * value) / 2;
    }
    store(value, slot.type, &memory[byte]);
  }
}

const std::uint64_t* CallTrial::arguments(const void* base) {
  const Slot* slot = slots.data();
  for (const OperandFacts& operand : function_.interface.operands)
    set(operand.pointer, address_of(base) + slot++->pointer, operand.entry);
  return words_;
}

}  // namespace nppbatch::test
