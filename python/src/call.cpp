#include "python/src/call.hpp"

#include <nppbatch/error.hpp>

#include "python/src/constant.hpp"
#include "python/src/messages.hpp"

namespace nppbatch::python {

using namespace detail;
using jobs::Entries;
using Kind = Parameter::Kind;

Call::Call(const Request& request, Work& work)
    : request_(request), operation_(request.operation), work_(work) {
  read_arguments();
  read_out();
  work_.blamed = "dtype";
  if (!request.dtype.is_none()) dtype_ = type_named(request.dtype);
  row_ = announced_row_ = jobs::row_for(operation_, given_);
  // A copy with shapes on the device is a kernel, which cannot reach the host's memory.
  work_.transfers =
      transfers(operation_) && !has_cut(sources_[0].given) && !has_cut(results_[0].given);
}

nb::object Call::record() {
  work_.reserve(length_.value_or(1));
  for (entry_ = 0; entry_ < length_.value_or(1); ++entry_) {
    take_views();
    take_outputs();
    take_values();
    join_rows();
    work_.add(jobs::make_job(operation_, given_));
  }
  if (names_.size() == 1) return results_[0].returned;
  nb::object all = nb::steal(PyTuple_New(names_.size()));
  for (std::size_t i = 0; i < names_.size(); ++i)
    PyTuple_SET_ITEM(all.ptr(), i, results_[i].returned.release().ptr());
  return all;
}

nb::object Call::hold_list(nb::handle object) {
  if (!is_list(object)) return nb::borrow(object);
  nb::object entries = nb::tuple(object);
  const std::size_t length = nb::len(entries);
  if (length == 0) wrong_value("the list is empty");
  if (length_ && *length_ != length)
    wrong_value("it must be as long as the other list, which has " + std::to_string(*length_));
  length_ = length;
  return entries;
}

bool Call::has_cut(nb::handle given) {
  if (!given || !is_list(given)) return given && ViewParts::of(given).is_cut();
  for (const nb::handle entry : given) {
    if (ViewParts::of(entry).is_cut()) return true;
  }
  return false;
}

nb::handle Call::entry_of(nb::handle given) const {
  return is_list(given) ? PyTuple_GET_ITEM(given.ptr(), entry_) : given;
}

void Call::announce_view(std::size_t position, const ViewParts& parts) {
  Pixels pixels;
  pixels.bgr = parts.bgr;
  if (is_image(parts.layout) && parts.layout >= Layout::planar)
    pixels.arrangement = Arrangement::planar;
  given_[position] = pixels;
}

void Call::read_arguments() {
  const auto& parameters = operation_.parameters;
  // Where only the second operand has a form for scalars, the two commute.
  const bool commutes = parameters[0].kind == Kind::input && parameters[1].kind == Kind::operand;
  const bool swapped = commutes && !has_memory(first_of(request_.arguments[0])) &&
                       has_memory(first_of(request_.arguments[1]));
  std::size_t next = 0;
  for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
    const Parameter& parameter = operation_.parameters[i];
    if (is_output(parameter)) continue;
    const bool is_swapped = swapped && i < 2;
    work_.blamed = parameters[is_swapped ? 1 - i : i].name;
    const nb::object argument = request_.arguments[is_swapped ? 1 - next : next];
    ++next;
    if (argument.is_none() && parameter.optional) continue;
    const nb::object first = first_of(argument);
    if (!takes_as_memory(parameter.kind, first)) {
      given_[i] = constant_of(argument, parameter.kind, work_.is_recorded());
      continue;
    }
    const ViewParts parts = ViewParts::of(first);
    sources_[i].given = hold_list(argument);
    sources_[i].is_values = parameter.kind == Kind::scalar || parameter.kind == Kind::matrix ||
                            (parameter.kind == Kind::operand &&
                             (parts.layout == Layout::per_item || is_number(i, first)));
    if (!sources_[i].is_values) announce_view(i, parts);
    if (parameter.kind == Kind::update) results_[0].returned = array_in(argument);
  }
}

nb::object Call::first_of(const nb::object& argument) {
  if (is_list(argument) && nb::len(argument) != 0) return argument[0];
  return argument;
}

bool Call::is_number(std::size_t position, nb::handle operand) const {
  if (!is_array(operand) || has_axes(operand)) return false;
  if (position == 1) return std::holds_alternative<Pixels>(given_[0]);
  const nb::object other = first_of(request_.arguments[1]);
  return is_array(other) ? has_axes(other) : ViewParts::is_view(other);
}

bool Call::takes_as_memory(Kind kind, nb::handle first) const {
  if (kind == Kind::input || kind == Kind::update) return true;
  if (kind == Kind::operand || kind == Kind::scalar || kind == Kind::window)
    return has_memory(first);
  if (kind != Kind::matrix) return false;
  if (!is_array(first) || work_.is_recorded()) return has_memory(first);
  // Read now, one matrix on the host serves any device, and can be refused if it is singular.
  nb::object capsule;
  const Array array = Array::import(first, capsule);
  return array.device != host || array.shape.rank() > 2;
}

nb::object Call::array_in(nb::handle given) { return nb::borrow(ViewParts::of(given).array); }

void Call::read_out() {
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

bool Call::is_image_op(ImageOp op) const { return row_ == nullptr && operation_.image == op; }

void Call::choose_by_types(const ViewParts& parts, const Array& input) {
  row_ = announced_row_;
  const bool may_be_images =
      parts.layout == Layout::bare ? input.shape.rank() >= 2 : is_image(parts.layout);
  if (!may_be_images || parts.is_cut() || !std::holds_alternative<jobs::Number>(given_[1])) return;
  Pixels from;
  from.image.image = true;
  from.type = input.type;
  Pixels to = from;
  if (const nb::object& out = results_[0].given) {
    const ViewParts out_parts = ViewParts::of(entry_of(out));
    if (out_parts.layout != Layout::bare && !is_image(out_parts.layout)) return;
    nb::object capsule;
    const char* blamed = std::exchange(work_.blamed, "out");
    to.type = Array::import(out_parts.array, capsule).type;
    work_.blamed = blamed;
  } else if (dtype_ != Type::none) {
    to.type = dtype_;
  }
  given_[0] = from;
  given_[operation_.parameters.size() - 1] = to;
  row_ = jobs::row_for(operation_, given_);
}

bool Call::ignores_axes() const {
  if (operation_.rows.empty()) return false;
  const auto is_several = [](const jobs::Given& given) {
    const auto* numbers = std::get_if<jobs::Numbers>(&given);
    return numbers != nullptr && numbers->count != 1;
  };
  const nb::object& out = results_[0].given;
  return std::none_of(given_.begin(), given_.end(), is_several) &&
         !(out && ViewParts::is_view(entry_of(out)));
}

Layout Call::layout_for(const Array& array, const Parameter& parameter) const {
  const int rank = array.shape.rank();
  if (row_ != nullptr) {
    if (!lead_) return Layout::rows;
    const ViewParts& parts = lead_->parts;
    if (parts.boxes) return Layout::planes;
    if (rank == lead_->array.shape.rank()) return parts.layout;
    if (!is_image(parts.layout)) return Layout::rows;
    return rank < lead_->array.shape.rank() ? Layout::image : Layout::planes;
  }
  if (parameter.kind == Kind::output) {
    if (lead_->parts.layout == Layout::planar && !is_image_op(ImageOp::convert_color))
      return Layout::planar;
    return items_.rank() != 0 || rank > 3 ? Layout::planes : Layout::image;
  }
  if (rank <= 2) return Layout::image;
  // A map has two channels. Areas, templates, taps and masks have one.
  if (lead_ && is_image_op(ImageOp::remap)) return rank == 3 ? Layout::image : Layout::planes;
  if (lead_ || operation_.image >= ImageOp::match_template) return Layout::planes;
  if (ignores_axes()) {
    // Each of these gives the same result, so take one that the shape allows.
    if (array.shape[-1] <= 4) return rank == 3 ? Layout::image : Layout::planes;
    return rank == 3 ? Layout::planes : Layout::planar;
  }
  wrong_value("say what the axes of " + array.shape.text() + " mean: " +
              (rank == 3 ? "`image` is H x W x C, `planes` N x H x W, and `planar` C x H x W"
                         : "`planes` is N x H x W x C, and `planar` N x C x H x W"));
}

View Call::take_view(std::size_t position, ViewParts& parts, const Array& array) {
  const Parameter& parameter = operation_.parameters[position];
  const bool written = parameter.kind == Kind::output || parameter.kind == Kind::update;
  if (parts.layout == Layout::bare && array.shape.rank() == 1) share_segments(parts);
  if (parts.layout == Layout::bare) parts.layout = layout_for(array, parameter);
  const bool takes_columns =
      row_ != nullptr && !row_->operands.has(never_gathers) && !work_.transfers && !has_cut_ &&
      (row_->operands.pointwise() || row_->operands.count_of(Role::input) == 1);
  View view = make_view(work_, parts, array, {written, takes_columns});
  has_cut_ = has_cut_ || !view.pixels.image.on_host();
  has_device_count_ = has_device_count_ || parts.device_count;
  given_[position] = view.pixels;
  return view;
}

void Call::share_segments(ViewParts& parts) const {
  for (const nb::object* given :
       {&sources_[0].given, &sources_[1].given, &sources_[2].given, &results_[0].given}) {
    const ViewParts other = *given ? ViewParts::of(entry_of(*given)) : ViewParts{};
    if (!other.segments) continue;
    parts.layout = Layout::rows;
    parts.segments = other.segments;
    parts.count = other.count;
    parts.device_count = other.device_count;
    return;
  }
}

bool Call::take_items(const Shape& items) {
  if (items.elements() != 1 && items_.elements() != 1 && items != items_) {
    const bool matches = operation_.image >= ImageOp::match_template && !has_cut_;
    wrong_value("its items have the shape " + items.text() + ", and the others " + items_.text() +
                (matches ? "; matching takes one channel, so three axes are N x H x W" : ""));
  }
  const bool more =
      items_.elements() == 1 && (items.elements() != 1 || items.rank() > items_.rank());
  if (more) items_ = items;
  return more;
}

void Call::take_views() {
  lead_.reset();
  items_ = {};
  has_cut_ = has_device_count_ = false;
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
    if (i == 0 && announced_row_ != nullptr && operation_.image) choose_by_types(parts, array);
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

void Call::take_values() {
  for (std::size_t i = 0; i < operation_.parameters.size(); ++i) {
    if (!sources_[i].is_values) continue;
    const Parameter& parameter = operation_.parameters[i];
    const ViewParts parts = ViewParts::of(entry_of(sources_[i].given));
    Array array = work_.borrow(parts.array, parameter.name);
    if (parts.layout != Layout::bare && parts.layout != Layout::per_item)
      wrong_type("it must be a number, or an array with a value for each item");
    const bool stacked = length_ && !is_list(sources_[i].given);
    Shape shape = items_;
    if (parameter.kind == Kind::matrix) {
      shape.append(is_image_op(ImageOp::warp_affine) ? 2 : 3);
      shape.append(3);
      if (array.shape.rank() < 2 || array.shape[-2] != shape[-2] || array.shape[-1] != 3)
        wrong_value("a matrix must be " + std::to_string(shape[-2]) + " x 3");
      const bool is_one = array.shape.rank() == 2;
      while (is_one && array.shape.rank() < shape.rank() + (stacked ? 1 : 0))
        array = array.repeated(0);
    } else if (lead_->view.has_channel_axis) {
      shape.append(lead_->view.pixels.channels);
    }
    if (!operation_.rows.empty() && operation_.image && array.shape.rank() == 1 &&
        array.shape[0] > 1 && shape.rank() > 1)
      wrong_value("an array has a value for each item, " + shape.text() +
                  "; for each channel, give a list");
    if (stacked) {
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

void Call::join_rows() {
  if (row_ == nullptr || !row_->operands.pointwise()) return;
  const Operand& lead = lead_->view.pixels.image;
  const auto joins = [&](const jobs::Given& given) {
    const auto* view = std::get_if<Pixels>(&given);
    if (view == nullptr) return !std::holds_alternative<Entries>(given);
    const Operand& rows = view->image;
    return rows.on_host() && !rows.image && !rows.in_columns() && rows.count == lead.count &&
           rows.data.stride == rows.width * facts_of(view->type).bytes && rows.width == lead.width;
  };
  if (!std::all_of(given_.begin(), given_.end(), joins)) return;
  for (jobs::Given& given : given_) {
    if (auto* view = std::get_if<Pixels>(&given))
      view->image.width *= std::exchange(view->image.count, 1);
  }
}

nb::object record(const Request& request, Work& work) {
  try {
    return Call(request, work).record();
  } catch (const Mistake& mistake) {
    PyErr_SetString(mistake.type, message_for(request, work.blamed, mistake.cause).c_str());
  } catch (const jobs::WrongValue& error) {
    PyErr_SetString(PyExc_ValueError, reworded(request, error.what()).c_str());
  } catch (const InvalidArgument& error) {
    PyErr_SetString(PyExc_TypeError, reworded(request, error.what()).c_str());
  }
  throw nb::python_error();
}

}  // namespace nppbatch::python
