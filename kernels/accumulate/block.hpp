#pragma once

#include <cstdint>

#include "kernels/accumulate/terms.hpp"
#include "kernels/image/elements.hpp"
#include "kernels/pointwise/arithmetic.hpp"

// One block's part of an accumulation. The terms depend on each other, but their loads do not, so a
// GPU's thread has those of a whole round in flight.
namespace nppbatch::detail::kernels::accumulate {

/// A thread's element.
struct Place {
  std::uint32_t item, x, y;
  bool exists;

  NPPBATCH_HOST_DEVICE Place(const Accumulation& own, std::uint32_t block, std::uint32_t thread)
      : item((block - own.first_block) / own.blocks_per_item) {
    const std::uint32_t number =
        (block - own.first_block - item * own.blocks_per_item) * image::block_threads + thread;
    y = number / own.width;
    x = number - y * own.width;
    exists = y < own.height;
  }

  NPPBATCH_HOST_DEVICE std::uint64_t offset_in(Accumulation::Steps view, std::size_t bytes) const {
    return item * view.stride + y * view.pitch + x * bytes;
  }
};

/// A complex number is aligned only as its parts are.
template <class T>
NPPBATCH_HOST_DEVICE T load(std::uint64_t address) {
  if constexpr (is_complex<T>) {
    using Part = Component<T>;
    return {image::load<Part>(address), image::load<Part>(address + sizeof(Part))};
  } else {
    return image::load<T>(address);
  }
}

enum class Second { none, view, scalar };

/// `step(total, a, b, count)` gives an element anew, from the inputs of a round of terms.
template <class T, Second second, class In = T, class Step>
NPPBATCH_HOST_DEVICE void take_terms(const Accumulation& own, const Term* terms,
                                     std::uint32_t block, Step step) {
  constexpr std::uint32_t round =
      !on_device ? 1 : (sizeof(T) <= 4 ? 16 : 64 / sizeof(T)) / (second == Second::none ? 1 : 2);
  struct Element {
    T total;
    std::uint64_t offset[2];
    bool exists;
  };
  image::PerThread<Element> elements;
  image::for_each_thread([&](std::uint32_t thread) {
    const Place place(own, block, thread);
    elements[thread] = {
        place.exists ? load<T>(own.address + place.offset_in(own.updated, sizeof(T))) : T{},
        {place.offset_in(own.inputs[0], sizeof(In)), place.offset_in(own.inputs[1], sizeof(T))},
        place.exists};
  });

  const std::uint32_t count = own.terms;
  NPPBATCH_NO_UNROLL
  for (std::uint32_t first = 0; first < count; first += round) {
    image::for_each_thread([&](std::uint32_t thread) {
      Element& element = elements[thread];
      if (!element.exists) return;
      Term words[round];
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < round; ++i)
        words[i] = read_entry(terms + lesser(first + i, count - 1));
      In a[round];
      T b[round] = {};
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < round; ++i) {
        a[i] = load<In>(words[i].word[0] + element.offset[0]);
        if constexpr (second == Second::view) b[i] = load<T>(words[i].word[1] + element.offset[1]);
        if constexpr (second == Second::scalar) b[i] = from_bits<T>(words[i].word[1]);
      }
      element.total = step(element.total, a, b, lesser(round, count - first));
    });
  }

  image::for_each_thread([&](std::uint32_t thread) {
    const Place place(own, block, thread);
    if (!place.exists) return;
    *reinterpret_cast<T*>(own.address + place.offset_in(own.updated, sizeof(T))) =
        elements[thread].total;
  });
}

/// `combine(total, a, b)` takes one term.
template <class T, Second second, class Combine>
NPPBATCH_HOST_DEVICE void combine_terms(const Accumulation& own, const Term* terms,
                                        std::uint32_t block, Combine combine) {
  take_terms<T, second>(own, terms, block,
                        [&](T total, const auto& a, const auto& b, std::uint32_t count) {
                          NPPBATCH_UNROLL
                          for (std::uint32_t i = 0; i < sizeof a / sizeof(T); ++i)
                            total = i < count ? combine(total, a[i], b[i]) : total;
                          return total;
                        });
}

template <class T>
NPPBATCH_HOST_DEVICE void run_functor(const Accumulation& own, const Term* terms,
                                      std::uint32_t block) {
  const Op op = own.op;
  const bool first = own.updates_first;
  const auto binary = [&](auto functor) {
    combine_terms<T, Second::none>(own, terms, block, [&](T total, T a, T /*b*/) {
      return functor(first ? total : a, first ? a : total);
    });
  };
  const auto add_product = [](T total, T a, T b) { return AddProduct<T>()(a, b, total); };
  if constexpr (!is_complex<T>) {
    if (op == Op::minimum) return binary(Pick<T, Side::min>());
    if (op == Op::maximum) return binary(Pick<T, Side::max>());
  }
  if constexpr (std::is_floating_point_v<T>) {
    if (op == Op::multiply) return binary(Multiply<T, T>());
    if (op == Op::add_product_scalar)
      return combine_terms<T, Second::scalar>(own, terms, block, add_product);
  }
  if constexpr (!is_integer<T>) {
    if (op == Op::add) return binary(Add<T>());
    if (op == Op::subtract) return binary(Subtract<T>());
    combine_terms<T, Second::view>(own, terms, block, add_product);
  }
}

/// Runs an image job's program on one element, and the compiler drops the work on the other 15. A
/// program with a second image has the same constants for every channel.
NPPBATCH_HOST_DEVICE std::uint32_t run_program(const ImageProgram& program, std::uint32_t a,
                                               std::uint32_t b) {
  image::Values values{a}, operand{b};
  image::decode(values, 4, program.a, program.floats);
  image::decode(operand, 4, program.b, program.floats);
  image::combine(program, operand, values);
  image::finish(program, 0, values);
  if (program.floats) image::encode(values, 4, program.out, program.round);
  return values[0];
}

template <class T, class In>
NPPBATCH_HOST_DEVICE void run_programs(const Accumulation& own, const Term* terms,
                                       std::uint32_t block) {
  take_terms<T, Second::none, In>(
      own, terms, block, [&](T total, auto& a, const auto& /*b*/, std::uint32_t count) {
        NPPBATCH_NO_UNROLL
        for (; count != 0; --count) {
          total = static_cast<T>(run_program(own.program, own.updates_first ? total : a[0],
                                             own.updates_first ? a[0] : total));
          NPPBATCH_UNROLL
          for (std::uint32_t i = 1; i < sizeof a / sizeof(In); ++i) a[i - 1] = a[i];
        }
        return total;
      });
}

NPPBATCH_HOST_DEVICE void run_block(const Accumulation& own, const Term* all_terms,
                                    std::uint32_t block) {
  const Term* const terms = all_terms + own.first_term;
  if (own.op == Op::image) {
    // Narrower elements than the view's are only added to floats.
    return image::with_element(own.program.a.element_bytes, [&](auto element) {
      using In = decltype(element);
      own.program.out.element_bytes == sizeof(In)
          ? run_programs<In, In>(own, terms, block)
          : run_programs<std::uint32_t, In>(own, terms, block);
    });
  }
  switch (own.type) {  // clang-format off
    case Type::u8: return run_functor<std::uint8_t>(own, terms, block);
    case Type::u16: return run_functor<std::uint16_t>(own, terms, block);
    case Type::s16: return run_functor<std::int16_t>(own, terms, block);
    case Type::f32: return run_functor<float>(own, terms, block);
    case Type::f64: return run_functor<double>(own, terms, block);
    case Type::cf32: return run_functor<Complex<float>>(own, terms, block);
    default: return run_functor<Complex<double>>(own, terms, block);
  }  // clang-format on
}

}  // namespace nppbatch::detail::kernels::accumulate
