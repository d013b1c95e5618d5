#include "runtime/npp/layout.hpp"

namespace nppbatch::detail {
namespace {

bool is_int(const Parameter& parameter) {
  return parameter.kind == Kind::number && parameter.type == Type::s32;
}

bool is_match(Geometry geometry) {
  return geometry == Geometry::full_match || geometry == Geometry::same_match ||
         geometry == Geometry::valid_match;
}

/// The length's type varies, and can be that of a constant before it, so it is found by position:
/// after the last pointer, or after the leading ones in a function that has results and scratch.
int find_length(const Signature& signature, bool has_scratch) {
  int length = no_parameter;
  for (int i = 0; i < signature.count; ++i) {
    if (signature[i].is_pointer()) {
      length = i + 1;
    } else if (has_scratch) {
      break;
    }
  }
  if (length == no_parameter || length == signature.count) return no_parameter;
  const Kind kind = signature[length].kind;
  return kind == Kind::length || kind == Kind::number ? length : no_parameter;
}

int find_roi(const Signature& signature) {
  for (int i = 0; i < signature.count; ++i) {
    if (signature[i].kind == Kind::size) return i;
  }
  return no_parameter;
}

/// Places a pointer that is neither a plane nor scratch.
void place_array(Layout& layout, int position, const Parameter& array, bool one_channel) {
  bool on_host = false;
  if (layout.geometry == Geometry::histogram) {
    on_host = !one_channel;
    if (layout.results.empty()) {
      layout.results.push_back(position);
    } else if (array.kind == Kind::const_pointer || array.holds_pointers) {
      layout.levels = position;
    } else if (layout.level_count == no_parameter) {
      layout.level_count = position;
    }
  } else if (layout.geometry == Geometry::ranges && !layout.results.empty()) {
    on_host = true;
  } else {
    layout.results.push_back(position);
  }
  (on_host ? layout.on_host : layout.on_device) |= only(position);
}

void place_value(Layout& layout, int position, const Parameter& value) {
  if (value.kind == Kind::size || value.kind == Kind::rect) {
    layout.shape = position;
  } else if (value.kind != Kind::number) {
    layout.mode = position;
  } else if (layout.geometry == Geometry::histogram && layout.level_count == no_parameter) {
    layout.level_count = position;
  } else {
    layout.values.push_back(position);
  }
}

}  // namespace

Layout lay_out(const Signature& signature, const Name& name, Geometry geometry,
               ParameterSet scratch) {
  Layout layout;
  layout.geometry = geometry;
  layout.size = name.image ? find_roi(signature) : find_length(signature, scratch != 0);
  if (geometry == Geometry::unknown || layout.size == no_parameter) return {};

  for (int i = 0; i < signature.count; ++i) {
    const Parameter& parameter = signature[i];
    if (i == layout.size || has(scratch, i) || parameter.kind == Kind::context) continue;
    if (!parameter.is_pointer()) {
      place_value(layout, i, parameter);
    } else if (i > layout.size && !is_match(geometry)) {
      place_array(layout, i, parameter, name.channels == 1);
    } else {
      if (name.image && !is_int(signature[i + 1])) return {};
      layout.on_device |= only(i);
      layout.planes.push_back({i, name.image ? i + 1 : no_parameter,
                               parameter.kind == Kind::pointer ? Role::output : Role::input});
      if (name.image) ++i;
    }
  }
  if (layout.planes.empty()) return {};

  if (name.masked) layout.planes.back().role = Role::mask;
  if (name.scaled) {
    if (layout.values.empty() || !is_int(signature[layout.values.back()])) return {};
    layout.scale = layout.values.back();
    layout.values.pop_back();
  }
  return layout;
}

}  // namespace nppbatch::detail
