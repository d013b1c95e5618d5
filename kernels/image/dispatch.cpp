#include "kernels/image/dispatch.hpp"

#include <algorithm>
#include <functional>

#include "kernels/image/elements.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

/// About as many as a large GPU runs at once.
constexpr std::uint64_t enough_threads = 100'000;
constexpr std::uint32_t max_thread_rows = 16;

/// A smaller job stays in one launch with its ragged neighbours.
constexpr std::uint64_t least_elements_in_packs = 1U << 18U;

/// In threads: a warp's worth that is also a whole number of pixels of any size.
constexpr std::uint64_t quarter_unit = 96;

bool is_aligned(const PixelFormat& format, const Form& form, const Record& record,
                std::uint64_t bytes) {
  return (record.word[format.view] | form.pitch[format.view] | form.stride[format.view]) % bytes ==
         0;
}

Taps taps_for(Filter filter) {
  switch (filter) {  // clang-format off
    case Filter::nearest: return Taps::nearest;
    case Filter::linear: return Taps::linear;
    case Filter::lagrange: case Filter::catmull_rom: return Taps::cubic;
    case Filter::lanczos: return Taps::lanczos;
    default: return Taps::window;
  }  // clang-format on
}

Reader reader_for(SamplingKernel kernel, const ImageProgram& program, const Form& form,
                  const Record& record) {
  const PixelFormat &a = program.a, &out = program.out;
  if (a.shares_across()) return Reader::ycbcr;
  const bool alike = a.packing == Packing::interleaved && out.packing == a.packing &&
                     out.type == a.type && out.channels == a.channels && out.used == a.used &&
                     !program.geometry.swaps_red_and_blue;
  const auto has_32_bit_pitch = [&](const PixelFormat& format) {
    return form.pitch[format.view] + INT32_MAX < UINT32_MAX;  // With its sign.
  };
  kernel.reader = Reader::one_byte;
  if (alike && has_32_bit_pitch(a) && has_32_bit_pitch(out) && kernel.exists()) {
    const auto aligned = [&](const PixelFormat& format) {
      return is_aligned(format, form, record, 4);
    };
    if (a.type == Type::u8 && a.channels == 1) return Reader::one_byte;
    if (a.type == Type::u8 && a.channels == 3) return Reader::three_bytes;
    if (a.type == Type::u8 && a.channels == 4 && aligned(a) && aligned(out))
      return Reader::four_bytes;
    if (a.type == Type::u16 && a.channels == 1) return Reader::one_short;
    if (a.type == Type::f32 && a.channels == 1) return Reader::one_float;
    if (a.type == Type::f32 && a.channels == 3) return Reader::three_floats;
  }
  return a.element_bytes == 1   ? Reader::bytes
         : a.element_bytes == 2 ? Reader::shorts
                                : Reader::floats;
}

bool suits_packs_kernel(const ImageProgram& program, const Form& form, const Record& record) {
  const PixelFormat &a = program.a, &b = program.b, &out = program.out;
  const auto suits = [&](const PixelFormat& format) {
    return format.element_bytes <= 2 && format.type != Type::f16 &&
           format.used + 1U == 1U << format.channels &&
           is_aligned(format, form, record, pack_bytes);
  };
  return record.width * out.channels * record.height * form.count >= least_elements_in_packs &&
         record.width * out.channels >= 256 && a.exists() && suits(a) && suits(out) &&
         (!b.exists() || (b.element_bytes == a.element_bytes && suits(b)));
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

Entries entries_of(std::uint32_t kernel) {
  return kernel < plain_kernels ? plain_entries(kernel) : sampling_entries(kernel);
}

}  // namespace

const Launcher launcher = launcher_of<entries_of, run_block_on_host>;

std::uint32_t kernel_for(const ImageProgram& program, const Form& form, const Record& record) {
  const Mapping mapping = program.geometry.mapping;
  if (mapping >= Mapping::scaled) {
    SamplingKernel kernel{mapping <= Mapping::stretched ? Sampler::resize : Sampler::warp,
                          {},
                          taps_for(program.geometry.filter)};
    kernel.reader = reader_for(kernel, program, form, record);
    return kernel.number();
  }
  if (mapping != Mapping::none) return moves_kernel;
  const PlainKernel kind = kind_of_map(program);
  return kind == elements_kernel && suits_packs_kernel(program, form, record)
             ? PacksKernel{program.a.element_bytes, program.out.element_bytes}.number()
             : kind;
}

PlainKernel kind_of_map(const ImageProgram& program) {
  const Instruction *first = program.instructions, *end = first + program.instruction_count;
  const auto mixes_channels = std::mem_fn(&Instruction::mixes_channels);
  const PixelFormat &a = program.a, &out = program.out;
  const auto is_plain = [&](const PixelFormat& format) {
    return format.packing == Packing::interleaved && format.channels == out.channels &&
           (format.channels == 4 || format.used + 1U == 1U << format.channels);
  };
  if (is_plain(out) && (!a.exists() || is_plain(a)) && !program.mask.exists() &&
      std::none_of(first, end, mixes_channels)) {
    return elements_kernel;
  }
  return suits_bytes_kernel(program) ? bytes_kernel : pixels_kernel;
}

std::uint32_t thread_rows_for(std::uint32_t kernel, std::uint64_t threads, bool lone) {
  // A pixel's wide channels are work enough. With many taps a thread runs so long that the last of
  // a launch's few waves would leave most of the GPU idle.
  if (kernel == pixels_kernel) return strip_rows;
  if (kernel >= plain_kernels) {
    const Taps taps = SamplingKernel::numbered(kernel).taps;
    if (taps == Taps::cubic || taps == Taps::window) threads /= 2;
  }
  // A lone kernel's blocks begin cheaply, so it gains from having more than the GPU holds at once:
  // the loads of the later ones overlap the arithmetic of the first.
  std::uint32_t most = max_thread_rows;
  if (lone && kernel < plain_kernels) {
    most /= 2;
  } else if (lone && entries_of(kernel).lone != nullptr) {
    threads /= 2;
  }
  std::uint32_t rows = strip_rows;
  for (; rows < most && threads >= 2 * enough_threads; threads /= 2) rows *= 2;
  return rows;
}

Threads threads_for(const KernelLaunch::Images& launch, const ImageProgram& program,
                    const Record& record) {
  const std::uint32_t kernel = launch.kernel;
  const std::uint64_t rows = ceil_div<std::uint64_t>(record.height, launch.thread_rows);
  if (kernel >= plain_kernels) return {record.width, rows};
  if (kernel == bytes_kernel || kernel == pixels_kernel)
    return {ceil_div<std::uint64_t>(record.width, 4), rows};

  const std::uint64_t elements =
      kernel < packs_kernels ? 4 : 4 * PacksKernel::numbered(kernel).quads();
  const std::uint64_t columns = ceil_div(record.width * program.out.channels, elements);
  if (has_patches(kernel) && is_in_quarters(record.height))
    return {ceil_div(columns, 4 * quarter_unit) * quarter_unit, record.height};
  if (program.geometry.mapping != Mapping::transposed) return {columns, rows};
  constexpr std::uint64_t across = transposed_columns, down = block_threads / across;
  return {ceil_div(columns, across) * across, ceil_div(rows, down) * down};
}

}  // namespace nppbatch::detail::kernels::image
