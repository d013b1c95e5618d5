// What each job can be in a chain.
#include <algorithm>

#include <nppbatch/detail/device/launch.hpp>

#include "kernels/accumulate/terms.hpp"
#include "kernels/chain/catalogue_program.hpp"
#include "kernels/chaining.hpp"
#include "kernels/image/dispatch.hpp"
#include "kernels/reduce/statistics.hpp"

namespace nppbatch::detail::kernels {
namespace {

constexpr TypeSet reduced_types = types::u8 | types::u16 | types::s16 | types::f32;

/// The order of a sum of floats decides how few threads an item gets. A thread waits for the loads
/// of each step in turn, so long walks need other blocks beside them.
constexpr std::uint64_t short_walk_bytes = 64 << 10, enough_blocks = 200;

/// A chain loads 4 elements at a time, where the kernels of narrow integers load 16 bytes. On an
/// H100 those make up for their launch and their trip through memory past these sizes: a reduction
/// by the size of its items, and a map of bytes by that of each job and of all.
constexpr std::uint64_t most_narrow_reduced = 2048;
constexpr std::uint64_t large_map_elements = 1U << 18U, many_map_elements = 1U << 22U;

bool is_whole(const PixelFormat& format) {
  return !format.exists() || format.used + 1U == 1U << format.channels;
}

/// Or it is negative.
bool is_huge(std::uint64_t pitch) { return pitch > INT32_MAX; }

/// Whether a sampler that reads `a` gets the floats that it would get from `out`.
bool widens(const ImageProgram& program) {
  const PixelFormat &a = program.a, &out = program.out;
  constexpr TypeSet sampled = types::u8 | types::u16 | types::s16 | types::f32;
  return program.instruction_count == 0 && a.packing == Packing::interleaved &&
         a.channels == out.channels && contains(sampled, a.type) && !out.finite &&
         (a.type == out.type ||
          (program.floats &&
           (out.type == Type::f32 || (a.type == Type::u8 && out.element_bytes == 2))));
}

void take_map(const ImageProgram& program, ChainTraits& traits) {
  if (!is_whole(program.a) || !is_whole(program.b)) return;
  const image::PlainKernel kind = image::kind_of_map(program);
  traits.part = program.a.exists() ? Part::map : Part::fill;
  traits.accumulates =
      kind == image::elements_kernel && program.b.exists() &&
      (program.a.element_bytes == program.out.element_bytes || program.out.type == Type::f32) &&
      program.b.type == program.out.type;
  // To decode the chain's value and duplicate it, to encode and to store.
  traits.steps = program.instruction_count + (program.b.exists() ? 4 : 3);
  traits.constants = program.constant_count;
  traits.sets_channels = !program.a.exists() && program.instructions[0].opcode == Opcode::bit_or;
  if (program.out.packing != Packing::interleaved || program.b.exists() ||
      program.a.view == program.out.view)
    return;
  if (widens(program)) {
    traits.conversion = Conversion::widens;
  } else if (kind == image::bytes_kernel) {
    traits.conversion = Conversion::recolors;
  }
}

void take_head(const Form& form, const ImageProgram& program, ChainTraits& traits) {
  const Filter filter = program.geometry.filter;
  if (form.family == Family::stencil) {
    traits.part = Part::filter;
  } else if (program.geometry.mapping >= Mapping::scaled && filter != Filter::lanczos) {
    traits.part = Part::sampler;
    traits.taps = filter == Filter::nearest ? 1 : filter == Filter::linear ? 4 : 0;
  }
  traits.steps = 1;
}

void take_reduction(const Form& form, ChainTraits& traits) {
  if (!can_share(form) || !contains(reduced_types, form.word[0].type)) return;
  traits.part = Part::reduction;
  traits.a = PixelFormat::of(Packing::interleaved, form.word[0].type, 0, 1);
  traits.precision = static_cast<std::int8_t>(precision_of(form));
}

}  // namespace

ChainTraits chain_traits_of(const Form& form, const ImageProgram* program) {
  ChainTraits traits{};
  if (form.count == 0 || std::any_of(std::begin(form.pitch), std::end(form.pitch), is_huge))
    return traits;
  if (form.op != Op::image && (form.flags != 0 || form.shapes.source != ShapeSource::host))
    return traits;
  if (has_schema(form.op) && schema_of(form.op).family == Family::reduce) {
    take_reduction(form, traits);
    return traits;
  }

  ImageProgram translated;
  if (program == nullptr && chain::take_catalogue_program(form, {}, translated))
    program = &translated;
  if (program != nullptr && form.family != Family::match && !program->mask.exists() &&
      is_whole(program->out) && !program->out.shares_across()) {
    traits.a = program->a, traits.b = program->b, traits.out = program->out;
    const bool maps = form.family != Family::stencil && program->geometry.mapping == Mapping::none;
    maps ? take_map(*program, traits) : take_head(form, *program, traits);
  }
  if (form.op != Op::image) traits.accumulates = accumulate::has_functor(form);
  if (form.shapes.source != ShapeSource::host) traits.accumulates = false;
  return traits;
}

bool is_quicker_apart(const ChainTraits& traits, const Form& form, std::uint64_t pixels,
                      std::uint64_t jobs) {
  if (traits.part != Part::reduction) {
    const std::uint64_t elements = pixels * traits.out.channels * form.count;
    return traits.a.element_bytes == 1 && traits.out.element_bytes == 1 &&
           elements >= large_map_elements && elements * jobs >= many_map_elements;
  }
  if (traits.a.type != Type::f32) return pixels > most_narrow_reduced;
  const std::uint64_t bytes = pixels * sizeof(float);
  return bytes > short_walk_bytes &&
         jobs * form.count * ceil_div(bytes, tuning::whole_bytes) < enough_blocks;
}

}  // namespace nppbatch::detail::kernels
