#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/device/tuning.hpp>
#include <nppbatch/detail/job/record.hpp>

#include "kernels/image/work.hpp"

// What the lowering hands a kernel that interprets image programs, on either backend.
namespace nppbatch::detail::kernels::image {

inline constexpr std::uint32_t block_threads = 128;

/// A thread works on this many of its rows at a time.
inline constexpr int strip_rows = 4;

/// The most that one load or store moves.
inline constexpr int pack_bytes = 16;

/// A block of a transposition is this many threads wide, so that it reads whole sectors too.
inline constexpr std::uint32_t transposed_columns = 8;

/// The blocks of one job. Each item has as many.
struct JobSpan {
  std::uint32_t first_block;
  std::uint32_t blocks_per_item;
  /// The family's own. The image kernels number an item's threads in rows of this many.
  std::uint32_t layout;
  std::uint32_t program;
};

/// A kernel's argument. With one job the tables are null, and their only entries are here.
struct ImageLaunch {
  const JobSpan* spans;
  const Record* records;
  const Form* forms;
  const ImageProgram* programs;
  const float* lanczos;
  std::byte* partials;
  std::uint32_t* tickets;
  std::uint32_t jobs;
  std::uint32_t blocks_per_job;  ///< 0 if the jobs differ in that.
  std::uint32_t thread_rows;     ///< A multiple of `strip_rows`.
  JobSpan span;
  Record record;
  Form form;
  ImageProgram program;
};

/// The argument of a kernel for a launch that `is_lone`. Its blocks stage nothing, and read this as
/// constants.
struct LoneLaunch {
  Work work;
  std::uint32_t layout;
  bool aligned_rows;  ///< As `has_aligned_rows`, which would cost a thread 90 instructions.
};

/// The blocks of a lone kernel that must fit on a multiprocessor. With its work in constants, a
/// `lean` one fits more without spilling, and on an H100 is then up to 4% quicker. Turing has
/// threads for only 8.
constexpr int lone_resident_blocks(bool lean) {
  return lean && tuning::compiled.capability >= 80 ? 10 : 8;
}

/// Whether a launch of so many jobs, with that form for the first, is one item with a shape on the
/// host.
inline bool is_lone(std::size_t jobs, const Form& form) {
  return jobs == 1 && form.count == 1 && form.shapes.source == ShapeSource::host;
}

/// The kernels that do not sample.
enum PlainKernel : std::uint32_t {
  elements_kernel,  ///< All channels alike.
  moves_kernel,
  bytes_kernel,   ///< Channels of bytes that are mixed or rearranged.
  pixels_kernel,  ///< Any others.
  /// As the first, for large and aligned images whose elements have 1 or 2 bytes. There are four.
  packs_kernels,
  plain_kernels = packs_kernels + 4
};

struct PacksKernel {
  int in_bytes, out_bytes;  ///< Of an element.

  static constexpr PacksKernel numbered(std::uint32_t kernel) {
    const auto own = static_cast<int>(kernel - packs_kernels);
    return {1 + own / 2, 1 + own % 2};
  }

  constexpr std::uint32_t number() const { return packs_kernels + 2 * in_bytes + out_bytes - 3; }

  /// In a pack of the wider elements.
  constexpr int quads() const {
    return pack_bytes / 4 / (in_bytes > out_bytes ? in_bytes : out_bytes);
  }
};

/// What a sampling kernel reads. The first four take any channels and any output. The others write
/// pixels like those that they read, in rows less than 2 GiB apart.
enum class Reader : std::uint32_t {
  bytes,
  shorts,
  floats,
  ycbcr,
  one_byte,
  three_bytes,
  four_bytes,
  one_short,
  one_float,
  three_floats,
  count
};

enum class Taps : std::uint32_t { nearest, linear, cubic, lanczos, window, count };

/// In a resize, the taps of a column do not change from row to row.
enum class Sampler : std::uint32_t { resize, warp, count };

struct SamplingKernel {
  Sampler sampler;
  Reader reader;
  Taps taps;

  NPPBATCH_HOST_DEVICE static constexpr SamplingKernel numbered(std::uint32_t kernel) {
    const std::uint32_t own = kernel - plain_kernels;
    return {static_cast<Sampler>(own / filters / readers),
            static_cast<Reader>(own / filters % readers), static_cast<Taps>(own % filters)};
  }

  constexpr std::uint32_t number() const {
    return plain_kernels + static_cast<std::uint32_t>(taps) +
           filters *
               (static_cast<std::uint32_t>(reader) + readers * static_cast<std::uint32_t>(sampler));
  }

  /// Only calls take Lanczos, and none of those reads YCbCr. It is rare in a remap.
  constexpr bool exists() const {
    if (taps == Taps::lanczos)
      return sampler == Sampler::resize ? reader != Reader::ycbcr : reader < Reader::ycbcr;
    return sampler == Sampler::resize || taps != Taps::window;
  }

  static constexpr auto readers = static_cast<std::uint32_t>(Reader::count),
                        filters = static_cast<std::uint32_t>(Taps::count);
};

inline constexpr std::uint32_t kernel_count = SamplingKernel{Sampler::count, {}, {}}.number();

/// A kernel's `__global__` functions.
struct Entries {
  /// Of an ImageLaunch; null for a sampling kernel that does not exist.
  const void* any = nullptr;
  const void* lone = nullptr;  ///< Of a LoneLaunch; or null.
};

Entries plain_entries(std::uint32_t kernel);
Entries sampling_entries(std::uint32_t kernel);

}  // namespace nppbatch::detail::kernels::image
