#include "bench/family_cases.hpp"

#include <cstddef>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>
#include <nppbatch/plan.hpp>
#include <nppbatch/runtime.hpp>

#include "bench/image_cases.hpp"

namespace nppbatch::bench {
namespace {

using detail::Key;
using detail::Op;
using detail::Variant;
using Form = Items::Form;

constexpr Items images{"image", item_width, item_height};
constexpr Items signals{"signal", item_width* item_height, 1};

/// Twice the fewest that make an accumulation.
constexpr std::size_t terms = 16;

/// `next` reads what `first` writes, which becomes a temporary.
CatalogueCase chained(const CatalogueCase& first, const CatalogueCase& next) {
  CatalogueCase both = first;
  const std::size_t link = first.arrays.size() - 1, stride = first.arrays[link].stride;
  both.arrays[link] = {Role::unused, first.arrays[link].type, 0, stride};
  both.arrays.insert(both.arrays.end(), next.arrays.begin() + 1, next.arrays.end());
  both.record = [=](Batch& batch, const Addresses& addresses, std::size_t count) {
    batch.temporary(addresses[link], count * stride);
    first.record(batch, addresses, count);
    next.record(batch, {addresses.begin() + static_cast<std::ptrdiff_t>(link), addresses.end()},
                count);
  };
  return both;
}

/// Each item takes `terms` jobs, which update its output. If `term` only writes that, it is also
/// the first input.
CatalogueCase accumulated(const CatalogueCase& term) {
  CatalogueCase all = term;
  const bool in_place = term.arrays.back().role == Role::output;
  if (in_place) all.arrays.erase(all.arrays.begin());
  for (Array& array : all.arrays) {
    if (array.is_written()) {
      array.role = Role::update;
    } else {
      array.item_bytes *= terms;
      array.stride *= terms;
    }
  }
  all.record = [=](Batch& batch, Addresses addresses, std::size_t count) {
    if (in_place) addresses.insert(addresses.begin(), addresses.back());
    for (std::size_t job = 0; job < count * terms; ++job) {
      Addresses own = addresses;
      for (std::size_t i = 0; i < own.size(); ++i) {
        const bool updated = addresses[i] == addresses.back();
        own[i] += (updated ? job / terms : job) * term.arrays[i].stride;
      }
      term.record(batch, own, 1);
    }
  };
  return all;
}

/// Keeps the candidates that the library takes, so that no list here has to say which those are.
class Collector {
 public:
  /// With `launch`, the jobs must also become one launch of that name, unless only their size keeps
  /// them apart. Tells whether it was kept.
  bool offer(const std::string& prefix, CatalogueCase entry, const std::string& launch = "") {
    try {
      const Plan plan = cpu_.plan(entry.without_memory(2));
      const std::string explanation = launch.empty() ? "" : plan.explain();
      const auto says = [&](const std::string& text) {
        return explanation.find(text) != std::string::npos;
      };
      if (!launch.empty() && !(plan.summary().launches == 1 && says("1 launch: " + launch)) &&
          !says("is quicker apart"))
        return false;
    } catch (const InvalidArgument&) {
      return false;
    }
    entry.name.insert(0, prefix);
    cases.push_back(std::move(entry));
    return true;
  }

  Cases cases;

 private:
  Runtime cpu_{Backend::cpu};
};

void add_images(Collector& all) {
  for (const ImageCase& entry : image_cases()) {
    if (all.offer("", entry.alone) && entry.next && entry.alone.arrays.back().role == Role::output)
      all.offer("chain_of_images/", chained(entry.alone, *entry.next), "chain");
  }
}

void add_gathered(const Key& key, Collector& all) {
  const detail::Operands& operands = schema_of(key.op).operands;
  const auto offer = [&](const Items& items) {
    all.offer(operands.pointwise() ? "gathered_map/" : "gathered_reduction/", case_of(key, items));
  };
  // One form reaches each kernel. The others differ only in how they load, so floats stand for
  // all types.
  const bool floats = key.a == Type::f32;
  if (operands.pointwise()) {
    offer({"segments", signals.width, 1, 1, Form::segments});
    if (floats && operands.count_of(Role::scalar) != 0)
      offer({"per_channel", item_width, item_height, 3, Form::per_item});
    return;
  }
  const bool only_signals = operands.has(detail::takes_only_signals);
  if (!only_signals) offer({"2_channels", item_width, item_height, 2});
  if (floats || only_signals) offer({"columns", item_width, 2 * item_height, 1, Form::columns});
  if (floats) offer({"finite", signals.width, 1, 1, Form::finite});
}

void add_chains(const Key& key, Collector& all) {
  const CatalogueCase first = case_of(key, images);
  if (first.arrays.size() > 1 && first.arrays.back().role == Role::output) {
    const auto then = [&](Op op) {
      return chained(first, case_of({op, key.out, key.out, key.out, Variant::plain}, images));
    };
    all.offer("chain_to_copy/", then(Op::copy), "chain");
    all.offer("chain_to_sum/", then(Op::sum), "chain");
  }
  const bool updates = first.arrays.back().role == Role::update;
  if (updates || (first.arrays.size() == 3 && key.a == key.out))
    all.offer("accumulation/", accumulated(case_of(key, signals)), "accumulation");
}

}  // namespace

Cases family_cases() {
  Collector all;
  add_images(all);
  for (const Key& key : keys_of(Variant::plain)) {
    const detail::Schema& row = schema_of(key.op);
    if (row.operands.has(detail::takes_labels))
      all.offer("labels/", case_of(key, {"cells", item_width, item_height, 1, Form::labels}));
    if (row.family == detail::Family::select) {
      // A length for each way to search.
      for (const Items& items : {Items{"short", 1000, 1}, images, Items{"long", 131'072, 1}})
        all.offer("", case_of(key, items));
    } else if (gathers(key) && key.op != Op::count) {
      add_gathered(key, all);
    }
    if (row.operands.pointwise()) add_chains(key, all);
  }
  return std::move(all.cases);
}

}  // namespace nppbatch::bench
