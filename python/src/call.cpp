#include "python/src/call.hpp"

#include <optional>

#include <nppbatch/error.hpp>
#include <nppbatch/matching.hpp>

#include "python/src/constant.hpp"
#include "python/src/view.hpp"

namespace nppbatch::python {
namespace {

using namespace detail;
using jobs::Entries, jobs::Number, jobs::Numbers;
using Kind = Parameter::Kind;

constexpr std::size_t max_parameters = std::tuple_size_v<jobs::GivenList>;
constexpr const char* peak_fields[] = {"x", "y", "dx", "dy", "score", "ratio"};
constexpr std::size_t max_results = std::size(peak_fields);
static_assert(sizeof(Peak) == max_results * sizeof(float));

bool has_memory(nb::handle object) { return is_array(object) || ViewParts::is_view(object); }

/// Of a result whose type the caller has not chosen.
Type usual_type(const Slot& slot, const Key& key) {
  const TypeSet allowed = types_for(slot.type, key);
  const bool single = contains(types::halves | types::f32 | types::cf32, key.b);
  const bool sums = slot.type == TypeRule::linear && std::string_view(slot.name) != "mean";
  for (const Type type : {sums ? Type::s64 : Type::none, single ? Type::f32 : Type::f64,
                          single ? Type::cf32 : Type::cf64, Type::s64}) {
    if (contains(allowed, type)) return type;
  }
  return slot.type == TypeRule::rect ? Type::s32 : static_cast<Type>(__builtin_ctz(allowed));
}

/// Makes a job of the request, or one for each entry of its lists.
class Call {
 public:
  Call(const Request& request, Work& work)
      : request_(request), operation_(request.operation), work_(work) {
    read_arguments();
    read_out();
    work_.blamed = "dtype";
    if (!request.dtype.is_none()) dtype_ = type_named(request.dtype);
    row_ = jobs::row_for(operation_, given_);
  }

  nb::object record() {
    work_.reserve(length_.value_or(1));
    for (entry_ = 0; entry_ < length_.value_or(1); ++entry_) {
      take_views();
      take_outputs();
      take_values();
      join_rows();
      work_.add(jobs::make_job(operation_, given_));
    }
    if (names_.size() == 1) return results_[0].returned;
    nb::list all;
    for (std::size_t i = 0; i < names_.size(); ++i) all.append(results_[i].returned);
    return nb::tuple(all);
  }

 private:
  /// What was given for a parameter that takes memory.
  struct Source {
    nb::object given;  ///< A list is a tuple of our own, which no other thread can change.
    bool is_values = false;
  };

  struct Result {
    nb::object given, returned;
    std::optional<Array> whole;  ///< Of a call on lists, it has their axis first.
  };

  nb::object hold_list(nb::handle object) {
    if (!is_list(object)) return nb::borrow(object);
    nb::object entries = nb::tuple(object);
    const std::size_t length = nb::len(entries);
    if (length == 0) wrong_value("the list is empty");
    if (length_ && *length_ != length)
      wrong_value("it must be as long as the other list, which has " + std::to_string(*length_));
    length_ = length;
    return entries;
  }

  nb::handle entry_of(nb::handle given) const {
    return is_list(given) ? PyTuple_GET_ITEM(given.ptr(), entry_) : given;
  }

  /// The choice of an overload needs to know only which arguments are views, and of what pixels.
  void announce_view(std::size_t position, const ViewParts& parts) {
    Pixels pixels;
    pixels.bgr = parts.bgr;
    if (is_image(parts.layout) && parts.layout >= Layout::planar)
      pixels.arrangement = Arrangement::planar;
    given_[position] = pixels;
  }

  void read_arguments() {
    std::size_t next = 0;
    for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
      const Parameter& parameter = operation_.parameters[i];
      if (is_output(parameter)) continue;
      work_.blamed = parameter.name;
      const nb::object argument = request_.arguments[next++];
      if (argument.is_none() && parameter.optional) continue;
      const nb::object first = is_list(argument) && nb::len(argument) != 0 ? argument[0] : argument;
      if (!takes_as_memory(parameter.kind, first)) {
        given_[i] = constant_of(argument, parameter.kind);
        continue;
      }
      const ViewParts parts = ViewParts::of(first);
      sources_[i].given = hold_list(argument);
      sources_[i].is_values = parameter.kind == Kind::scalar || parameter.kind == Kind::matrix ||
                              (parameter.kind == Kind::operand && parts.layout == Layout::per_item);
      if (!sources_[i].is_values) announce_view(i, parts);
      if (parameter.kind == Kind::update) results_[0].returned = array_in(argument);
    }
  }

  static bool takes_as_memory(Kind kind, nb::handle first) {
    if (kind == Kind::input || kind == Kind::update) return true;
    if (kind == Kind::operand || kind == Kind::scalar || kind == Kind::window)
      return has_memory(first);
    if (kind != Kind::matrix || !is_array(first)) return kind == Kind::matrix && has_memory(first);
    // One matrix on the host serves a job on any device, and can be refused if it is singular.
    nb::object capsule;
    const Array array = Array::import(first, capsule);
    return array.device != host || array.shape.rank() > 2;
  }

  static nb::object array_in(nb::handle given) { return nb::borrow(ViewParts::of(given).array); }

  void read_out() {
    const nb::handle out = request_.out;
    work_.blamed = "out";
    if (out.is_none()) return;
    if (names_.size() > 1 && (!is_list(out) || nb::len(out) != names_.size()))
      wrong_type("it must be a tuple of " + std::to_string(names_.size()) + " arrays");
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const nb::object one = names_.size() == 1 ? nb::borrow(out) : out[i];
      if (one.is_none()) continue;
      results_[i].given = hold_list(one);
      results_[i].returned = array_in(one);
    }
    for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
      if (operation_.parameters[i].kind == Kind::output)
        announce_view(i, ViewParts::of(entry_of(results_[0].given)));
    }
  }

  bool is_image_op(ImageOp op) const { return row_ == nullptr && operation_.image == op; }

  /// What the axes of a bare array mean, beside the views so far.
  Layout layout_for(const Array& array, const Parameter& parameter) const {
    const int rank = array.shape.rank();
    if (row_ != nullptr) {
      if (!lead_) return Layout::rows;
      const ViewParts& parts = lead_->parts;
      if (parts.boxes) return Layout::planes;
      if (rank == lead_->array.shape.rank()) return parts.layout;
      return is_image(parts.layout) ? guess_images(array) : Layout::rows;
    }
    if (parameter.kind == Kind::output) {
      if (lead_->parts.layout == Layout::planar && !is_image_op(ImageOp::convert_color))
        return Layout::planar;
      return items_.rank() != 0 ? Layout::planes : guess_images(array);
    }
    const bool one_channel =
        operation_.image >= ImageOp::match_template || (lead_ && !is_image_op(ImageOp::remap));
    return one_channel && rank == 3 ? Layout::planes : guess_images(array);
  }

  View take_view(std::size_t position, ViewParts& parts, const Array& array) {
    const Parameter& parameter = operation_.parameters[position];
    const bool written = parameter.kind == Kind::output || parameter.kind == Kind::update;
    if (parts.layout == Layout::bare) parts.layout = layout_for(array, parameter);
    const bool takes_columns =
        row_ != nullptr && !row_->operands.has(never_gathers) && !has_cut_ &&
        (row_->operands.pointwise() || row_->operands.count_of(Role::input) == 1);
    View view = make_view(work_, parts, array, {written, takes_columns});
    has_cut_ = has_cut_ || !view.pixels.image.on_host();
    given_[position] = view.pixels;
    return view;
  }

  /// Returns whether those are more items than the job had so far.
  bool take_items(const Shape& items) {
    if (items.elements() != 1 && items_.elements() != 1 && items != items_) {
      wrong_value("its items have the shape " + items.text() + ", and the others " + items_.text());
    }
    const bool more =
        items_.elements() == 1 && (items.elements() != 1 || items.rank() > items_.rank());
    if (more) items_ = items;
    return more;
  }

  void take_views() {
    lead_.reset();
    items_ = {};
    has_cut_ = false;
    for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
      const Parameter& parameter = operation_.parameters[i];
      if (!sources_[i].given) continue;
      ViewParts parts = ViewParts::of(entry_of(sources_[i].given));
      if (sources_[i].is_values) {
        if (parameter.kind != Kind::matrix) continue;
        const Shape shape = work_.borrow(parts.array, parameter.name).shape;
        if (shape.rank() == 3) take_items(shape.first(1));
        continue;
      }
      const Array array = work_.borrow(parts.array, parameter.name, parameter.kind == Kind::update);
      const View view = take_view(i, parts, array);
      if (!lead_) key_.a = key_.b = key_.out = array.type;
      if (lead_ && parameter.kind != Kind::update) key_.b = array.type;
      const bool more = take_items(view.items);
      if (!lead_ || (more && row_ != nullptr)) lead_ = {parts, array, view};
    }
    if (!lead_ && operation_.parameters[0].kind == Kind::operand) {
      work_.blamed = operation_.parameters[0].name;
      wrong_type("it must be an array, unless `b` is one");
    }
  }

  /// The caller's array for this job, if there is one.
  std::optional<Array> given_output(Result& result, const char* name) {
    if (!result.given) return {};
    const nb::handle object = ViewParts::of(entry_of(result.given)).array;
    if (!length_ || is_list(result.given)) return work_.borrow(object, name, true);
    if (!result.whole) result.whole = work_.borrow(object, name, true);
    const Shape& shape = result.whole->shape;
    if (shape.rank() == 0 || static_cast<std::size_t>(shape[0]) != *length_)
      wrong_value("its first axis must be as long as the list");
    return result.whole->at(0, static_cast<std::int64_t>(entry_));
  }

  Array new_output(Result& result, Shape shape, Type type, bool stacks) {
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

  Array result_array(std::size_t which, const Shape& shape, Type type) {
    Result& result = results_[which];
    work_.blamed = names_[which];
    const std::optional<Array> given = given_output(result, names_[which]);
    const Array array = given ? *given : new_output(result, shape, type, true);
    if (!given && entry_ == 0) first_types_[which] = type;
    if (!given && (array.shape != shape || type != first_types_[which])) {
      work_.blamed = operation_.parameters[0].name;
      wrong_value("the entries of a list must give results of one shape and dtype");
    }
    if (array.shape != shape)
      wrong_value("its shape must be " + shape.text() + ", not " + array.shape.text());
    if (array.is_uint64) wrong_type("no operation gives uint64");
    return array;
  }

  void take_outputs() {
    std::size_t which = 0;
    for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
      const Parameter& parameter = operation_.parameters[i];
      if (parameter.kind == Kind::output) take_output_view(i);
      if (parameter.kind != Kind::result || parameter.optional) continue;
      given_[i] = row_ != nullptr ? take_result(which++) : take_peaks();
    }
  }

  Entries take_result(std::size_t which) {
    const Operands& operands = row_->operands;
    const Slot& slot = std::find_if(operands.begin(), operands.end(), [](const Slot& one) {
      return one.role == Role::result;
    })[which];
    Shape shape = items_;
    if (lead_->view.has_channel_axis && slot.shape != ShapeRule::item)
      shape.append(lead_->view.pixels.channels);
    if (slot.shape == ShapeRule::bins) shape.append(bins());
    if (slot.type == TypeRule::rect) shape.append(4);
    const Type type = dtype_ != Type::none ? dtype_ : usual_type(slot, key_);
    const Array array = result_array(which, shape, type);
    const bool is_rect = slot.type == TypeRule::rect && array.type == Type::s32;
    return {is_rect ? Type::rect : array.type, work_.packed(array, true).pointer()};
  }

  std::int64_t bins() {
    const char* result = std::exchange(work_.blamed, row_->operands.option.name);
    const auto* bins = std::get_if<Number>(&given_[operation_.position_of(work_.blamed)]);
    if (bins == nullptr || !bins->exact) wrong_type("it must be an integer");
    if (*bins->exact < 1 || *bins->exact > limits::max_bins)
      wrong_value("it must be from 1 to " + std::to_string(limits::max_bins));
    work_.blamed = result;
    return *bins->exact;
  }

  /// Each member of the Peaks becomes an array.
  Entries take_peaks() {
    Shape shape = items_;
    shape.append(max_results);
    const Array peaks = work_.scratch(lead_->array, shape, Type::s32);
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

  void take_output_view(std::size_t position) {
    Result& result = results_[0];
    work_.blamed = "out";
    if (!lead_ && !result.given) wrong_type("it is missing");
    ViewParts parts = result.given ? ViewParts::of(entry_of(result.given)) : ViewParts{};
    std::optional<Array> array = given_output(result, "out");
    if (!array) {
      const Shape shape = row_ != nullptr ? elements_shape() : pixels_shape();
      const Type type = output_type();
      work_.blamed = "out";
      array = new_output(result, shape, type, !request_.size.is_none());
      if (array->shape != shape)
        wrong_value("the entries of a list must give results of one shape");
    }
    if (lead_ && parts.layout == Layout::bare) {
      const ViewParts& lead = lead_->parts;
      parts.bgr = parts.bgr || (lead.bgr && !is_image_op(ImageOp::convert_color));
      if (lead.segments && array->shape.rank() == 1) {
        parts.segments = lead.segments;
        parts.count = lead.count;
        parts.device_count = lead.device_count;
      }
    }
    const View view = take_view(position, parts, *array);
    const Operand& image = view.pixels.image;
    take_items(view.items);
    if (result.given && !request_.size.is_none() && size() != sides_of(image))
      wrong_value("its size is not `out`'s");
    if (!lead_) lead_ = {parts, *array, view};
  }

  /// Of a new element-wise output.
  Shape elements_shape() const {
    const DeviceShapes& shapes = lead_->view.pixels.image.shapes;
    if (has_one_length(shapes)) return {items_[0], static_cast<std::int64_t>(shapes.length)};
    if (shapes.source == ShapeSource::windows || shapes.source == ShapeSource::regions)
      wrong_type("it must be given for windows or regions of several sizes");
    return lead_->array.shape;
  }

  static Shape sides_of(const Operand& image) {
    return {static_cast<std::int64_t>(image.height), static_cast<std::int64_t>(image.width)};
  }

  Shape size() {
    work_.blamed = "size";
    const nb::handle size = request_.size;
    if (!is_list(size) || nb::len(size) != 2) wrong_type("it must be (height, width)");
    const Shape sides{integer_of(size[0]), integer_of(size[1])};
    for (const std::int64_t side : sides) {
      if (side < 0 || side > INT32_MAX) wrong_value("a side is negative, or too large");
    }
    return sides;
  }

  template <class T>
  const T* given_for(std::string_view name) const {
    for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
      if (operation_.parameters[i].name == name) return std::get_if<T>(&given_[i]);
    }
    return nullptr;
  }

  /// The height and width of a new output of an image operation.
  Shape pixels_size() {
    if (!request_.size.is_none()) return size();
    const Operand& source = lead_->view.pixels.image;
    const auto* second = std::get_if<Pixels>(&given_[1]);
    if (is_image_op(ImageOp::remap)) return sides_of(second->image);
    const bool matches = is_image_op(ImageOp::match_template);
    if (is_image_op(ImageOp::resize) || !source.on_host() ||
        (matches && !second->image.on_host())) {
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

  Shape pixels_shape() {
    Shape shape = items_;
    for (const std::int64_t side : pixels_size()) shape.append(side);
    if (is_image_op(ImageOp::convert_color)) {
      work_.blamed = "channels";
      const std::int64_t channels = integer_of(request_.channels);
      if (channels < 1 || channels > 4) wrong_value("it must be from 1 to 4");
      if (channels > 1) shape.append(channels);
    } else if (lead_->parts.layout == Layout::planar) {
      shape.insert(items_.rank(), lead_->view.pixels.channels);
    } else if (lead_->view.has_channel_axis) {
      shape.append(lead_->view.pixels.channels);
    }
    return shape;
  }

  Type output_type() {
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

  /// Values and matrices for each item, once the items are known.
  void take_values() {
    for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
      if (!sources_[i].is_values) continue;
      const Parameter& parameter = operation_.parameters[i];
      const ViewParts parts = ViewParts::of(entry_of(sources_[i].given));
      Array array = work_.borrow(parts.array, parameter.name);
      if (parts.layout != Layout::bare && parts.layout != Layout::per_item)
        wrong_type("it must be a number, or an array with a value for each item");
      Shape shape = items_;
      if (parameter.kind == Kind::matrix) {
        shape.append(is_image_op(ImageOp::warp_affine) ? 2 : 3);
        shape.append(3);
      } else if (lead_->view.has_channel_axis) {
        shape.append(lead_->view.pixels.channels);
      }
      if (length_ && !is_list(sources_[i].given)) {
        shape.insert(0, static_cast<std::int64_t>(*length_));
        array = array.broadcast(shape).at(0, static_cast<std::int64_t>(entry_));
      } else {
        array = array.broadcast(shape);
      }
      array = work_.packed(array);
      given_[i] = Entries{array.type, array.pointer()};
      if (parameter.kind != Kind::matrix) continue;
      Matrices made = matrices(static_cast<float*>(array.pointer()), items_.elements());
      made.type = array.type;
      given_[i] = made.reporting(static_cast<ShapeReport*>(report_of(work_, parts)));
    }
  }

  /// Where all elements are treated alike, rows with no gaps are quicker as one signal.
  void join_rows() {
    if (row_ == nullptr || !row_->operands.pointwise()) return;
    const Operand& lead = lead_->view.pixels.image;
    const auto joins = [&](const jobs::Given& given) {
      const auto* view = std::get_if<Pixels>(&given);
      if (view == nullptr) return !std::holds_alternative<Entries>(given);
      const Operand& rows = view->image;
      return rows.on_host() && !rows.image && !rows.in_columns() && rows.count == lead.count &&
             rows.data.stride == rows.width * facts_of(view->type).bytes &&
             rows.width == lead.width;
    };
    if (!std::all_of(given_.begin(), given_.end(), joins)) return;
    for (jobs::Given& given : given_) {
      if (auto* view = std::get_if<Pixels>(&given))
        view->image.width *= std::exchange(view->image.count, 1);
    }
  }

  /// The view that new outputs take after.
  struct Lead {
    ViewParts parts;
    Array array;
    View view;
  };

  const Request& request_;
  const NamedOperation& operation_;
  const std::vector<const char*>& names_ = results_of(operation_);
  Work& work_;
  jobs::GivenList given_;
  Source sources_[max_parameters];
  Result results_[max_results];
  Type first_types_[max_results]{};
  const Schema* row_ = nullptr;
  Type dtype_ = Type::none;
  std::optional<std::size_t> length_;  ///< Of the lists.

  // Of the job at hand.
  std::size_t entry_ = 0;
  std::optional<Lead> lead_;
  Shape items_;
  Key key_{};
  bool has_cut_ = false;
};

}  // namespace

const std::vector<const char*>& results_of(const NamedOperation& operation) {
  static const auto all = [] {
    std::vector<std::vector<const char*>> lists;
    for (const NamedOperation& one : jobs::named_operations()) {
      auto& names = lists.emplace_back();
      // An index into an image is never split into x and y, so no optional result is given.
      for (const Parameter& parameter : one.parameters) {
        if ((is_output(parameter) && !parameter.optional) || parameter.kind == Kind::update)
          names.push_back(parameter.name);
      }
      if (one.image == ImageOp::match_peak)
        names.assign(std::begin(peak_fields), std::end(peak_fields));
    }
    return lists;
  }();
  return all[&operation - jobs::named_operations().data()];
}

bool takes_dtype(const NamedOperation& operation) {
  if (operation.image) return operation.image < ImageOp::match_template;
  const Schema& row = schema_of(operation.rows[0]);
  const auto differs = [](const Clause& clause) { return clause.out != same; };
  const bool converts =
      std::any_of(row.support.clauses, row.support.clauses + row.support.count, differs);
  return std::any_of(row.operands.begin(), row.operands.end(), [&](const Slot& slot) {
    const TypeSet allowed = types_for(slot.type, {row.op, Type::f32, Type::f32, Type::f32, {}});
    const bool has_choice = (allowed & (allowed - 1)) != 0 && slot.type != TypeRule::index;
    return slot.role == Role::output ? converts : slot.role == Role::result && has_choice;
  });
}

bool transfers(const NamedOperation& operation) {
  return !operation.rows.empty() && schema_of(operation.rows[0]).operands.has(moves_bytes);
}

nb::object record(const Request& request, Work& work) {
  const std::string_view name = request.operation.name;
  try {
    return Call(request, work).record();
  } catch (const Mistake& mistake) {
    PyErr_Format(mistake.type, "%s, argument `%s`: %s", std::string(name).c_str(), work.blamed,
                 mistake.cause.c_str());
  } catch (const jobs::WrongValue& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  } catch (const InvalidArgument& error) {
    std::string text = error.what();
    // It blames no argument for a combination of types that has no kernel.
    if (text.find('`') == std::string::npos) {
      text.insert(name.size(), std::string(", argument `") + request.operation.parameters[0].name +
                                   "`: this operation");
    }
    PyErr_SetString(PyExc_TypeError, text.c_str());
  }
  throw nb::python_error();
}

}  // namespace nppbatch::python
