#include "python/src/constant.hpp"

#include <nanobind/stl/string_view.h>

namespace nppbatch::python {
namespace {

using detail::jobs::Number, detail::jobs::Numbers;
using Kind = detail::jobs::Parameter::Kind;

Number number_of(nb::handle object) {
  if (PyIndex_Check(object.ptr()) != 0 && !is_array(object)) {
    int overflow = 0;
    const std::int64_t whole = PyLong_AsLongLongAndOverflow(object.ptr(), &overflow);
    if (overflow == 0 && PyErr_Occurred() == nullptr) return Number::whole(whole);
    PyErr_Clear();
  }
  const Py_complex value = PyComplex_AsCComplex(object.ptr());
  if (PyErr_Occurred() == nullptr) return {value.real, value.imag};
  PyErr_Clear();
  wrong_type(std::string("it must be a number, not ") + Py_TYPE(object.ptr())->tp_name);
}

void refuse_array(nb::handle object, bool recorded) {
  if (recorded && is_array(object))
    wrong_type("a batch would not read this array again; give numbers, as from its tolist()");
}

void flatten(nb::handle object, Numbers& numbers, int axes, bool recorded) {
  refuse_array(object, recorded);
  if (axes == 0) {
    const Number number = number_of(object);
    if (number.imaginary != 0) wrong_type("its numbers must be real");
    if (numbers.count == numbers.values.size()) wrong_value("it has too many numbers");
    numbers.values[numbers.count++] = number.real;
    return;
  }
  for (const nb::handle part : object) {
    if (axes == 2 && (!has_axes(part) || nb::len(part) != 3))
      wrong_value("its rows must have 3 numbers each");
    flatten(part, numbers, axes - 1, recorded);
  }
}

}  // namespace

bool has_axes(nb::handle object) {
  if (!is_array(object)) return is_list(object);
  const nb::object shape = nb::getattr(object, "shape", nb::none());
  return shape.is_none() || nb::len(shape) != 0;
}

detail::jobs::Given constant_of(nb::handle object, Kind kind, bool recorded) {
  refuse_array(object, recorded);
  if (PyUnicode_Check(object.ptr())) return nb::cast<std::string_view>(object);
  if (kind == Kind::word) wrong_type("it must be a string");
  if (!has_axes(object)) {
    if (kind == Kind::point || kind == Kind::rect) wrong_type("it must be a tuple");
    return number_of(object);
  }
  Numbers numbers;
  flatten(object, numbers, kind == Kind::matrix ? 2 : 1, recorded);
  // Python has (height, width), and so (row, column).
  if (kind == Kind::size || kind == Kind::window || kind == Kind::point)
    std::swap(numbers.values[0], numbers.values[1]);
  return numbers;
}

std::int64_t integer_of(nb::handle number) {
  if (PyIndex_Check(number.ptr()) == 0)
    wrong_type(std::string("it must be an integer, not ") + Py_TYPE(number.ptr())->tp_name);
  const Py_ssize_t value = PyNumber_AsSsize_t(number.ptr(), nullptr);
  if (value != -1 || PyErr_Occurred() == nullptr) return value;
  PyErr_Clear();
  wrong_type("it must be an integer");
}

}  // namespace nppbatch::python
