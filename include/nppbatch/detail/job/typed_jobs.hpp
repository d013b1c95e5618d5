#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/job/type_of.hpp>
#include <nppbatch/detail/job/validate.hpp>
#include <nppbatch/views.hpp>

// Jobs from C++ types, held to their schemas at compile time.
namespace nppbatch::detail {

template <class T>
struct Identity {
  using type = T;
};

/// A scalar operand for views of `T`. It takes no part in deduction, so `2` serves for a float.
template <class T>
using Value = typename Identity<std::remove_cv_t<T>>::type;

template <class T>
struct RealPart : Identity<T> {};
template <class T>
struct RealPart<std::complex<T>> : Identity<T> {};
template <>
struct RealPart<Npp32fc> : Identity<float> {};
template <>
struct RealPart<float2> : Identity<float> {};
template <>
struct RealPart<Npp64fc> : Identity<double> {};
template <>
struct RealPart<double2> : Identity<double> {};

/// A real scalar operand for views of `T`, which may be complex.
template <class T>
using RealValue = typename RealPart<std::remove_cv_t<T>>::type;

template <class T>
inline constexpr bool is_per_item = false;
template <class T>
inline constexpr bool is_per_item<PerItem<T>> = true;

template <Op op, Type a, Type b, Type out>
constexpr void require_support() {
  static_assert(supported({op, a, b, out, Variant::plain}),
                "nppbatch: this operation does not take these element types; the manual's support "
                "table lists those it does");
}

template <class Out, TypeSet allowed>
constexpr Type result_type() {
  static_assert(!std::is_const_v<Out>, "nppbatch: an output cannot be const");
  static_assert(contains(allowed, type_of<Out>),
                "nppbatch: this output cannot have this type; the manual's table of results lists "
                "those it can");
  return type_of<Out>;
}

/// The types that a result with this rule may have, for inputs of `T`.
template <TypeRule rule, class T>
inline constexpr TypeSet results_of = types_for(rule, {{}, type_of<T>, type_of<T>, type_of<T>, {}});

/// A job's option and scale.
struct Settings {
  std::int32_t option = 0;
  Scale scale = {};
};

/// What a view has, an array points to, or a scalar is.
template <class T>
Identity<T> element_of(const View<T>* view);
template <class T>
Identity<T> element_of(T* const* array);
template <class T>
Identity<T> element_of(const PerItem<T>* values);
template <class T, std::enable_if_t<type_of<T> != Type::none, bool> = true>
Identity<T> element_of(const T* scalar);
Identity<void> element_of(const void* unsupported);

template <class Given>
using ElementIn = typename decltype(element_of(std::declval<const Given*>()))::type;

/// The slot of the operand at `position`. A mask comes with its input, and so has no position.
constexpr Slot slot_at(const Operands& operands, std::size_t position) {
  int i = 0;
  while (operands.slots[i].role == Role::mask || position-- != 0) ++i;
  return operands.slots[i];
}

/// The Key of a job whose operands have these types, but for its variant.
constexpr Key key_of(Op op, const Type* elements, std::size_t count) {
  Key key{op, elements[0], elements[0], elements[0], Variant::plain};
  for (std::size_t i = 0; i < count; ++i) {
    const TypeRule rule = slot_at(schema_of(op).operands, i).type;
    if (rule == TypeRule::b) key.b = elements[i];
    if (rule == TypeRule::out) key.out = elements[i];
  }
  return key;
}

/// The types that the operand at `position` of `count` may have.
constexpr TypeSet types_at(const Key& key, std::size_t position, std::size_t count) {
  const Operands& operands = schema_of(key.op).operands;
  // With a y after it, an index is the x.
  if (position + 2 == count && slot_at(operands, count - 1).optional) return types::s32;
  return types_for(slot_at(operands, position).type, key);
}

template <Op op, class... Given>
class TypedJob {
  static constexpr std::size_t count = sizeof...(Given);
  static constexpr Type elements[] = {type_of<ElementIn<Given>>...};
  static constexpr Operands operands = schema_of(op).operands;
  static constexpr bool maskable = operands.count_of(Role::mask) != 0;
  static_assert(count + (maskable ? 1 : 0) <= operands.count,
                "nppbatch: an index is one output, or x and y");
  static constexpr Key key = key_of(op, elements, count);

  template <std::size_t position, class Argument>
  NPPBATCH_INLINE static void add(JobBuilder& builder, const Argument& argument) {
    constexpr Slot slot = slot_at(operands, position);
    using Element = ElementIn<Argument>;
    if constexpr (is_per_item<Argument>) {
      builder.per_item(argument.values(), type_of<Element>);
    } else if constexpr (slot.role == Role::scalar) {
      builder.scalar(&argument, sizeof argument, type_of<Element>);
    } else if constexpr (slot.role == Role::result) {
      constexpr TypeSet allowed = types_at(key, position, count);
      builder.result(slot, argument, result_type<Element, allowed>());
    } else {
      static_assert(slot.role == Role::input || !std::is_const_v<Element>,
                    "nppbatch: an output cannot be const");
      builder.view(slot.role, argument.operand(), type_of<Element>, slot.shape);
      if constexpr (maskable && operands.slots[position + 1].role == Role::mask) builder.mask();
    }
  }

 public:
  template <std::size_t... position>
  NPPBATCH_INLINE static Job make(Settings settings, std::index_sequence<position...> /*positions*/,
                                  const Given&... given) {
    require_support<op, key.a, key.b, key.out>();
    constexpr bool pointwise = operands.pointwise();
    Job job = blank_job();
    JobBuilder builder(job, op, operands.traits);
    builder.option(settings.option).scale(settings.scale);
    (add<position>(builder, given), ...);
    builder.finish(pointwise);
    validate(operands, settings.option, job);
    return job;
  }
};

/// The job of `op` with these views, result arrays and scalars, in the order of its schema.
template <Op op, class... Given>
NPPBATCH_INLINE Job typed_job(Settings settings, const Given&... given) {
  return TypedJob<op, Given...>::make(settings, std::index_sequence_for<Given...>(), given...);
}

}  // namespace nppbatch::detail
