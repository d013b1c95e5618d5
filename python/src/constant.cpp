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

bool has_axes(nb::handle object) {
  return is_list(object) || (is_array(object) && nb::len(nb::getattr(object, "shape")) != 0);
}

void flatten(nb::handle object, Numbers& numbers, int depth = 0) {
  if (depth == 2 || !has_axes(object)) {
    if (numbers.count == numbers.values.size()) wrong_value("it has too many numbers");
    numbers.values[numbers.count++] = number_of(object).real;
    return;
  }
  for (const nb::handle part : object) flatten(part, numbers, depth + 1);
}

}  // namespace

detail::jobs::Given constant_of(nb::handle object, Kind kind) {
  if (PyUnicode_Check(object.ptr())) return nb::cast<std::string_view>(object);
  if (kind == Kind::word) wrong_type("it must be a string");
  if (!has_axes(object)) {
    if (kind == Kind::point || kind == Kind::rect) wrong_type("it must be a tuple");
    return number_of(object);
  }
  Numbers numbers;
  flatten(object, numbers);
  if (kind == Kind::matrix && 3 * nb::len(object) != numbers.count)
    wrong_value("its rows must have 3 numbers each");
  // Python has (height, width).
  if (kind == Kind::size || kind == Kind::window) std::swap(numbers.values[0], numbers.values[1]);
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
