#include "cli/jobs.hpp"

#include <complex>
#include <string>
#include <type_traits>

#include <nppbatch/reductions.hpp>
#include <nppbatch/views.hpp>

#include "cli/input_error.hpp"

namespace nppbatch::cli {
namespace {

/// Calls `visit` with a null pointer to the C++ type in which a Workspace holds `dtype`.
template <class Visitor>
auto with_type(Dtype dtype, Visitor visit) {
  switch (dtype) {  // clang-format off
    case Dtype::int8: return visit(static_cast<std::int8_t*>(nullptr));
    case Dtype::uint8: return visit(static_cast<std::uint8_t*>(nullptr));
    case Dtype::int16: return visit(static_cast<std::int16_t*>(nullptr));
    case Dtype::uint16: return visit(static_cast<std::uint16_t*>(nullptr));
    case Dtype::int32: return visit(static_cast<std::int32_t*>(nullptr));
    case Dtype::uint32: return visit(static_cast<std::uint32_t*>(nullptr));
    case Dtype::int64: return visit(static_cast<std::int64_t*>(nullptr));
    case Dtype::uint64: return visit(static_cast<std::uint64_t*>(nullptr));
    case Dtype::float16: return visit(static_cast<Npp16f*>(nullptr));
    case Dtype::float32: return visit(static_cast<float*>(nullptr));
    case Dtype::float64: return visit(static_cast<double*>(nullptr));
    case Dtype::complex64: return visit(static_cast<std::complex<float>*>(nullptr));
    case Dtype::complex128: case Dtype::complex_int8: case Dtype::complex_int16: break;
  }  // clang-format on
  return visit(static_cast<std::complex<double>*>(nullptr));
}

template <class T>
constexpr bool takes_type(Op op) {
  constexpr detail::Type type = detail::type_of<T>;
  return detail::supported({op, type, type, type, detail::Variant::plain});
}

template <class T>
View<const T> view_of(const Samples& samples, const Operands& operands) {
  const auto* data = static_cast<const T*>(operands.input);
  if (operands.offsets != nullptr) {
    return segments(signal(data, operands.width), operands.offsets, operands.items);
  }
  if (!samples.image) return rows(data, operands.items, operands.width);
  const std::size_t pitch = operands.width * sizeof(T);
  return planes(image(data, pitch, operands.width, samples.height), operands.items,
                pitch * samples.height);
}

/// Calls a reduction of `T` with outputs of the types that the problem chose.
template <class T>
class Caller {
 public:
  Caller(const Problem& problem, const Operands& operands)
      : problem_(problem), operands_(operands), input_(view_of<T>(problem.samples, operands)) {}

  template <Op op, Signature signature, class Reduction>
  Job call([[maybe_unused]] Reduction reduce) const {
    if constexpr (!takes_type<T>(op)) {
      return {};  // make_problem has refused it
    } else if constexpr (signature == Signature::extreme) {
      return reduce(input_, out<T>(0));
    } else if constexpr (signature == Signature::extremes) {
      return reduce(input_, out<T>(0), out<T>(1));
    } else if constexpr (signature == Signature::located) {
      if (problem_.samples.image) return reduce(input_, out<Real>(0), out<int>(1), out<int>(2));
      return with_count(1, [&](auto* index) { return reduce(input_, out<Real>(0), index); });
    } else if constexpr (signature == Signature::both_located) {
      const auto locate = [&](auto* index) {
        return reduce(input_, out<T>(0), index, out<T>(2), out_like(3, index));
      };
      return problem_.samples.image ? locate(out<Point>(1)) : with_count(1, locate);
    } else if constexpr (signature == Signature::linear && !std::is_same_v<T, Real>) {
      if (holds(0, Dtype::float64)) return reduce(input_, out<std::complex<double>>(0));
      return reduce(input_, out<std::complex<float>>(0));
    } else if constexpr (signature == Signature::deviation) {
      return with_number([&](auto* stddev) { return reduce(input_, stddev, problem_.ddof); });
    } else if constexpr (signature == Signature::moments) {
      return with_number(
          [&](auto* mean) { return reduce(input_, mean, out_like(1, mean), problem_.ddof); });
    } else if constexpr (signature == Signature::count) {
      const auto lower = static_cast<detail::Bound<T>>(problem_.lower);
      const auto upper = static_cast<detail::Bound<T>>(problem_.upper);
      if (detail::Interval<T>(lower, upper).bounds == detail::bounds_excluded) {
        const DtypeInfo& type = info_of(problem_.samples.array.dtype);
        throw InputError("--range holds no " + std::string(type.name) + " value");
      }
      return with_count(0, [&](auto* count) { return reduce(input_, lower, upper, count); });
    } else if constexpr (signature == Signature::crossings) {
      return with_number([&](auto* count) { return reduce(input_, count, problem_.crossing); });
    } else if constexpr (signature == Signature::bins) {
      return reduce(input_, static_cast<int>(problem_.lower), static_cast<int>(problem_.upper),
                    problem_.bins, out<int>(0));
    } else {
      if constexpr (op == Op::sum && std::is_integral_v<T>) {
        if (holds(0, Dtype::int64)) return reduce(input_, out<std::int64_t>(0));
      }
      return with_number([&](auto* value) { return reduce(input_, value); });
    }
  }

 private:
  using Real = detail::RealValue<T>;

  bool holds(std::size_t output, Dtype dtype) const {
    return problem_.outputs[output].dtype == dtype;
  }

  template <class Out>
  Out* out(std::size_t output) const {
    return static_cast<Out*>(operands_.outputs[output]);
  }

  template <class Out>
  Out* out_like(std::size_t output, Out* /*other*/) const {
    return out<Out>(output);
  }

  template <class Make>
  Job with_count(std::size_t output, Make make) const {
    return holds(output, Dtype::int64) ? make(out<std::int64_t>(output)) : make(out<int>(output));
  }

  template <class Make>
  Job with_number(Make make) const {
    return holds(0, Dtype::float64) ? make(out<double>(0)) : make(out<float>(0));
  }

  const Problem& problem_;
  const Operands& operands_;
  View<const T> input_;
};

template <class T>
Job make_typed_job(const Problem& problem, const Operands& operands) {
  const Caller<T> caller(problem, operands);
  switch (problem.operation.op) {
#define NPPBATCH_ROW(name, signature)                            \
  case Op::name:                                                 \
    return caller.template call<Op::name, Signature::signature>( \
        [](const auto&... arguments) { return nppbatch::name(arguments...); });
    NPPBATCH_CLI_OPERATIONS(NPPBATCH_ROW)
#undef NPPBATCH_ROW
    default:
      return {};
  }
}

}  // namespace

bool takes(Op op, Dtype dtype) {
  return with_type(
      dtype, [op](auto* type) { return takes_type<std::remove_pointer_t<decltype(type)>>(op); });
}

Job make_job(const Problem& problem, const Operands& operands) {
  return with_type(problem.samples.array.dtype, [&](auto* type) {
    return make_typed_job<std::remove_pointer_t<decltype(type)>>(problem, operands);
  });
}

}  // namespace nppbatch::cli
