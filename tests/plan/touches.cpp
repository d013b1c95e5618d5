#include "tests/plan/touches.hpp"

#include <nppbatch/detail/device/items.hpp>

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;

void add_region(std::vector<Touch>& touches, const Region& region, bool write) {
  if (is_empty(region)) return;
  for_each_piece(ascending(region), [&](const Range& range) { touches.push_back({range, write}); });
}

void add_item(std::vector<Touch>& touches, const Form& form, const Record& record,
              std::uint64_t item) {
  for (int i = 0; i < max_words; ++i) {
    const Word& word = form.word[i];
    if (word.role == Role::unused || word.role == Role::scalar) return;
    Region region{record.word[i] + item * form.stride[i], word.bytes, 1, 0, 1, 0};
    if (is_view(word.role)) {
      const ViewShape shape = shape_of_view(form, record, i);
      region = {region.base, shape.width * word.bytes, shape.height, form.pitch[i], 1, 0};
    }
    add_region(touches, region, word.role >= Role::output && word.role <= Role::result);
  }
}

void add_first_bytes(std::vector<Touch>& touches, std::initializer_list<const void*> pointers,
                     bool write) {
  for (const void* pointer : pointers) {
    if (pointer != nullptr) touches.push_back(touch_of(pointer, 1, write));
  }
}

/// Of the views that a step of a chain loads or stores. Those that do not have the chain's shape
/// count as their first bytes.
void add_step(std::vector<Touch>& touches, const chain::Step& step, const chain::Span& span,
              const chain::Body& body, const chain::Slot* slots) {
  const PixelFormat& format = step.format;
  const bool whole = step.code != chain::Code::load_subsampled;
  const std::uint64_t rows = span.pixels() / span.row_width;
  const std::uint64_t pixel =
      format.element_bytes *
      (format.packing == kernels::Packing::interleaved ? format.channels : 1);
  for (int slot = format.view; slot < format.view + views_in(format); ++slot) {
    add_region(touches,
               {slots[slot].address, whole ? span.row_width * pixel : 1, whole ? rows : 1,
                static_cast<std::uint64_t>(body.pitch[slot]), span.items, slots[slot].stride},
               step.code == chain::Code::store);
  }
}

}  // namespace

std::vector<Touch> touches_of(const Launch& launch) {
  std::vector<Touch> touches;
  add_first_bytes(touches,
                  {launch.spans, launch.records, launch.forms, launch.found_grid, launch.items},
                  false);
  add_first_bytes(touches, {launch.partials, launch.tickets}, true);
  if (launch.found_grid != nullptr) {
    for (std::uint64_t item = 0; item < launch.form.count; ++item) {
      add_item(touches, launch.form, launch.record, item);
    }
    return touches;
  }

  const Span* spans = launch.spans != nullptr ? launch.spans : &launch.span;
  for (const Span* span = spans; span != spans + launch.grid.spans; ++span) {
    for (std::uint32_t unit = 0; unit < span->count; ++unit) {
      const ItemId id = id_of(launch, *span, unit);
      const Item item = item_of(launch, id);
      const bool pass = item.form.op == Op::shared_pass;
      const auto first =
          static_cast<std::uint32_t>(pass ? item.record.word[first_member_word] : id.record);
      for (std::uint32_t i = 0; i < (pass ? item.record.word[member_count_word] : 1); ++i) {
        const Item member = item_of(launch, {first + i, id.index});
        add_item(touches, member.form, member.record, 0);
      }
    }
  }
  return touches;
}

std::vector<Touch> touches_of(const kernels::image::ImageLaunch& launch) {
  std::vector<Touch> touches;
  add_first_bytes(touches,
                  {launch.spans, launch.records, launch.forms, launch.programs, launch.lanczos},
                  false);
  for (std::uint32_t job = 0; job < launch.jobs; ++job) {
    const Record& record = launch.jobs == 1 ? launch.record : launch.records[job];
    const Form& form = launch.jobs == 1 ? launch.form : launch.forms[record.form];
    for (std::uint64_t item = 0; item < form.count; ++item) add_item(touches, form, record, item);
  }
  return touches;
}

/// Taps, shared chroma and images with unused channels count as their first bytes.
std::vector<Touch> touches_of(const kernels::image::LoneLaunch& launch) {
  const kernels::image::Work& work = launch.work;
  const kernels::ImageProgram& program = work.program;
  std::vector<Touch> touches;
  const auto add = [&](const PixelFormat& format, const std::int32_t(&size)[2], bool whole) {
    const auto channels_if = [&](kernels::Packing packing) {
      return std::uint64_t{format.packing == packing ? format.channels : 1U};
    };
    const std::uint64_t row = channels_if(kernels::Packing::interleaved) * format.element_bytes *
                              size[0],
                        rows = channels_if(kernels::Packing::stacked) * size[1];
    whole = whole && !format.shares_across() && format.used + 1U == 1U << format.channels;
    for (int view = format.view; view < format.view + views_in(format); ++view) {
      const kernels::image::Plane plane = work.planes[view];
      add_region(touches,
                 {plane.address, whole ? row : 1, whole ? rows : 1,
                  static_cast<std::uint64_t>(plane.pitch), 1, 0},
                 &format == &program.out);
    }
  };
  add(program.a, work.source_size, true);
  add(program.b, work.size, program.stencil.size[0] == 0);
  add(program.mask, work.size, true);
  add(program.out, work.size, true);
  return touches;
}

std::vector<Touch> touches_of(const chain::ChainLaunch& launch) {
  std::vector<Touch> touches;
  add_first_bytes(touches,
                  {launch.spans, launch.bodies, launch.entries, launch.heads, launch.forms}, false);
  add_first_bytes(touches, {launch.partials, launch.tickets}, true);
  for (const chain::Span& span : Slice<const chain::Span>(launch.spans, launch.span_count)) {
    const chain::Body& body = launch.bodies[span.body];
    const chain::Slot* const slots = launch.entries + span.entry;
    for (const chain::Step* step = body.steps; step->code != chain::Code::end; ++step) {
      if (step->code == chain::Code::load || step->code == chain::Code::load_subsampled ||
          step->code == chain::Code::store)
        add_step(touches, *step, span, body, slots);
    }
    for (const chain::Reduction& own :
         Slice<const chain::Reduction>(body.reductions, body.reduction_count)) {
      for (int i = 0; i < own.results; ++i) {
        const chain::Slot& slot = slots[own.slot + i];
        add_region(touches,
                   {slot.address, facts_of(own.types[i]).bytes, 1, 0, span.items, slot.stride},
                   true);
      }
    }
    if (launch.heads == nullptr || body.first_step != 0) continue;
    Form sources = launch.forms[span.body];  // The steps store its output.
    sources.word[last_view_of(sources)].role = Role::unused;
    for (std::uint64_t item = 0; item < span.items; ++item)
      add_item(touches, sources, launch.heads[span.head].record, item);
  }
  return touches;
}

std::vector<Touch> touches_of(const accumulate::AccumulateLaunch& launch) {
  std::vector<Touch> touches;
  add_first_bytes(touches, {launch.accumulations, launch.terms}, false);
  for (const auto& own :
       Slice<const accumulate::Accumulation>(launch.accumulations, launch.count)) {
    const auto add = [&](std::uint64_t address, accumulate::Accumulation::Steps steps, bool write) {
      add_region(touches,
                 {address, std::uint64_t{own.width} * facts_of(own.type).bytes, own.height,
                  steps.pitch, 1, 0},
                 write);
    };
    add(own.address, own.updated, true);
    for (std::uint32_t term = own.first_term; term < own.first_term + own.terms; ++term) {
      add(launch.terms[term].word[0], own.inputs[0], false);
      if (own.op == Op::add_product) add(launch.terms[term].word[1], own.inputs[1], false);
    }
  }
  return touches;
}

std::vector<Touch> touches_of(const detail::labels::LabelLaunch& launch) {
  std::vector<Touch> touches;
  add_first_bytes(touches, {launch.states, launch.counters, launch.pieces, launch.piece_counts},
                  true);
  for (std::uint64_t item = 0; item < launch.form.count; ++item)
    add_item(touches, launch.form, launch.record, item);
  return touches;
}

std::vector<Touch> touches_of(const SortItems& sort) {
  std::vector<Touch> touches;
  add_first_bytes(touches, {sort.form.shapes.starts, sort.form.shapes.count}, false);
  add_first_bytes(touches, {sort.counters, sort.overlaps, sort.items, sort.spans, sort.grid}, true);
  return touches;
}

std::vector<Touch> touches_of(const Form& form, const Record& record, std::uint64_t item) {
  std::vector<Touch> touches;
  add_item(touches, form, record, item);
  return touches;
}

std::vector<Touch> touches_of(Slice<const OpaqueAccess> accesses) {
  std::vector<Touch> touches;
  for (const OpaqueAccess& access : accesses) add_region(touches, access.region, access.writes());
  return touches;
}

}  // namespace nppbatch::test
