#include <cmath>

#include <nppbatch/matching.hpp>

#include "python/src/call.hpp"
#include "python/src/constant.hpp"

namespace nppbatch::python {

using namespace detail;
using jobs::Entries, jobs::Number, jobs::Numbers;
using Kind = Parameter::Kind;

static_assert(sizeof(Peak) == std::size(peak_fields) * sizeof(float));

std::optional<Array> Call::given_output(Result& result) {
  if (!result.given) return {};
  const nb::handle object = ViewParts::of(entry_of(result.given)).array;
  if (!length_ || is_list(result.given)) return work_.borrow(object, "out", true);
  if (!result.whole) result.whole = work_.borrow(object, "out", true);
  const Shape& shape = result.whole->shape;
  if (shape.rank() == 0 || static_cast<std::size_t>(shape[0]) != *length_)
    wrong_value("its first axis must be as long as the list");
  return result.whole->at(0, static_cast<std::int64_t>(entry_));
}

Array Call::new_output(Result& result, Shape shape, Type type, bool stacks) {
  if (length_ && !stacks) {
    const Array array = work_.allocate(lead_->array, shape, type);
    if (entry_ == 0) result.returned = nb::list();
    nb::borrow<nb::list>(result.returned).append(array.object);
    return array;
  }
  if (entry_ == 0) {
    if (length_) shape.insert(0, static_cast<std::int64_t>(*length_));
    result.whole = work_.allocate(lead_->array, shape, type);
    result.returned = nb::borrow(result.whole->object);
  }
  return length_ ? result.whole->at(0, static_cast<std::int64_t>(entry_)) : *result.whole;
}

Array Call::result_array(std::size_t which, const Shape& shape, Type type) {
  Result& result = results_[which];
  // Not by its own name, which may also be a parameter's, as `score` and `count` are.
  work_.blamed = "out";
  const std::optional<Array> given = given_output(result);
  const Array array = given ? *given : new_output(result, shape, type, true);
  if (!given && entry_ == 0) first_types_[which] = type;
  if (!given && (array.shape != shape || type != first_types_[which])) {
    work_.blamed = operation_.parameters[0].name;
    wrong_value("the entries of a list must give results of one shape and dtype");
  }
  if (array.shape != shape)
    wrong_value("its shape must be " + shape.text() + ", not " + array.shape.text());
  if (array.is_uint64) wrong_type("no operation gives uint64");
  if (given) require_dtype(array);
  if (!given && has_device_count_) work_.clear(array);
  return array;
}

void Call::require_dtype(const Array& out) {
  if (dtype_ == Type::none || dtype_ == out.type) return;
  work_.blamed = "dtype";
  wrong_type("it is not that of `out`");
}

void Call::require_room_for_total() {
  const auto greatest = [](Type type) { return std::ldexp(1.0, 8 * facts_of(type).bytes); };
  const Operand& items = lead_->view.pixels.image;
  const double terms = static_cast<double>(
      has_one_length(items.shapes) ? items.shapes.length : items.width * items.height);
  const bool multiplies = row_->operands.count_of(Role::input) == 2;
  if (terms * greatest(key_.a) * (multiplies ? greatest(key_.b) : 1) <= 0x1p31) return;
  work_.blamed = "dtype";
  wrong_type("it must be given, since int32 could saturate and this library gives no int64");
}

void Call::take_outputs() {
  std::size_t which = 0;
  for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
    const Parameter& parameter = operation_.parameters[i];
    if (parameter.kind == Kind::output) take_output_view(i);
    if (parameter.kind != Kind::result || parameter.optional) continue;
    given_[i] = row_ != nullptr ? take_result(which++) : take_peaks();
  }
}

Entries Call::take_result(std::size_t which) {
  const Operands& operands = row_->operands;
  const Slot& slot = std::find_if(operands.begin(), operands.end(),
                                  [](const Slot& one) { return one.role == Role::result; })[which];
  Shape shape = items_;
  if (lead_->view.has_channel_axis && slot.shape != ShapeRule::item)
    shape.append(lead_->view.pixels.channels);
  if (slot.shape == ShapeRule::bins) shape.append(bins());
  if (slot.type == TypeRule::rect) shape.append(4);
  const Type type = dtype_ != Type::none ? dtype_ : usual_type(slot, key_);
  const Array array = result_array(which, shape, type);
  if (is_total(slot) && type == Type::s64 && array.type != type && !results_[which].given)
    require_room_for_total();
  const bool is_rect = slot.type == TypeRule::rect && array.type == Type::s32;
  return {is_rect ? Type::rect : array.type, work_.packed(array, true).pointer()};
}

std::int64_t Call::bins() {
  const char* result = std::exchange(work_.blamed, row_->operands.option.name);
  const auto* bins = std::get_if<Number>(&given_[operation_.position_of(work_.blamed)]);
  if (bins == nullptr || !bins->exact) wrong_type("it must be an integer");
  if (*bins->exact < 1 || *bins->exact > limits::max_bins)
    wrong_value("it must be from 1 to " + std::to_string(limits::max_bins));
  work_.blamed = result;
  return *bins->exact;
}

Entries Call::take_peaks() {
  Shape shape = items_;
  shape.append(max_results);
  const Array peaks = work_.scratch(lead_->array, shape, Type::s32);
  if (has_device_count_) work_.clear(peaks);
  for (std::size_t i = 0; i < max_results; ++i) {
    Array member = peaks.at(items_.rank(), static_cast<std::int64_t>(i));
    const bool is_place = i * sizeof(float) < offsetof(Peak, dx);
    if (!is_place) member.type = Type::f32;
    const Array array = result_array(i, items_, member.type);
    if (array.type != member.type)
      wrong_type(is_place ? "it must be of int32" : "it must be of float32");
    work_.write_back(member, array);
  }
  return {Type::s32, peaks.pointer()};
}

void Call::take_output_view(std::size_t position) {
  Result& result = results_[0];
  work_.blamed = "out";
  if (!lead_ && !result.given) wrong_type("it is missing");
  ViewParts parts = result.given ? ViewParts::of(entry_of(result.given)) : ViewParts{};
  std::optional<Array> array = given_output(result);
  if (!array) {
    const Shape shape = row_ != nullptr ? elements_shape() : pixels_shape();
    const Type type = output_type();
    work_.blamed = "out";
    array = new_output(result, shape, type, !request_.size.is_none());
    if (array->shape != shape) wrong_value("the entries of a list must give results of one shape");
    // An element-wise job skips gaps and bad items, where an image gets the fill.
    if (has_device_count_ || (has_cut_ && row_ != nullptr)) work_.clear(*array);
  } else {
    require_dtype(*array);
  }
  if (lead_ && parts.layout == Layout::bare) {
    const ViewParts& lead = lead_->parts;
    parts.bgr = parts.bgr || (lead.bgr && !is_image_op(ImageOp::convert_color));
  }
  const View view = take_view(position, parts, *array);
  const Operand& image = view.pixels.image;
  take_items(view.items);
  if (result.given && !request_.size.is_none() && size() != sides_of(image))
    wrong_value("it is " + size().text() + ", but that of `out` is " + sides_of(image).text());
  if (result.given && !request_.channels.is_none() && channels() != view.pixels.channels)
    wrong_value("it is not that of `out`: " + std::to_string(channels()) + ", against " +
                std::to_string(view.pixels.channels));
  if (!lead_) lead_ = {parts, *array, view};
}

std::int64_t Call::channels() {
  work_.blamed = "channels";
  const std::int64_t channels = request_.channels.is_none() ? 3 : integer_of(request_.channels);
  if (channels < 1 || channels > 4) wrong_value("it must be from 1 to 4");
  return channels;
}

Shape Call::elements_shape() const {
  const DeviceShapes& shapes = lead_->view.pixels.image.shapes;
  if (has_one_length(shapes)) return {items_[0], static_cast<std::int64_t>(shapes.length)};
  if (shapes.source == ShapeSource::windows || shapes.source == ShapeSource::regions)
    wrong_type("it must be given for windows or regions of several sizes");
  return lead_->array.shape;
}

Shape Call::sides_of(const Operand& image) {
  return {static_cast<std::int64_t>(image.height), static_cast<std::int64_t>(image.width)};
}

Shape Call::size() {
  work_.blamed = "size";
  const nb::handle size = request_.size;
  if (!has_axes(size) || nb::len(size) != 2) wrong_type("it must be (height, width)");
  const Shape sides{integer_of(size[0]), integer_of(size[1])};
  for (const std::int64_t side : sides) {
    if (side < 0 || side > INT32_MAX) wrong_value("a side is negative, or too large");
  }
  return sides;
}

Shape Call::pixels_size() {
  if (!request_.size.is_none()) return size();
  const Operand& source = lead_->view.pixels.image;
  const auto* second = std::get_if<Pixels>(&given_[1]);
  if (is_image_op(ImageOp::remap)) return sides_of(second->image);
  if (!source.on_host() && (is_image_op(ImageOp::convert_color) || !operation_.rows.empty())) {
    work_.blamed = operation_.parameters[0].name;
    wrong_type("this operation takes no regions");
  }
  const bool matches = is_image_op(ImageOp::match_template);
  if (is_image_op(ImageOp::resize) || !source.on_host() || (matches && !second->image.on_host())) {
    work_.blamed = "size";
    wrong_type("it or `out` must be given");
  }
  Shape sides = sides_of(source);
  if (const auto* region = given_for<Numbers>("region")) {
    for (const int axis : {0, 1}) {
      const double side = region->values[3 - axis];
      if (side >= 0 && side < static_cast<double>(sides[axis]))
        sides[axis] = static_cast<std::int64_t>(side);
    }
  }
  const auto* word = matches ? given_for<std::string_view>("overlap") : nullptr;
  if (!matches || (word != nullptr && *word == "same")) return sides;
  const Shape pattern = sides_of(second->image);
  const int growth = word != nullptr && *word == "full" ? 1 : -1;
  for (const int axis : {0, 1})
    sides[axis] = std::max<std::int64_t>(sides[axis] + growth * (pattern[axis] - 1), 0);
  return sides;
}

Shape Call::pixels_shape() {
  Shape shape = items_;
  for (const std::int64_t side : pixels_size()) shape.append(side);
  if (is_image_op(ImageOp::convert_color)) {
    if (channels() > 1) shape.append(channels());
  } else if (lead_->parts.layout == Layout::planar) {
    shape.insert(items_.rank(), lead_->view.pixels.channels);
  } else if (lead_->view.has_channel_axis) {
    shape.append(lead_->view.pixels.channels);
  }
  return shape;
}

Type Call::output_type() {
  if (dtype_ != Type::none) return dtype_;
  if (row_ == nullptr) {
    const bool leaves_range = !operation_.rows.empty() || is_image_op(ImageOp::sobel);
    const bool widens = leaves_range && contains(types::integers, key_.a);
    return widens || is_image_op(ImageOp::match_template) ? Type::f32 : key_.a;
  }
  for (const Type type : {key_.a, key_.b, real_part_of(key_.a)}) {
    if (supported({row_->op, key_.a, key_.b, type, Variant::plain})) return type;
  }
  work_.blamed = "dtype";
  if (row_->op == Op::convert) wrong_type("it or `out` must be given");
  return key_.a;
}

}  // namespace nppbatch::python
