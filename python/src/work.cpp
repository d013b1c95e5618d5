#include "python/src/work.hpp"

#include <cstdlib>

#include "runtime/jobs/make_job.hpp"

namespace nppbatch::python {
namespace {

using detail::Operand;
using detail::jobs::Argument;

Argument as_signal(const Array& packed) {
  Operand operand;
  operand.data.address = packed.address;
  operand.width = static_cast<std::uint64_t>(packed.shape.elements());
  return Argument::view(packed.type, operand);
}

/// Removes the axes of one element, and joins those that are one run in both arrays.
void simplify(Array& a, Array& b) {
  for (int axis = a.shape.rank() - 1; axis >= 0; --axis) {
    const auto runs_on = [axis](const Array& array) {
      return axis + 1 < array.shape.rank() &&
             array.strides[axis] == array.strides[axis + 1] * array.shape[axis + 1];
    };
    const std::int64_t side = a.shape[axis];
    if (side != 1 && !(runs_on(a) && runs_on(b))) continue;
    for (Array* array : {&a, &b}) {
      *array = array->at(axis, 0);
      if (side != 1) array->shape[axis] *= side;
    }
  }
}

}  // namespace

std::string device_name(int device) {
  return device == host ? "the host" : "GPU " + std::to_string(device);
}

Array Work::borrow(nb::handle object, const char* argument, bool written) {
  blamed = argument;
  nb::object capsule;
  const Array array = Array::import(object, capsule);
  if (written && array.read_only) wrong_value("it is read-only");
  if (written && array.is_bool) wrong_type("no operation writes bool; use uint8");
  if (written && array.library->immutable &&
      (!is_recorded() || recorded_->count(object.ptr()) == 0))
    wrong_value(
        "its library's arrays are immutable, so only a result of the same batch is written");

  const bool is_transfer = transfers && (array.device == host || site.device == host);
  if (!loans.empty() && array.device != site.device && !is_transfer) {
    wrong_value("it is on " + device_name(array.device) + ", but the other arrays are on " +
                device_name(site.device));
  }
  const bool ordered = array.device != host && array.library->has_streams();
  if (array.device != host) {
    site.device = array.device;
    site.follow(array.library);
  }
  must_wait = must_wait || !ordered;
  const auto elements = static_cast<std::size_t>(array.shape.elements());
  loans.push_back({nb::borrow(object), elements * array.element_bytes()});
  // Other exporters may free the memory of an object that lives on, as JAX does when it donates.
  if (!ordered && capsule.is_valid()) loans.push_back({std::move(capsule), 0});
  // A tensor can be given other memory, and its own is then free.
  if (!in_order_ && !array.library->storage.is_none())
    loans.push_back({parked_at_exit([&] { return array.library->storage(object); }), 0});
  return array;
}

Array Work::allocate(const Array& like, const Shape& shape, Type type) {
  const Array array = borrow(new_array(like, shape, type), blamed);
  if (array.library->immutable) immutable_results.push_back(array.object.ptr());
  return array;
}

Array Work::scratch(const Array& like, const Shape& shape, Type type) {
  const Shape bytes{Shape{shape.elements(), detail::facts_of(type).bytes}.elements()};
  Array array = allocate(like, bytes, Type::u8);
  array.type = type;
  array.shape = shape;
  array.pack();
  return array;
}

Array Work::packed(const Array& array, bool written) {
  Array staged = array;
  if (array.is_packed()) {
    staged.pack();
    return staged;
  }
  if (const Array* known = written ? nullptr : staged_before(array, array.type)) return *known;
  staged = scratch(array, array.shape, array.type);
  if (!written) staged_.emplace_back(array, staged);
  // An output is filled too, since a job may write only a part of it.
  copy(array, staged);
  if (written) write_back(staged, array);
  return staged;
}

Array Work::narrowed(const Array& array) {
  if (const Array* known = staged_before(array, Type::s32)) return *known;
  const Array narrow = scratch(array, array.shape, Type::s32);
  jobs_.emplace_back(
      detail::jobs::make_job(detail::Op::convert, {as_signal(packed(array)), as_signal(narrow)}));
  staged_.emplace_back(array, narrow);
  return narrow;
}

const Array* Work::staged_before(const Array& array, Type type) const {
  for (const auto& [from, to] : staged_) {
    if (from.address == array.address && from.type == array.type && from.shape == array.shape &&
        from.strides == array.strides && to.type == type)
      return &to;
  }
  return nullptr;
}

void Work::clear(const Array& array) {
  const Argument zero{Argument::Kind::scalar, array.type, {}};
  jobs_.emplace_back(detail::jobs::make_job(detail::Op::fill, {as_signal(array), zero}));
}

void Work::add(const std::variant<Job, ImageJob>& job) {
  staged_.clear();
  jobs_.push_back(job);
  for (const auto& [from, to] : write_backs_) copy(from, to);
  write_backs_.clear();
}

void Work::reserve(std::size_t jobs) {
  jobs_.reserve(jobs);
  loans.reserve(jobs + detail::max_words);
}

void Work::append_to(Batch& batch) const {
  for (const auto& job : jobs_) std::visit([&](const auto& one) { batch.add(one); }, job);
}

/// A job takes three axes: a run of elements, rows with a pitch of either sign, and items that
/// rise. Any others are a loop of jobs.
void Work::copy(Array from, Array to) {
  if (from.shape.elements() == 0) return;
  simplify(from, to);
  Operand source, target;
  source.image = target.image = true;
  const auto take = [&](int axis, std::uint64_t Operand::*side,
                        std::uint64_t detail::Placement::*step) {
    source.*side = target.*side = static_cast<std::uint64_t>(from.shape[axis]);
    if (step != nullptr)
      source.data.*step = from.strides[axis], target.data.*step = to.strides[axis];
    from = from.at(axis, 0), to = to.at(axis, 0);
  };
  const auto longest = [&](auto suits) {
    int found = -1;
    for (int axis = 0; axis < from.shape.rank(); ++axis) {
      if (suits(from.strides[axis], to.strides[axis]) &&
          (found < 0 || from.shape[axis] >= from.shape[found]))
        found = axis;
    }
    return found;
  };

  const std::int64_t element = from.element_bytes();
  source.width = target.width = 1;
  if (from.shape.rank() > 0 && from.strides[-1] == element && to.strides[-1] == element)
    take(from.shape.rank() - 1, &Operand::width, nullptr);
  const auto row = static_cast<std::int64_t>(source.width) * element;
  source.data.pitch = target.data.pitch = row;
  const auto is_pitch = [row](std::int64_t a, std::int64_t b) {
    return (a == 0 || std::abs(a) >= row) && (b == 0 || std::abs(b) >= row);
  };
  int axis = longest([&](auto a, auto b) { return (a < 0 || b < 0) && is_pitch(a, b); });
  if (axis < 0 && from.shape.rank() > 0 && is_pitch(from.strides[-1], to.strides[-1]))
    axis = from.shape.rank() - 1;
  if (axis >= 0) take(axis, &Operand::height, &detail::Placement::pitch);
  axis = longest([](auto a, auto b) { return a >= 0 && b >= 0; });
  if (axis >= 0) take(axis, &Operand::count, &detail::Placement::stride);

  for (std::int64_t flat = 0; flat < from.shape.elements(); ++flat) {
    source.data.address = from.address, target.data.address = to.address;
    std::int64_t rest = flat;
    for (axis = 0; axis < from.shape.rank(); rest /= from.shape[axis++]) {
      source.data.address += rest % from.shape[axis] * from.strides[axis];
      target.data.address += rest % from.shape[axis] * to.strides[axis];
    }
    jobs_.emplace_back(detail::jobs::make_job(
        detail::Op::copy, {Argument::view(from.type, source), Argument::view(to.type, target)}));
  }
}

}  // namespace nppbatch::python
