#pragma once

#include <cstdint>

#include "kernels/image/launch.hpp"

// An accumulation is jobs of one wave that update one view in turn, each with inputs of its own.
// Those are its terms. A thread keeps one element of the view, and takes the terms in their order.
namespace nppbatch::detail::kernels::accumulate {

/// What a job has beside the view that it updates: an address, and another or else a scalar.
struct alignas(16) Term {
  std::uint64_t word[2];
};

struct alignas(16) Accumulation {
  struct Steps {
    std::uint64_t pitch, stride;
  };

  std::uint32_t first_block, blocks_per_item;
  std::uint32_t first_term, terms;
  std::uint32_t width, height;  ///< In elements.
  std::uint64_t address;
  Steps updated, inputs[2];
  Op op;
  Type type;
  bool updates_first;  ///< The view is the first operand, and not the last.
  std::uint8_t reserved[13];
  ImageProgram program;  ///< Of Op::image.
};

/// A kernel's argument.
struct AccumulateLaunch {
  const Accumulation* accumulations;
  const Term* terms;
  std::uint32_t count;
};

/// Whether the kernel has the functor of this job of the catalogue.
inline bool has_functor(const Form& form) {
  const Type type = form.word[0].type;
  if (type != form.word[1].type || form.word[0].bytes != facts_of(type).bytes) return false;
  switch (form.op) {
    case Op::add:
    case Op::subtract:
    case Op::add_product:
      return contains(types::fields, type);
    case Op::multiply:
    case Op::add_product_scalar:
      return contains(types::floats, type);
    case Op::minimum:
    case Op::maximum:
      return contains(types::floats | types::u8 | types::u16 | types::s16, type);
    default:
      return false;
  }
}

/// The `__global__` function, of an AccumulateLaunch.
const void* entry();

/// Runs one block on the calling thread.
void run_on_host(const AccumulateLaunch& launch, std::uint32_t block);

}  // namespace nppbatch::detail::kernels::accumulate
