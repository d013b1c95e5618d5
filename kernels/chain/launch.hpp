#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/device/tiling.hpp>

#include "kernels/chaining.hpp"
#include "kernels/image/launch.hpp"
#include "kernels/reduce/statistics.hpp"

// What the lowering hands a kernel that runs chains, on either backend. What the chains of a loop
// have in common is a Body. Each has a Span, and an entry with its addresses and constants.
namespace nppbatch::detail::kernels::chain {

/// What a step does to a thread's 16 values.
enum class Code : std::uint8_t {
  // The commonest. All but the last are the Opcodes of their names, with constants.
  add,
  subtract,
  multiply,
  square,
  divide,
  store,
  // These make 16 more. Those are the operand if the next step combines, and else the new values.
  load,
  load_subsampled,
  duplicate,
  clear,
  // These run an instruction.
  combine,
  compute,  ///< With constants.
  mix,
  mix_bytes,
  decode,
  encode,
  end,
};

/// How the elements of a view lie among the values. Interleaved pixels have their number.
enum class Layout : std::uint8_t { quads, planes, pairs, triples, fours };

/// How elements become the numbers that instructions work on.
enum class Decoding : std::uint8_t { none, to_integers, to_floats };

struct alignas(16) Step {
  Code code;
  union {
    Decoding decoding;
    bool swaps;  ///< It combines the operand with the values, and not the values with the operand.
  };
  union {
    Round round;    ///< Of `encode` and `mix_bytes`.
    Layout layout;  ///< Of the others.
  };
  Type input;  ///< Of the job that it comes from.
  Instruction instruction;
  PixelFormat format;  ///< Its view is a slot.
};

/// A reduction at the end of a chain. Its results have the slots from `slot` on.
struct Reduction {
  static constexpr int max_results = 4;

  Op op;
  std::uint8_t slot, results, reserved;
  Type types[max_results];
  std::int32_t option, scale;
};

struct alignas(16) Body {
  Step steps[max_chain_steps + 1];
  std::int32_t pitch[max_chain_slots];
  Reduction reductions[max_chain_reductions];
  /// What the reductions take, which is loaded from nowhere: its address decides their order.
  PixelFormat reduced;
  std::int16_t needs;  ///< Theirs, as the option of a shared pass.
  std::uint8_t reduction_count;
  /// The steps before the first are a conversion, which a sampler runs on each pixel that it reads.
  std::uint8_t first_step;
  /// The values are four pixels of four channels, and otherwise four quads of one channel.
  bool pixels;
  /// Unless it is `no_fill`, the first constant of the pixel that a sampler writes its picture
  /// over.
  std::uint8_t fill;
  std::uint8_t zero;
  /// After a sampler there is only arithmetic with constants, and one store of planes.
  bool scales_planes;

  static constexpr std::uint8_t no_fill = UINT8_MAX;
};

inline bool only_sums(const Body& body) { return (body.needs & ~needs_double) == needs_sum; }

/// An entry is its slots, and then its constants in as many units of this size.
struct alignas(16) Slot {
  std::uint64_t address, stride;
};

/// The sampler or filter that a chain begins with.
struct alignas(16) Head {
  Record record;
  std::uint32_t kernel;  ///< Its number in its own family.
  std::uint32_t layout;  ///< Of a filter's tiles.
  Corner source;         ///< Of its source, in the conversion's.
  Corner target;         ///< Of its output, in the fill's.
  std::uint32_t reserved[2];
};

/// The blocks of one chain, or of a run of them that differ only by even steps in their addresses.
struct alignas(16) Span {
  std::uint32_t first_block, items;
  std::uint32_t body, head;  ///< A head's form has the number of its body.
  std::uint32_t program;     ///< Of its head.
  std::uint32_t entry;
  std::uint8_t slots, units;  ///< Of its entry.
  /// Only the view that is reduced has no gaps, so the one row must be taken apart for the others.
  std::uint16_t wraps;
  /// The width and height that are walked. Rows that have no gaps are one.
  std::int32_t size[2];
  std::int32_t row_width;  ///< Of the jobs.
  std::uint32_t first_partial;
  Tiling tiling;

  NPPBATCH_HOST_DEVICE Extent extent() const {
    return {static_cast<std::uint32_t>(size[0]), static_cast<std::uint32_t>(size[1])};
  }
  NPPBATCH_HOST_DEVICE std::uint32_t pixels() const { return size[0] * size[1]; }
};

/// A kernel's argument.
struct ChainLaunch {
  const Span* spans;
  const Body* bodies;
  const Slot* entries;
  const Head* heads;
  const Form* forms;
  const ImageProgram* programs;
  std::byte* partials;
  std::uint32_t* tickets;
  std::uint32_t span_count;
  std::uint32_t blocks_per_span;  ///< 0 if the spans differ in that.
  std::uint32_t log_threads;      ///< Of a block.
  /// The rows of each of a sampler's threads, or how often each of a map's takes 16 values.
  std::uint32_t thread_rows;
  bool streams_past_cache;  ///< As in a Launch.
};

enum ChainKernel : std::uint32_t {
  map_kernel,
  // Of samplers. The first has more threads at once, and only the filters that take up to 4 taps.
  light_sampler_kernel,
  heavy_sampler_kernel,
  filter_kernel,
  // The rest end in reductions.
  row_sum_kernel,  ///< Of floats in one row that takes a whole block, with one channel throughout.
  sum_kernel,      ///< The same in any rows.
  floats_kernel,
  bytes_kernel,
  words_kernel,
  shorts_kernel,
  kernel_count
};

inline constexpr std::uint32_t log_block_threads = 7;
static_assert(1U << log_block_threads == image::block_threads);

/// A sampler's block makes a tile this wide, and up to this high.
inline constexpr std::uint32_t tile_columns = 32, max_tile_rows = 64;

/// The `__global__` functions, of a ChainLaunch.
const void* map_entry();
const void* sampler_entry(std::uint32_t kernel);
const void* filter_entry();
const void* reduce_entry(std::uint32_t kernel);

inline const void* entry_of(std::uint32_t kernel) {
  if (kernel >= row_sum_kernel) return reduce_entry(kernel);
  return kernel == map_kernel      ? map_entry()
         : kernel == filter_kernel ? filter_entry()
                                   : sampler_entry(kernel);
}

}  // namespace nppbatch::detail::kernels::chain
