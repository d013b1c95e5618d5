#include <algorithm>
#include <string>
#include <vector>

#include "recorder.hpp"
#include "types.hpp"

namespace bits {
namespace {

void record(Recorder& recorder, const std::string& name, const Element& element,
            const Recorder::Case& job) {
  for (std::vector<Shape> shapes :
       {signal_shapes(element, elementwise_split), image_shapes(element, elementwise_split),
        image_shapes(element, elementwise_split, 3)}) {
    const auto on_device = [](const Shape& shape) { return shape.on_device(); };
    shapes.erase(std::remove_if(shapes.begin(), shapes.end(), on_device), shapes.end());
    recorder.run(shapes, job);
  }
  recorder.end_group(name);
}

/// Records `job(a, b, out)`.
template <class A, class B, class Out, class Job>
void map(Recorder& recorder, std::string name, const Job& job) {
  name += "/" + std::string(element_of<A>.name);
  if (!std::is_same_v<A, B>) name += "," + std::string(element_of<B>.name);
  if (!std::is_same_v<A, Out>) name += "/to_" + std::string(element_of<Out>.name);
  record(recorder, name, element_of<A>, [&](npb::Batch& batch, const Shape& shape) {
    batch.add(job(recorder.host_view<A>(Operand::a, shape),
                  recorder.host_view<B>(Operand::b, shape),
                  recorder.host_view<Out>(Operand::out, shape)));
  });
}

#define JOB(operation, ...)                                                              \
  [&]([[maybe_unused]] const auto& a, [[maybe_unused]] const auto& b, const auto& out) { \
    return npb::operation(__VA_ARGS__);                                                  \
  }

#define MAP_AS(name, operation, types, ...)                    \
  each(types, [&](auto tag) {                                  \
    using T = typename decltype(tag)::type;                    \
    map<T, T, T>(recorder, name, JOB(operation, __VA_ARGS__)); \
  })

#define MAP(operation, types, ...) MAP_AS(#operation, operation, types, __VA_ARGS__)

void record_arithmetic(Recorder& recorder) {
  MAP(add, fields, a, b, out);
  MAP(subtract, fields, a, b, out);
  MAP(multiply, fields, a, b, out);
  MAP(divide, fields, a, b, out);
  MAP(add_product, fields, a, b, out);
  MAP(multiply_conjugate, complex_floats, a, b, out);
  MAP_AS("add_scalar", add, fields, a, scalar<T>(7.3), out);
  MAP_AS("subtract_scalar", subtract, fields, a, scalar<T>(7.3), out);
  MAP_AS("multiply_scalar", multiply, fields, a, scalar<T>(7.3), out);
  MAP_AS("divide_scalar", divide, fields, a, scalar<T>(7.3), out);
  MAP_AS("scalar_subtract", subtract, fields, scalar<T>(7.3), a, out);
  MAP_AS("scalar_divide", divide, fields, scalar<T>(7.3), a, out);
  MAP_AS("add_product_scalar", add_product, fields, a, scalar<T>(7.3), out);
  MAP(abs, floats, a, out);
  MAP(square, fields, a, out);
  MAP(sqrt, fields, a, out);
  MAP(exp, floats, a, out);
  MAP(log, floats, a, out);
  MAP(normalize, fields, a, scalar<T>(7.3), 3, out);
  map<float, float, double>(recorder, "exp", JOB(exp, a, out));
  map<double, double, float>(recorder, "log", JOB(log, a, out));
  each(complex_floats, [&](auto tag) {
    using T = typename decltype(tag)::type;
    using Real = decltype(T::re);
    map<Real, T, T>(recorder, "multiply", JOB(multiply, a, b, out));
    map<T, T, Real>(recorder, "power", JOB(power, a, out));
    map<T, T, Real>(recorder, "magnitude", JOB(magnitude, a, out));
  });
}

void record_selections(Recorder& recorder) {
  const auto ordered = of<Npp8u, Npp16u, Npp16s, Npp32s> + floats;
  MAP(minimum, ordered, a, b, out);
  MAP(maximum, ordered, a, b, out);
  MAP(clamp_below, of<Npp16s> + fields, a, 3, out);
  MAP(clamp_above, of<Npp16s> + fields, a, 3, out);
  MAP(replace_below, of<Npp16s> + fields, a, 3, scalar<T>(7.3), out);
  MAP(replace_above, of<Npp16s> + fields, a, 3, scalar<T>(7.3), out);
  MAP(replace_outside, of<Npp16s> + floats, a, -3, 11, 40, 12, out);
  const auto all = reals + of<std::int64_t> + complex_integers + complex_floats;
  MAP(fill, all, scalar<T>(7.3), out);
  MAP(copy, all, a, out);
}

template <class From, class... To>
void record_conversions(Recorder& recorder, std::tuple<To...> types) {
  each(types, [&](auto tag) {
    map<From, From, typename decltype(tag)::type>(
        recorder, "convert",
        JOB(convert, a, out, static_cast<npb::Rounding>(recorder.turn(3)),
            npb::Scale{recorder.turn(2) == 0 ? 0 : recorder.turn(7) - 2}));
  });
}

}  // namespace

void record_elementwise(Recorder& recorder) {
  record_arithmetic(recorder);
  record_selections(recorder);
  record_conversions<Npp8u>(recorder, of<Npp8s, Npp16u, Npp16s, Npp32s, float>);
  record_conversions<Npp8s>(recorder, of<Npp8u, Npp16u, Npp16s, Npp32u, Npp32s, float>);
  record_conversions<Npp16u>(recorder, of<Npp8u, Npp8s, Npp16s, Npp32u, Npp32s, float>);
  record_conversions<Npp16s>(recorder, of<Npp8u, Npp8s, Npp16u, Npp32u, Npp32s> + floats);
  record_conversions<Npp32u>(recorder, narrow + of<Npp32s, float>);
  record_conversions<Npp32s>(recorder, narrow + of<Npp32u> + floats);
  record_conversions<std::int64_t>(recorder, of<Npp32s, double>);
  record_conversions<__half>(recorder, of<float>);
  record_conversions<__nv_bfloat16>(recorder, of<float>);
  record_conversions<float>(recorder, integers + halves + of<double>);
  record_conversions<double>(recorder, of<Npp16s, Npp32s, std::int64_t, float>);
}

}  // namespace bits
