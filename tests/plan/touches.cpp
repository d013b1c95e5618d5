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

std::vector<Touch> touches_of(const SortItems& sort) {
  std::vector<Touch> touches;
  add_first_bytes(touches, {sort.form.shapes.starts, sort.form.shapes.count}, false);
  add_first_bytes(touches, {sort.counters, sort.items, sort.spans, sort.grid}, true);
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
