#pragma once

#include <nppdefs.h>

#include <cstdint>
#include <string_view>

#include <nppbatch/detail/call/name.hpp>

#include "runtime/npp/binding.hpp"

namespace nppbatch::detail::npp {

/// One call on its way to a job: its arguments, and what its recipe makes of them.
struct Draft {
  Draft(const ImageTranslation& translation, const std::uint64_t* its_arguments);

  const Binding& function;
  const std::uint64_t* const arguments;
  const Recipe recipe;

  /// It begins with the formats, and all else zero.
  kernels::ImageProgram program;
  /// The pixels that are touched, from each pointer. Both begin as the function's size.
  Box source, out;
  Box second{0};            ///< Of taps, a mask or a template.
  Box least{1};             ///< The smallest size of the function for which all else here holds.
  bool overwrites = false;  ///< All of `out`, though the table cannot tell.
  bool npp_is_wrong = false;

  bool named(std::string_view part) const { return includes(function.name, part); }
  bool is_signal() const { return !function.layout.image; }

  // The parameters of each kind, in their order. The numbers are the scalars that have no other
  // part and the host arrays of numbers; a scalar serves for every entry.
  std::size_t numbers() const { return translation_.numbers_.size(); }
  std::size_t entries(std::size_t number) const;
  double number(std::size_t index, std::size_t entry = 0) const;
  NppiSize size(std::size_t index) const { return get<NppiSize>(translation_.sizes_[index]); }
  NppiRect rect(std::size_t index) const { return get<NppiRect>(translation_.rects_[index]); }
  std::size_t points() const { return translation_.points_.size(); }
  NppiPoint point(std::size_t index) const { return get<NppiPoint>(translation_.points_[index]); }

  /// The step of the plane that is written.
  int output_step() const { return get<int>(translation_.views_.back().facts->step); }

  bool has_border() const { return translation_.border_ != no_parameter; }
  int border() const { return get<int>(translation_.border_); }
  /// The size of a filter's window or of a template, or else `otherwise`.
  NppiSize window(NppiSize otherwise) const {
    return function.layout.window == no_parameter ? otherwise
                                                  : get<NppiSize>(function.layout.window);
  }

  /// The rounding mode, comparison, axis, interpolation or mask size, or else `otherwise`.
  int choice(int otherwise) const { return optional(translation_.choice_, otherwise); }
  int scale() const { return optional(function.layout.scale, 0); }

  /// Stores a number for each of four channels, as a float or as the element's bits.
  void put(std::size_t index, std::uint32_t* constants) const;

 private:
  template <class T>
  T get(int parameter) const {
    return function.argument<T>(arguments, parameter);
  }
  int optional(int parameter, int otherwise) const {
    return parameter == no_parameter ? otherwise : get<int>(parameter);
  }
  const char* address_of_number(std::size_t index, std::size_t entry, Type& type) const;

  const ImageTranslation& translation_;
};

/// Completes the draft as its recipe says. False leaves the call to NPP.
bool describe(Draft& draft);

// Each does that for one group of recipes.
bool describe_arithmetic(Draft& draft);
bool describe_channels(Draft& draft);
bool describe_color(Draft& draft);
bool describe_geometry(Draft& draft);
bool describe_filter(Draft& draft);
bool describe_match(Draft& draft);

}  // namespace nppbatch::detail::npp
