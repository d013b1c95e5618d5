#include "kernels/image/dispatch.hpp"

#include <algorithm>
#include <functional>

#include "kernels/host_threads.hpp"
#include "kernels/image/elements.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

/// In quads: a warp's worth that is also a whole number of pixels of any size.
constexpr std::uint64_t quarter_unit = 96;

Taps taps_for(Filter filter) {
  switch (filter) {  // clang-format off
    case Filter::nearest: return Taps::nearest;
    case Filter::linear: return Taps::linear;
    case Filter::lagrange: case Filter::catmull_rom: return Taps::cubic;
    case Filter::lanczos: return Taps::lanczos;
    default: return Taps::window;
  }  // clang-format on
}

Reader reader_for(const ImageProgram& program, const Form& form, const Record& record) {
  const PixelFormat &a = program.a, &out = program.out;
  if (a.shares_across()) return Reader::ycbcr;
  const bool alike = a.packing == Packing::interleaved && out.packing == a.packing &&
                     out.type == a.type && out.channels == a.channels && out.used == a.used &&
                     !program.geometry.swaps_red_and_blue;
  if (alike && taps_for(program.geometry.filter) <= Taps::cubic) {
    const auto aligned = [&](int word) {
      return (record.word[word] | form.pitch[word] | form.stride[word]) % 4 == 0;
    };
    if (a.type == Type::u8 && a.channels == 1) return Reader::one_byte;
    if (a.type == Type::u8 && a.channels == 3) return Reader::three_bytes;
    if (a.type == Type::u8 && a.channels == 4 && aligned(a.view) && aligned(out.view))
      return Reader::four_bytes;
    if (a.type == Type::u16 && a.channels == 1) return Reader::one_short;
    if (a.type == Type::f32 && a.channels == 1) return Reader::one_float;
    if (a.type == Type::f32 && a.channels == 3) return Reader::three_floats;
  }
  return a.element_bytes == 1   ? Reader::bytes
         : a.element_bytes == 2 ? Reader::shorts
                                : Reader::floats;
}

bool suits_bytes_kernel(const ImageProgram& program) {
  const auto suits_format = [](const PixelFormat& format) {
    return format.type == Type::u8 && (format.channels != 3 || format.used == 7) &&
           (format.channels != 2 || format.used == 3);
  };
  const auto suits = [](const Instruction& instruction) {
    if (instruction.opcode == Opcode::twist) return instruction.option % 8 < 4;
    return instruction.mixes_channels() && instruction.opcode != Opcode::least_channel;
  };
  return suits_format(program.a) && suits_format(program.out) && !program.b.exists() &&
         !program.mask.exists() &&
         std::all_of(program.instructions, program.instructions + program.instruction_count, suits);
}

void on_device(const KernelLaunch& launch, const Bases& bases, Target& target) {
  const ImageLaunch argument = argument_of(launch, bases);
  const std::uint32_t kernel = launch.images.kernel;
  target.push({kernel < plain_kernels ? plain_entry(kernel) : sampling_entry(kernel),
               launch.launch.grid.blocks, block_threads, &argument});
}

void on_host(const KernelLaunch& launch, const Bases& bases) {
  const ImageLaunch argument = argument_of(launch, bases);
  with_threads(launch.bytes, [&](bool parallel) {
#pragma omp parallel for schedule(guided) if (parallel)
    for (std::uint32_t block = 0; block < launch.launch.grid.blocks; ++block)
      run_block_on_host(argument, launch.images.kernel, block);
  });
}

}  // namespace

const Launcher launcher{on_device, on_host};

std::uint32_t kernel_for(const ImageProgram& program, const Form& form, const Record& record) {
  const Mapping mapping = program.geometry.mapping;
  if (mapping >= Mapping::scaled) {
    return SamplingKernel{mapping <= Mapping::stretched ? Sampler::resize : Sampler::warp,
                          reader_for(program, form, record), taps_for(program.geometry.filter)}
        .number();
  }
  if (mapping != Mapping::none) return moves_kernel;

  const Instruction *first = program.instructions, *end = first + program.instruction_count;
  const auto mixes_channels = std::mem_fn(&Instruction::mixes_channels);
  const PixelFormat &a = program.a, &out = program.out;
  const auto is_plain = [&](const PixelFormat& format) {
    return format.packing == Packing::interleaved && format.channels == out.channels &&
           (format.channels == 4 || format.used + 1U == 1U << format.channels);
  };
  if (is_plain(out) && (!a.exists() || is_plain(a)) && !program.mask.exists() &&
      std::none_of(first, end, mixes_channels))
    return elements_kernel;
  return suits_bytes_kernel(program) ? bytes_kernel : pixels_kernel;
}

std::uint32_t sampled_rows_for(std::uint64_t pixels) {
  std::uint32_t rows = 2;
  for (std::uint64_t enough = 1U << 18U; rows < 16 && pixels >= enough; enough *= 5) rows *= 2;
  return rows;
}

Threads threads_for(const KernelLaunch::Images& launch, const ImageProgram& program,
                    const Record& record) {
  const std::uint32_t kernel = launch.kernel;
  if (kernel >= plain_kernels)
    return {record.width, ceil_div<std::uint64_t>(record.height, launch.sampled_rows)};
  const std::uint64_t rows = ceil_div<std::uint64_t>(record.height, thread_rows);
  if (kernel >= bytes_kernel) return {ceil_div<std::uint64_t>(record.width, 4), rows};

  const std::uint64_t quads = ceil_div<std::uint64_t>(record.width * program.out.channels, 4);
  if (kernel == elements_kernel && is_in_quarters(record.height))
    return {ceil_div(quads, 4 * quarter_unit) * quarter_unit, record.height};
  if (program.geometry.mapping != Mapping::transposed) return {quads, rows};
  constexpr std::uint64_t across = transposed_columns, down = block_threads / across;
  return {ceil_div(quads, across) * across, ceil_div(rows, down) * down};
}

ImageLaunch argument_of(const KernelLaunch& launch, const Bases& bases) {
  const KernelLaunch::Images& own = launch.images;
  const auto table = [&](std::size_t offset) -> const void* {
    return offset == nowhere ? nullptr : bases.tables + offset;
  };
  ImageLaunch argument{static_cast<const JobSpan*>(table(launch.spans)),
                       static_cast<const Record*>(table(launch.records)),
                       static_cast<const Form*>(table(launch.forms)),
                       static_cast<const ImageProgram*>(table(own.programs)),
                       static_cast<const float*>(table(own.lanczos)),
                       launch.jobs,
                       own.blocks_per_job,
                       own.sampled_rows,
                       {},
                       launch.launch.record,
                       launch.launch.form,
                       {}};
  if (own.program == nullptr) return argument;
  const Threads threads = threads_for(own, *own.program, argument.record);
  argument.span = span_of(threads, 0, 0);
  argument.program = *own.program;
  return argument;
}

}  // namespace nppbatch::detail::kernels::image
