#include "kernels/chain/compiled_chain.hpp"

#include <algorithm>
#include <cstring>

#include "kernels/chain/catalogue_program.hpp"
#include "kernels/image/dispatch.hpp"
#include "kernels/reduce/statistics.hpp"
#include "kernels/stencil/tile.hpp"

namespace nppbatch::detail::kernels::chain {
namespace {

constexpr std::uint64_t any_width = UINT64_MAX;

/// Of an instruction that takes constants.
Code code_of(const Instruction& instruction) {
  switch (instruction.opcode) {  // clang-format off
    case Opcode::add: return Code::add;
    case Opcode::subtract: return Code::subtract;
    case Opcode::multiply: return Code::multiply;
    case Opcode::square: return Code::square;
    case Opcode::divide: return Code::divide;
    default: return instruction.mixes_channels() ? Code::mix : Code::compute;
  }  // clang-format on
}

Step model_of(const ImageProgram& program) {
  return {{},
          {program.floats ? Decoding::to_floats : Decoding::to_integers},
          {program.round},
          program.a.type,
          {},
          {}};
}

/// A store of fewer than the sampler's `channels` drops its alpha, with no step for that.
bool only_scales_planes(const Body& body, int channels) {
  const Step* step = body.steps + body.first_step;
  if (step->code == Code::decode) ++step;
  while (step->code < Code::store) ++step;
  if (step->code == Code::encode) ++step;
  return step->code == Code::store && step->layout <= Layout::planes &&
         step->format.channels == channels && step[1].code == Code::end;
}

}  // namespace

void CompiledChain::compile(const CheckedBatch& batch, std::uint32_t first, std::uint32_t end) {
  batch_ = &batch;
  first_ = first;
  length_ = end - first;
  gapless_width_ = any_width;
  body_ = {};
  body_.fill = Body::no_fill;
  model_ = {};
  slots_.clear();
  constant_sources_.clear();
  constant_count_ = step_count_ = 0;
  image_jobs_.clear();
  for (std::uint32_t job = 0; job < length_; ++job) {
    if (batch.form_of(first + job).op == Op::image) image_jobs_.push_back(job);
  }
  for (std::uint32_t job = add_head(); job < length_; ++job)
    batch.traits_of(first + job).part == Part::reduction ? add_reduction(job) : add_map(job);
  finish();
}

/// Only now is it known whether the values are pixels.
void CompiledChain::finish() {
  for (Step& step : Slice<Step>(body_.steps, step_count_)) {
    if (step.code == Code::encode || step.code == Code::mix_bytes) continue;
    const bool interleaved = step.format.packing == Packing::interleaved;
    step.layout = !body_.pixels ? Layout::quads
                  : interleaved ? static_cast<Layout>(step.format.channels)
                                : Layout::planes;
  }
  add_step(Code::end);
  body_.scales_planes =
      head_ == Part::sampler &&
      only_scales_planes(body_, batch_->traits_of(first_ + head_job_).out.channels);
}

bool CompiledChain::fits(std::uint32_t first, std::uint32_t end) const {
  if (end - first != length_) return false;
  const CheckedBatch& batch = *batch_;
  for (std::uint32_t job = first, model = first_; job < end; ++job, ++model) {
    if (batch.records[job].form != batch.records[model].form ||
        !(batch.links[job] == batch.links[model]))
      return false;
  }
  for (const std::uint32_t job : image_jobs_) {
    if (!have_same_steps(batch.programs[batch.program_of[first + job]],
                         batch.programs[batch.program_of[first_ + job]]))
      return false;
  }
  return true;
}

const ImageProgram& CompiledChain::program_of(std::uint32_t job, ImageProgram& translated) const {
  const Form& form = batch_->form_of(job);
  if (form.op == Op::image) return batch_->programs[batch_->program_of[job]];
  take_catalogue_program(form, batch_->records[job], translated);
  return translated;
}

/// Of two jobs that have one form.
NPPBATCH_INLINE bool CompiledChain::same_constants(std::uint32_t job, std::uint32_t other) const {
  const Record &a = batch_->records[job], &b = batch_->records[other];
  const Form& form = batch_->forms[a.form];
  if (form.op == Op::image) return batch_->program_of[job] == batch_->program_of[other];
  for (int word = 1; word < max_words; ++word) {
    if (form.word[word].role == Role::scalar && a.word[word] != b.word[word]) return false;
  }
  return true;
}

void CompiledChain::copy_constants(ConstantSource& source, std::uint32_t job) {
  ImageProgram translated;
  const ImageProgram& program = program_of(source.taken_from = job, translated);
  std::copy_n(program.constants, program.constant_count, constants_ + source.place);
}

bool CompiledChain::take_constants(std::uint32_t first) {
  bool changed = false;
  for (ConstantSource& source : constant_sources_) {
    if (same_constants(first + source.job, source.taken_from)) continue;
    copy_constants(source, first + source.job);
    changed = true;
  }
  return changed;
}

void CompiledChain::write_entry(std::uint32_t first, Slot* entry) const {
  for (std::uint32_t slot = 0; slot < slots(); ++slot)
    *entry++ = {address_of(first, slot), slots_[slot].stride};
  std::memcpy(entry, constants_, constant_count_ * sizeof(std::uint32_t));
}

ImageProgram CompiledChain::head_program(std::uint32_t first) const {
  ImageProgram program = batch_->programs[batch_->program_of[head_job(first)]];
  if (conversion_ == Conversion::widens) program.a = widened_;
  return program;
}

Head CompiledChain::head_of(std::uint32_t first, const ImageProgram& program) const {
  const std::uint32_t job = head_job(first);
  Head head{batch_->records[job], 0, 0, {}, {}, {}};
  if (head_ == Part::filter) {
    head.kernel =
        stencil::StencilKernel{program.stencil.combine, program.stencil.separable}.number();
    return head;
  }
  const auto view = [&](std::uint32_t its_job, std::uint32_t word) {
    return ViewOf{batch_->form_of(its_job), batch_->records[its_job], word};
  };
  const auto output = [&](std::uint32_t its_job) {
    return view(its_job, last_view_of(batch_->form_of(its_job)));
  };
  if (shape_job_ != head_job_) head.target = *corner_in(output(job - 1), output(job));
  if (conversion_ != Conversion::none) head.source = *corner_in(output(first), view(job, 0));
  if (conversion_ == Conversion::widens) {
    head.record.word[0] = batch_->records[first].word[0] + head.source.y * head_form_.pitch[0] +
                          std::uint64_t{head_form_.word[0].bytes} * head.source.x;
  }
  head.kernel = image::kernel_for(program, head_form_, head.record);
  return head;
}

/// Returns how many jobs that takes, which is 0 if the chain has no head.
std::uint32_t CompiledChain::add_head() {
  const Link* const links = &batch_->links[first_];
  const bool converts = links[0].member == Member::source;
  shape_job_ = converts ? 1 : 0;
  const bool fills = shape_job_ + 1 < length_ && links[shape_job_ + 1].member == Member::inset;
  head_job_ = shape_job_ + (fills ? 1 : 0);
  const ChainTraits traits = batch_->traits_of(first_ + head_job_);
  head_ = traits.part == Part::sampler || traits.part == Part::filter ? traits.part : Part::none;
  conversion_ = Conversion::none;
  if (head_ == Part::none) return 0;

  head_form_ = batch_->form_of(first_ + head_job_);
  if (converts) add_conversion();
  ImageProgram translated;
  const ImageProgram& outer = program_of(first_ + shape_job_, translated);
  if (fills) body_.fill = add_constants(shape_job_, outer);
  body_.pixels = traits.out.channels > 1;
  add_store(head_job_, shape_job_, outer.out);
  return head_job_ + 1;
}

void CompiledChain::add_conversion() {
  ImageProgram translated;
  const ImageProgram& program = program_of(first_, translated);
  conversion_ = batch_->traits_of(first_).conversion;
  if (conversion_ == Conversion::widens) {
    const Form& form = batch_->form_of(first_);
    widened_ = program.a;
    head_form_.word[0] = form.word[0];
    head_form_.pitch[0] = form.pitch[0];
    head_form_.stride[0] = form.stride[0];
    return;
  }
  model_ = model_of(program);
  add_step(Code::load_subsampled, add_slots(0, program.a));
  const std::uint8_t constants = add_constants(0, program);
  for (int i = 0; i < program.instruction_count; ++i) {
    Instruction instruction = program.instructions[i];
    instruction.constants += constants;
    add_step(Code::mix_bytes, {}, instruction);
  }
  body_.first_step = static_cast<std::uint8_t>(step_count_);
}

void CompiledChain::add_map(std::uint32_t job) {
  ImageProgram translated;
  const ImageProgram& program = program_of(first_ + job, translated);
  const PixelFormat &a = program.a, &out = program.out;
  model_ = model_of(program);
  body_.pixels = body_.pixels || std::max({a.channels, program.b.channels, out.channels}) > 1;
  // The kernel for bytes works on elements as they are, and so does a copy.
  const bool on_bytes = image::kind_of_map(program) == image::bytes_kernel;
  const bool copies = !program.floats && program.instruction_count == 0 && a.type == out.type;
  const bool swapped = add_inputs(job, program, !on_bytes && !copies);

  const std::uint8_t constants = add_constants(job, program);
  for (int i = 0; i < program.instruction_count; ++i) {
    Instruction instruction = program.instructions[i];
    instruction.constants += constants;
    const bool combines = i == 0 && program.b.exists();
    Step& step = add_step(on_bytes   ? Code::mix_bytes
                          : combines ? Code::combine
                                     : code_of(instruction),
                          out, instruction);
    if (combines) step.swaps = swapped;
  }
  if (program.floats && !on_bytes && (out.type != Type::f32 || out.finite))
    add_step(Code::encode, out);
  add_store(job, job, out);
}

/// Leaves one input in the values and any other in the operand. Returns whether that is `a`.
bool CompiledChain::add_inputs(std::uint32_t job, const ImageProgram& program, bool decodes) {
  const PixelFormat &a = program.a, &b = program.b;
  const auto is_value = [&](const PixelFormat& format) {
    return (batch_->links[first_ + job].forwarded & words_in(format)) != 0;
  };
  const auto take = [&](const PixelFormat& format) {
    const bool ready =
        !decodes || format.type == Type::f32 || (format.element_bytes == 4 && !program.floats);
    if (is_value(format)) {
      if (!ready) add_step(Code::decode, format);
      return;
    }
    Step& load = add_step(format.shares_across() ? Code::load_subsampled : Code::load,
                          add_slots(job, format));
    if (ready) load.decoding = Decoding::none;
  };
  const bool swaps = !is_value(a) && is_value(b);
  if (!a.exists()) {
    add_step(Code::clear).decoding = Decoding::none;
  } else {
    take(swaps ? b : a);
  }
  if (is_value(a) && is_value(b)) {
    add_step(Code::duplicate).decoding = Decoding::none;
  } else if (b.exists()) {
    take(swaps ? a : b);
  }
  return swaps;
}

void CompiledChain::add_reduction(std::uint32_t job) {
  const Form& form = batch_->form_of(first_ + job);
  if (body_.reduction_count == 0) body_.reduced = add_slots(job, batch_->traits_of(first_ + job).a);
  body_.needs = static_cast<std::int16_t>(body_.needs | statistics_of(form.op) |
                                          (precision_of(form) > 0 ? needs_double : 0));
  Reduction& own = body_.reductions[body_.reduction_count++];
  own = {form.op, static_cast<std::uint8_t>(slots()), 0, 0, {}, form.option, form.scale};
  for (std::uint32_t word = 1; form.word[word].role == Role::result; ++word) {
    own.types[own.results++] = form.word[word].type;
    add_slot(job, word);
  }
}

void CompiledChain::add_store(std::uint32_t job, std::uint32_t views_job,
                              const PixelFormat& format) {
  if (batch_->links[first_ + job].store == Store::needed)
    add_step(Code::store, add_slots(views_job, format));
}

/// Returns the place of the first.
std::uint8_t CompiledChain::add_constants(std::uint32_t job, const ImageProgram& program) {
  const std::uint32_t place = constant_count_;
  if (program.constant_count == 0) return 0;
  constant_count_ += ceil_div<std::uint32_t>(program.constant_count, 4) * 4;
  copy_constants(constant_sources_.emplace_back(ConstantSource{job, place, 0}), first_ + job);
  return static_cast<std::uint8_t>(place);
}

std::uint8_t CompiledChain::add_slot(std::uint32_t job, std::uint32_t word, int plane) {
  const Form& form = batch_->form_of(first_ + job);
  body_.pitch[slots()] = static_cast<std::int32_t>(form.pitch[word]);
  slots_.push_back({job, word, form.stride[word], plane * form.pitch[word]});
  return static_cast<std::uint8_t>(slots() - 1);
}

/// Returns the format with slots in place of its words.
PixelFormat CompiledChain::add_slots(std::uint32_t job, PixelFormat format) {
  const Form& form = batch_->form_of(first_ + job);
  const auto first = static_cast<std::uint8_t>(slots());
  for (int word = format.view; word < format.view + views_in(format); ++word) {
    for (int plane = 0; plane < slots_in(format) / views_in(format); ++plane)
      add_slot(job, word, plane);
    const std::uint64_t pitch = form.pitch[word], bytes = form.word[word].bytes;
    const bool plain = shape_bits(form, word) == 0 && !format.shares_across() && pitch % bytes == 0;
    const bool alike = gapless_width_ == any_width || gapless_width_ == pitch / bytes;
    gapless_width_ = plain && alike ? pitch / bytes : 0;
  }
  format.view = first;
  if (format.packing == Packing::stacked) format.packing = Packing::planes;
  return format;
}

Step& CompiledChain::add_step(Code code, const PixelFormat& format, Instruction instruction) {
  Step& step = body_.steps[step_count_++] = model_;
  step.code = code;
  step.instruction = instruction;
  step.format = format;
  return step;
}

}  // namespace nppbatch::detail::kernels::chain
