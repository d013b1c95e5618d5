#pragma once

#include <cstdint>

#include <nppbatch/detail/job/record.hpp>

#include "kernels/image_program.hpp"

// What the lowering hands an image kernel, on either backend.
namespace nppbatch::detail::kernels::image {

inline constexpr std::uint32_t block_threads = 128;

/// A thread that does not sample has this many rows, of four elements or four pixels.
inline constexpr int thread_rows = 4;

/// A block of a transposition is this many threads wide, so that it reads whole sectors too.
inline constexpr std::uint32_t transposed_columns = 8;

/// The blocks of one job. Each item has as many, whose threads are numbered row by row.
struct JobSpan {
  std::uint32_t first_block;
  std::uint32_t blocks_per_item;
  std::uint32_t columns;  ///< Of threads.
  std::uint32_t program;
};

/// A kernel's argument. With one job the tables are null, and their only entries are here.
struct ImageLaunch {
  const JobSpan* spans;
  const Record* records;
  const Form* forms;
  const ImageProgram* programs;
  const float* lanczos;
  std::uint32_t jobs;
  std::uint32_t blocks_per_job;  ///< 0 if the jobs differ in that.
  std::uint32_t sampled_rows;    ///< Of each thread that samples.
  JobSpan span;
  Record record;
  Form form;
  ImageProgram program;
};

/// The kernels that do not sample.
enum PlainKernel : std::uint32_t {
  elements_kernel,  ///< All channels alike.
  moves_kernel,
  bytes_kernel,   ///< Channels of bytes that are mixed or rearranged.
  pixels_kernel,  ///< Any others.
  plain_kernels
};

/// What a sampling kernel reads. The first four take any channels and any output. The others write
/// pixels like those that they read, and exist only for the filters up to `cubic`.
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

  static constexpr SamplingKernel numbered(std::uint32_t kernel) {
    const std::uint32_t own = kernel - plain_kernels;
    return {static_cast<Sampler>(own / filters / readers),
            static_cast<Reader>(own / filters % readers), static_cast<Taps>(own % filters)};
  }

  constexpr std::uint32_t number() const {
    return plain_kernels + static_cast<std::uint32_t>(taps) +
           filters *
               (static_cast<std::uint32_t>(reader) + readers * static_cast<std::uint32_t>(sampler));
  }

  /// Only calls take Lanczos, and none of those reads YCbCr.
  constexpr bool exists() const {
    if (reader > Reader::ycbcr) return taps <= Taps::cubic;
    return !(reader == Reader::ycbcr && taps == Taps::lanczos) &&
           !(sampler == Sampler::warp && taps == Taps::window);
  }

  static constexpr auto readers = static_cast<std::uint32_t>(Reader::count),
                        filters = static_cast<std::uint32_t>(Taps::count);
};

inline constexpr std::uint32_t kernel_count = SamplingKernel{Sampler::count, {}, {}}.number();

/// The `__global__` functions, of an ImageLaunch; null for a sampling kernel that does not exist.
const void* plain_entry(std::uint32_t kernel);
const void* sampling_entry(std::uint32_t kernel);

/// Runs one block on the calling thread.
void run_block_on_host(const ImageLaunch& launch, std::uint32_t kernel, std::uint32_t block);

}  // namespace nppbatch::detail::kernels::image
