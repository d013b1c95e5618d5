#include "runtime/npp/call_footprint.hpp"

#include <nppdefs.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>

#include <nppbatch/detail/operand.hpp>

namespace nppbatch::detail {
namespace {

/// A rectangle of pixels, or a stretch of a signal.
struct Extent {
  std::int64_t width, height = 1, x = 0, y = 0;
};

class FootprintWriter {
 public:
  FootprintWriter(const Binding& binding, const std::uint64_t* arguments, Opaque& call)
      : binding_(binding), layout_(binding.layout), arguments_(arguments), call_(call) {}

  void write() {
    for (std::size_t i = 0; i < layout_.planes.size(); ++i) add_plane(i);
    if (layout_.geometry == Geometry::histogram) {
      add_histograms();
    } else {
      add_results();
    }
    call_.footprint.independent();
  }

 private:
  template <class T>
  T get(int parameter) const {
    return binding_.argument<T>(arguments_, parameter);
  }

  std::uint64_t element_bytes(int parameter) const {
    return facts_of(binding_.parameter(parameter).type).bytes;
  }

  bool require(bool holds, const char* argument, const char* cause) {
    if (!holds && call_.fault.empty()) {
      call_.fault = std::string("argument `") + argument + "`: " + cause;
    }
    return holds;
  }

  void add(const char* name, const Region& region, bool written) {
    call_.footprint.add({region, written, Fault::none});
    call_.access_names.push_back(name);
  }

  void add_array(const char* name, std::uint64_t address, std::uint64_t bytes, bool written) {
    add(name, {address, bytes, 1, 0, 1, 0}, written);
  }

  Extent size_at(int parameter) const {
    const Parameter& described = binding_.parameter(parameter);
    if (described.kind == Kind::size) {
      return {get<NppiSize>(parameter).width, get<NppiSize>(parameter).height};
    }
    return {described.type == Type::s32 ? get<int>(parameter) : get<std::int64_t>(parameter)};
  }

  bool has_template() const {
    return layout_.shape != no_parameter && layout_.geometry != Geometry::rect_stddev;
  }

  Extent extent_of(std::size_t plane) const {
    const Extent size = size_at(layout_.size);
    const bool output = layout_.planes[plane].role == Role::output;
    if (layout_.geometry == Geometry::integral && output) return {size.width + 1, size.height + 1};
    if (layout_.geometry == Geometry::rect_stddev && !output) {
      const auto rect = get<NppiRect>(layout_.shape);
      return {size.width + rect.width, size.height + rect.height, rect.x, rect.y};
    }
    if (!has_template() || plane == 0) return size;

    const Extent pattern = size_at(layout_.shape);
    if (!output) return pattern;
    const int growth = layout_.geometry == Geometry::full_match    ? 1
                       : layout_.geometry == Geometry::valid_match ? -1
                                                                   : 0;
    return {size.width + growth * (pattern.width - 1), size.height + growth * (pattern.height - 1)};
  }

  /// As NPP's manual has them, in the usual cases.
  const char* name_of_plane(std::size_t plane) const {
    const Role role = layout_.planes[plane].role;
    if (role == Role::mask) return "pMask";
    if (has_template() && role == Role::input) return plane == 0 ? "pSrc" : "pTpl";
    const auto has_this_role = [&](const Plane& other) { return other.role == role; };
    const auto begin = layout_.planes.begin();
    const bool first = std::none_of(begin, begin + static_cast<int>(plane), has_this_role);
    if (role == Role::output) return first ? "pDst" : "pDst2";
    if (std::count_if(begin, layout_.planes.end(), has_this_role) == 1) return "pSrc";
    return first ? "pSrc1" : "pSrc2";
  }

  void add_plane(std::size_t index) {
    const Plane& plane = layout_.planes[index];
    const char* name = name_of_plane(index);
    const Extent extent = extent_of(index);
    const std::int64_t step = plane.step == no_parameter ? 0 : get<int>(plane.step);
    const bool derived = has_template() && plane.role == Role::output;
    if (!require(extent.width >= 0 && extent.height >= 0, derived ? "pTpl" : name,
                 derived ? "larger than the image" : "negative size")) {
      return;
    }
    const int channels = plane.role == Role::mask ? 1 : binding_.parts.channels;
    const std::uint64_t pixel = element_bytes(plane.data) * static_cast<std::uint64_t>(channels);
    std::uint64_t base = get<std::uint64_t>(plane.data);
    if (base != 0) {
      base += static_cast<std::uint64_t>(extent.y * step) +
              static_cast<std::uint64_t>(extent.x) * pixel;
    }
    add(name,
        {base, saturating_product(static_cast<std::uint64_t>(extent.width), pixel),
         static_cast<std::uint64_t>(extent.height), static_cast<std::uint64_t>(step), 1, 0},
        plane.role == Role::output);
  }

  void add_results() {
    static constexpr const char* names[] = {"result", "second result", "third result",
                                            "fourth result"};
    const auto values = static_cast<std::uint64_t>(
        layout_.geometry == Geometry::error ? 1 : binding_.parts.used_channels);
    for (std::size_t i = 0; i < layout_.results.size(); ++i) {
      const int result = layout_.results[i];
      add_array(names[std::min(i, std::size(names) - 1)], get<std::uint64_t>(result),
                values * element_bytes(result), true);
    }
  }

  /// With several channels, each of a histogram's arguments is a host array of them.
  template <class T>
  T of_channel(int parameter, int channel) const {
    return has(layout_.on_host, parameter) ? get<const T*>(parameter)[channel] : get<T>(parameter);
  }

  void add_histograms() {
    const int counts = layout_.results.front();
    for (int channel = 0; channel < binding_.parts.used_channels; ++channel) {
      const int level_count = of_channel<int>(layout_.level_count, channel);
      if (!require(level_count >= 2, "nLevels", "fewer than 2 levels")) return;
      const auto levels = static_cast<std::uint64_t>(level_count);
      add_array("pHist", of_channel<std::uint64_t>(counts, channel),
                (levels - 1) * element_bytes(counts), true);
      if (layout_.levels == no_parameter) continue;
      add_array("pLevels", of_channel<std::uint64_t>(layout_.levels, channel),
                levels * element_bytes(layout_.levels), false);
    }
  }

  const Binding& binding_;
  const Layout& layout_;
  const std::uint64_t* arguments_;
  Opaque& call_;
};

}  // namespace

void declare_footprint(const Binding& binding, const std::uint64_t* arguments, Opaque& call) {
  FootprintWriter(binding, arguments, call).write();
}

}  // namespace nppbatch::detail
