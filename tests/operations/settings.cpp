#include "tests/operations/settings.hpp"

#include <algorithm>
#include <cfloat>
#include <climits>
#include <sstream>

#include <nppbatch/reductions.hpp>

#include "tests/operations/reduction_references.hpp"

namespace nppbatch::test {
namespace {

using List = std::vector<Settings>;

/// Each of `list` with each of `choices` in its `member`.
template <class T>
List times(const List& list, T Settings::*member, const std::vector<T>& choices) {
  List product;
  for (const T& choice : choices) {
    for (Settings settings : list) {
      settings.*member = choice;
      product.push_back(settings);
    }
  }
  return product;
}

List numbers(const std::vector<Type>& types) { return times({{}}, &Settings::number, types); }

List scaled_numbers(Type input, bool complex) {
  std::vector<Type> types{Type::f32, Type::f64, Type::s16, Type::s32, Type::s64};
  if (complex) types = {Type::cf32, Type::cf64, Type::cs16, Type::cs32, Type::cs64};
  if (!is_integer(input)) types.resize(2);
  return times(numbers(types), &Settings::scale, {0, 1, -3, 19});
}

List indices(bool image, bool may_split) {
  List list = times({{}}, &Settings::index, {Type::s32, Type::s64});
  if (image) list.push_back({Type::none, Type::point});
  if (image && may_split) list.push_back({Type::none, Type::s32, true});
  return list;
}

Settings range(Type number, Real lower, Real upper, int bins = 1) {
  Settings settings{number};
  settings.lower = lower;
  settings.upper = upper;
  settings.bins = bins;
  return settings;
}

List with_own_bounds(const List& list) { return times(list, &Settings::own, {0, 1, 2, 3}); }

List histograms(Type input) {
  List list = with_own_bounds({range(Type::s32, 0, 256, 256), range(Type::s32, 3, 120, 7),
                               range(Type::s32, -50, 50, 333), range(Type::s32, 1, 2)});
  if (is_integer(input)) {
    list.push_back(range(Type::s32, INT_MIN, INT_MAX, 9001));
    list.push_back(range(Type::s32, lowest(input), highest(input) + 1, limits::max_bins));
  } else {
    list.push_back(range(Type::s32, -0.75, 2.5, 13));
    list.push_back(range(Type::s32, -8 * Real{FLT_MIN}, 4 * Real{FLT_MIN}, 5));
    list.push_back(range(Type::s32, 0, top(input), 3));
    list.push_back(range(Type::s32, lowest(input), highest(input), limits::max_bins - 1));
  }
  return list;
}

List fractions() {
  List list = times({{}}, &Settings::q, {0, 1, 0.5, 0.3, 0.75, 0.001, 0.999});
  list.emplace_back().own = 1;
  return times(list, &Settings::number, {Type::f32, Type::f64});
}

}  // namespace

std::string text_of(const Settings& settings) {
  std::ostringstream text;
  if (settings.scale != 0) text << " scale " << settings.scale;
  if (settings.ddof != 0) text << " ddof " << settings.ddof;
  if (settings.crossing != Crossing::opposite_signs) {
    text << " crossing " << static_cast<int>(settings.crossing);
  }
  if (settings.upper != 0) text << " range " << settings.lower << ".." << settings.upper;
  if (settings.bins != 1) text << " bins " << settings.bins;
  if (settings.q != 0.5) text << " q " << settings.q;
  if (settings.own != 0) text << " own values " << settings.own;
  return text.str();
}

std::vector<Type> output_types(const Key& key, const Settings& settings) {
  const Type value = component_of(key.a);
  switch (signature_of(key.op)) {
    case Signature::value:
      return {value};
    case Signature::value_index:
      if (settings.x_and_y) return {value, settings.index, settings.index};
      return {value, settings.index};
    case Signature::two_values:
      return {value, value};
    case Signature::two_values_indices:
      return {value, settings.index, value, settings.index};
    case Signature::two_deviations:
    case Signature::two_floats:
      return {settings.number, settings.number};
    default:
      return {settings.number};
  }
}

List every_settings(const Key& key, bool image) {
  switch (signature_of(key.op)) {
    case Signature::value:
    case Signature::two_values:
      return {Settings{}};
    case Signature::value_index:
      return indices(image, true);
    case Signature::two_values_indices:
      return indices(image, false);
    case Signature::linear:
      return scaled_numbers(key.b, is_complex(key.b));
    case Signature::real:
      return scaled_numbers(key.a, false);
    case Signature::deviation:
    case Signature::two_deviations:
      return times(scaled_numbers(key.a, false), &Settings::ddof, {0, 1, 2});
    case Signature::error:
    case Signature::two_floats:
      return numbers({Type::f32, Type::f64});
    case Signature::count:
      return with_own_bounds({range(Type::s32, 1, 60), range(Type::s64, 2, 120),
                              range(Type::s32, 1, 1), range(Type::s64, bottom(key.a), top(key.a))});
    case Signature::crossings:
      return times(numbers({Type::f32, Type::f64}), &Settings::crossing,
                   {Crossing::opposite_signs, Crossing::sign_change, Crossing::half_steps});
    case Signature::bins:
      return histograms(key.a);
    case Signature::size:
      return numbers({Type::s32, Type::s64});
    case Signature::fraction:
      return fractions();
    case Signature::box:
      return numbers({Type::s32});
  }
  return {};
}

std::vector<Values> values_for(const Key& key) {
  std::vector<Values> kinds = values_for(key.a);
  const auto drop = [&](Values kind) {
    kinds.erase(std::remove(kinds.begin(), kinds.end(), kind), kinds.end());
  };
  if (key.op == Op::max_power_index) {
    // Powers that overflow, vanish or differ by less than their rounding have no one greatest.
    for (Values kind : {Values::huge, Values::tiny, Values::large_mean, Values::boundaries}) {
      drop(kind);
    }
  }
  if (key.op == Op::zero_crossings) {
    // NaN has no sign.
    for (Values kind : {Values::some_nan, Values::leading_nan, Values::all_nan}) drop(kind);
  }
  return kinds;
}

}  // namespace nppbatch::test
