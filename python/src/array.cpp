#include "python/src/array.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>

#include <unordered_map>

#include "runtime/jobs/wording.hpp"

namespace nppbatch::python {
namespace {

struct Dtype {
  const char* name;
  Type type;
  dlpack::TypeCode code;
};

/// The first of each Type is the one that results get.
constexpr Dtype dtypes[] = {
    {"float32", Type::f32, dlpack::floating},         {"int64", Type::s64, dlpack::signed_integer},
    {"uint8", Type::u8, dlpack::unsigned_integer},    {"int32", Type::s32, dlpack::signed_integer},
    {"float64", Type::f64, dlpack::floating},         {"int8", Type::s8, dlpack::signed_integer},
    {"uint16", Type::u16, dlpack::unsigned_integer},  {"int16", Type::s16, dlpack::signed_integer},
    {"uint32", Type::u32, dlpack::unsigned_integer},  {"float16", Type::f16, dlpack::floating},
    {"bfloat16", Type::bf16, dlpack::brain_floating}, {"complex64", Type::cf32, dlpack::complex},
    {"complex128", Type::cf64, dlpack::complex},      {"bool", Type::u8, dlpack::boolean},
    {"uint64", Type::s64, dlpack::unsigned_integer},
};

nb::object helper(const char* name) {
  return nb::module_::import_("nppbatch._libraries").attr(name);
}

const dlpack::ExchangeApi* exchange_api(nb::handle type) {
  const nb::object capsule = nb::getattr(type, "__dlpack_c_exchange_api__", nb::none());
  if (PyCapsule_IsValid(capsule.ptr(), "dlpack_exchange_api") == 0) return nullptr;
  const auto* api = static_cast<const dlpack::ExchangeApi*>(
      PyCapsule_GetPointer(capsule.ptr(), "dlpack_exchange_api"));
  return api->major == 1 && api->describe != nullptr ? api : nullptr;
}

bool is_on_gpu(int type) {
  if (type == dlpack::cuda || type == dlpack::cuda_managed) return true;
  if (type == dlpack::cpu || type == dlpack::cuda_host) return false;
  wrong_value("it is neither in host memory nor on a CUDA device");
}

bool is_current(int device) {
  static const bool is_alone = [] {
    int devices = 0;
    return cudaGetDeviceCount(&devices) == cudaSuccess && devices == 1;
  }();
  int current = host;
  return is_alone || (cudaGetDevice(&current) == cudaSuccess && current == device);
}

/// Nothing waits here for a library that has a current stream: see `enqueue`.
nb::object export_capsule(nb::handle object, const Library& library) {
  using namespace nb::literals;
  const nb::object device = object.attr("__dlpack_device__")();
  const bool on_gpu = is_on_gpu(nb::cast<int>(nb::int_(device[0])));
  nb::object stream = nb::none();
  if (on_gpu) stream = nb::int_(library.has_streams() ? -1 : 1);
  const nb::object method = object.attr("__dlpack__");
  try {
    return method("stream"_a = stream, "max_version"_a = nb::make_tuple(1, 0));
  } catch (nb::python_error& error) {
    if (!error.matches(PyExc_TypeError)) throw;
  }
  return method("stream"_a = stream);  // As before DLPack 1.0.
}

/// The capsule keeps its name, and so lets go of the array when it is destroyed.
dlpack::Tensor read_capsule(nb::handle capsule, bool& read_only) {
  const auto contents = [&](const char* name) {
    return PyCapsule_IsValid(capsule.ptr(), name) ? PyCapsule_GetPointer(capsule.ptr(), name)
                                                  : nullptr;
  };
  if (const void* old = contents("dltensor")) return *static_cast<const dlpack::Tensor*>(old);
  const auto* versioned = static_cast<dlpack::VersionedTensor*>(contents("dltensor_versioned"));
  if (versioned == nullptr || versioned->major != 1)
    wrong_type("its __dlpack__ gave no capsule of DLPack 1");
  read_only = (versioned->flags & dlpack::VersionedTensor::read_only) != 0;
  return versioned->tensor;
}

}  // namespace

void Shape::insert(int axis, std::int64_t side) {
  if (rank_ == max_rank) wrong_value("it has too many axes");
  for (int i = rank_++; i > axis; --i) sides_[i] = sides_[i - 1];
  sides_[axis] = side;
}

void Shape::erase(int axis) {
  --rank_;
  for (int i = axis; i < rank_; ++i) sides_[i] = sides_[i + 1];
}

Shape Shape::first(int axes) const {
  Shape part = *this;
  part.rank_ = axes;
  return part;
}

std::int64_t Shape::elements() const {
  std::int64_t product = 1;
  for (const std::int64_t side : *this) {
    if (__builtin_mul_overflow(product, side, &product)) wrong_value("it is too large");
  }
  return product;
}

std::string Shape::text() const {
  std::string sides;
  for (const std::int64_t side : *this) detail::jobs::add_to_list(sides, std::to_string(side));
  return "(" + sides + (rank_ == 1 ? ",)" : ")");
}

const Library* Library::of(nb::handle object) {
  // Never destroyed, since the interpreter goes first. It holds each type, so none is mistaken for
  // another at its address.
  static auto& known = *new std::unordered_map<PyObject*, Library>;
  const nb::handle type = object.type();
  auto found = known.find(type.ptr());
  if (found == known.end()) {
    Library library;
    if (const nb::object told = helper("library_of")(type); !told.is_none())
      library = {told.attr("empty"),
                 told.attr("stream"),
                 told.attr("storage"),
                 told.attr("is_negated"),
                 told.attr("empty_on_gpu"),
                 told.attr("dtypes"),
                 nb::cast<bool>(told.attr("immutable")),
                 exchange_api(type)};
    found = known.emplace(type.inc_ref().ptr(), std::move(library)).first;
  }
  return found->second.empty.is_valid() ? &found->second : nullptr;
}

cudaStream_t Library::current_stream(int device) const {
  void* handle = nullptr;
  if (api != nullptr) {
    if (api->current_stream(dlpack::cuda, device, &handle) != 0) throw nb::python_error();
  } else if (has_streams()) {
    handle = reinterpret_cast<void*>(
        nb::cast<std::uintptr_t>(parked_at_exit([&] { return stream(device); })));
  }
  return handle != nullptr ? static_cast<cudaStream_t>(handle) : cudaStreamLegacy;
}

Array Array::import(nb::handle object, nb::object& capsule) {
  Array array;
  array.object = object;
  array.library = Library::of(object);
  if (array.library == nullptr)
    wrong_type(std::string("it must be an array, not ") + Py_TYPE(object.ptr())->tp_name);

  dlpack::Tensor tensor{};
  const dlpack::ExchangeApi* api = array.library->api;
  try {
    if (api != nullptr && api->describe(object.ptr(), &tensor) != 0) throw nb::python_error();
    // PyTorch conjugates lazily, and only __dlpack__ refuses such a tensor.
    if (api == nullptr || tensor.code == dlpack::complex) {
      capsule = parked_at_exit([&] { return export_capsule(object, *array.library); });
      tensor = read_capsule(capsule, array.read_only);
    }
  } catch (nb::python_error& error) {
    if (!error.matches(PyExc_BufferError) && !error.matches(PyExc_RuntimeError)) throw;
    const std::string cause = nb::str(error.value()).c_str();
    wrong_type("DLPack cannot take it: " + cause.substr(0, cause.find('\n')));
  }

  const auto* dtype = std::find_if(std::begin(dtypes), std::end(dtypes), [&](const Dtype& one) {
    return one.code == tensor.code && 8 * detail::facts_of(one.type).bytes == tensor.bits;
  });
  if (dtype == std::end(dtypes) || tensor.lanes != 1) wrong_type("no operation takes its dtype");
  array.type = dtype->type;
  array.is_uint64 = array.type == Type::s64 && tensor.code == dlpack::unsigned_integer;
  array.is_bool = tensor.code == dlpack::boolean;
  array.address = reinterpret_cast<std::uintptr_t>(tensor.data) + tensor.byte_offset;
  array.device = is_on_gpu(tensor.device_type) ? tensor.device : host;
  for (int axis = 0; axis < tensor.rank; ++axis) array.shape.append(tensor.shape[axis]);
  array.pack();
  if (tensor.strides == nullptr || array.shape.elements() == 0) return array;
  for (int axis = 0; axis < tensor.rank; ++axis) {
    // The product wraps, which mends a negative stride that its exporter divided as unsigned.
    const auto stride = static_cast<std::uint64_t>(tensor.strides[axis]) * array.element_bytes();
    array.strides[axis] = static_cast<std::int64_t>(stride);
  }
  // DLPack cannot tell of that. Such a tensor is a complex one's imaginary part, and so has gaps.
  const nb::object& is_negated = array.library->is_negated;
  if (!is_negated.is_none() && (array.shape.elements() == 1 || !array.is_packed()) &&
      nb::cast<bool>(is_negated(object)))
    wrong_type("it is negated lazily; pass its resolve_neg()");
  return array;
}

void Array::pack() {
  strides = shape;
  auto step = static_cast<std::uint64_t>(element_bytes());
  for (int axis = shape.rank() - 1; axis >= 0; --axis) {
    strides[axis] = static_cast<std::int64_t>(step);
    step *= static_cast<std::uint64_t>(shape[axis]);
  }
}

bool Array::is_packed() const {
  if (shape.elements() == 0) return true;
  std::int64_t step = element_bytes();
  for (int axis = shape.rank() - 1; axis >= 0; --axis) {
    if (shape[axis] != 1 && strides[axis] != step) return false;
    step *= shape[axis];
  }
  return true;
}

Array Array::at(int axis, std::int64_t index) const {
  Array part = *this;
  part.address += static_cast<std::uint64_t>(index * strides[axis]);
  part.shape.erase(axis);
  part.strides.erase(axis);
  return part;
}

Array Array::repeated(int axis, std::int64_t side) const {
  Array whole = *this;
  whole.shape.insert(axis, side);
  whole.strides.insert(axis, 0);
  return whole;
}

Array Array::broadcast(const Shape& to) const {
  Array whole = *this;
  while (shape.elements() == 1 && whole.shape.rank() < to.rank()) whole = whole.repeated(0);
  for (int axis = 0; axis < std::min(to.rank(), whole.shape.rank()); ++axis) {
    if (whole.shape[axis] == 1) whole.shape[axis] = to[axis], whole.strides[axis] = 0;
  }
  if (whole.shape != to)
    wrong_value("its shape must be " + to.text() + ", or that with sides of 1, not " +
                shape.text());
  return whole;
}

nb::object new_array(const Array& like, const Shape& shape, Type type) {
  static const auto names = [] {
    std::array<nb::handle, detail::type_count> all{};
    for (const Dtype& dtype : dtypes) {
      nb::handle& name = all[static_cast<int>(dtype.type)];
      if (!name.is_valid()) name = PyUnicode_InternFromString(dtype.name);
    }
    return all;
  }();
  const nb::object sides = nb::steal(PyTuple_New(shape.rank()));
  for (int axis = 0; axis < shape.rank(); ++axis)
    PyTuple_SET_ITEM(sides.ptr(), axis, nb::int_(shape[axis]).release().ptr());
  const Library& library = *like.library;
  const nb::handle name = names[static_cast<int>(type)];
  if (like.device != host && shape.rank() == 1 && !library.empty_on_gpu.is_none() &&
      is_current(like.device)) {
    static const nb::handle strides = nb::make_tuple(1).release();
    return library.empty_on_gpu(sides, strides, nb::object(library.dtypes[name]));
  }
  return parked_at_exit([&] { return library.empty(like.object, sides, name); });
}

Type type_named(nb::handle dtype) {
  const auto name = nb::cast<std::string>(helper("name_of")(dtype));
  for (const Dtype& known : dtypes) {
    if (name == known.name && name != "bool" && name != "uint64") return known.type;
  }
  wrong_type("no operation gives " + name);
}

}  // namespace nppbatch::python
