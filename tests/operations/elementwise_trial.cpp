#include "tests/operations/elementwise_trial.hpp"

#include <algorithm>
#include <sstream>

namespace nppbatch::test {
namespace {

using Mapping = ElementwiseTrial::Mapping;

bool is_cut(const Mapping& mapping, const Grid& grid) {
  return mapping.shapes.on_device() && grid.shape.count == 1;
}

Mapping one_item(Mapping mapping, std::size_t item, const Window& window) {
  const Window corner{0, 0, window.width, window.height};
  for (Grid* grid : {&mapping.a, &mapping.b, &mapping.out})
    *grid = grid->part(item, is_cut(mapping, *grid) ? window : corner);
  for (Grid& own : mapping.own) own = own.part(item, own.whole());
  return mapping;
}

bool overlap(const Window& a, const Window& b) {
  return std::max(a.x, b.x) < std::min(a.x + a.width, b.x + b.width) &&
         std::max(a.y, b.y) < std::min(a.y + a.height, b.y + b.height);
}

/// What the comment of elementwise.hpp makes of a job's items.
Items items_of(const Mapping& mapping, const Memory& memory) {
  Items items;
  if (!mapping.shapes.on_device()) {
    items.windows.assign(mapping.out.shape.count, mapping.out.whole());
    return items;
  }
  Shape whole, room{SIZE_MAX, SIZE_MAX};
  for (const Grid& grid : {mapping.a, mapping.b, mapping.out}) {
    if (grid) (is_cut(mapping, grid) ? whole : room) = grid.shape;
  }
  items = items_of(mapping.shapes, whole, memory);
  for (std::size_t i = 0; i < items.windows.size(); ++i) {
    if (items.windows[i].width > room.width || items.windows[i].height > room.height)
      items.make_bad(i);
  }
  if (!is_cut(mapping, mapping.out)) return items;
  const std::vector<Window> given = items.windows;
  for (std::size_t i = 1; i < given.size(); ++i) {
    const auto meets = [&](const Window& earlier) { return overlap(earlier, given[i]); };
    if (mapping.shapes.source == ShapeSource::segments
            ? items.is_bad(i - 1)
            : std::any_of(given.data(), given.data() + i, meets))
      items.make_bad(i);
  }
  return items;
}

std::string describe(const Mapping& mapping, const Element& element) {
  std::ostringstream text;
  text << name_of(mapping.values) << ' ' << mapping.out.channels << "-channel out "
       << text_of(mapping.shapes) << text_of(mapping.out)
       << (mapping.job_per_item ? " item by item" : "");
  if (mapping.a)
    text << ", a " << text_of(mapping.a) << " = " << text_of(element.a, mapping.a.type);
  if (mapping.b)
    text << ", b " << text_of(mapping.b) << " = " << text_of(element.b, mapping.b.type);
  const std::vector<Type> types = scalar_types(element.key);
  for (std::size_t i = 0; i < types.size(); ++i) {
    text << (mapping.own[i] ? ", own scalar " : ", scalar ")
         << text_of(element.arguments.scalars[i], types[i]);
  }
  if (element.key.op == Op::convert) {
    text << ", rounding " << static_cast<int>(mapping.arguments.rounding) << ", scale "
         << mapping.arguments.scale;
  }
  return text.str();
}

}  // namespace

const std::vector<Key>& elementwise_keys() {
  static const std::vector<Key> keys = [] {
    std::vector<Key> plain;
    for (const Key& key : keys_where(has_elementwise_reference)) {
      if (key.variant == Variant::plain) plain.push_back(key);
    }
    return plain;
  }();
  return keys;
}

std::vector<ElementwiseTrial::InPlace> ElementwiseTrial::in_place_forms() const {
  std::vector<InPlace> forms{InPlace::no};
  if (inputs_of(key_) >= 1 && key_.a == key_.out) forms.push_back(InPlace::over_a);
  if (inputs_of(key_) == 2 && key_.b == key_.out) forms.push_back(InPlace::over_b);
  return forms;
}

Grid ElementwiseTrial::filled(Type type, const Shape& shape, const Layout& layout,
                              std::size_t channels, Values values) {
  const Grid grid = before_.place(type, shape, layout, channels);
  before_.write(grid, values, random_);
  return grid;
}

Mapping& ElementwiseTrial::add(const Shape& shape, Values values, const Layout& a, const Layout& b,
                               const Layout& out, std::size_t channels, InPlace in_place) {
  Mapping mapping{{}, {}, {}, values, choices_[random_.below(choices_.size())]};
  if (inputs_of(key_) >= 1) mapping.a = filled(key_.a, shape, a, channels, values);
  if (inputs_of(key_) == 2) mapping.b = filled(key_.b, shape, b, channels, values);
  if (in_place != InPlace::no) {
    mapping.out = in_place == InPlace::over_a ? mapping.a : mapping.b;
  } else if (accumulates(key_.op)) {
    mapping.out = filled(key_.out, shape, out, channels, values);
  } else {
    mapping.out = before_.place(key_.out, shape, out, channels);
  }
  return mappings_.emplace_back(mapping);
}

Mapping& ElementwiseTrial::add(const Shape& shape, Values values, std::size_t channels,
                               InPlace in_place) {
  const Layout a = any_layout();
  if (random_.one_in(2)) return add(shape, values, a, a, a, channels, in_place);
  const Layout b = any_layout();
  return add(shape, values, a, b, any_layout(), channels, in_place);
}

Mapping& ElementwiseTrial::add(const ShapeArrays& shapes, const Shape& whole, std::size_t channels,
                               InPlace in_place, int uncut, const Shape& room) {
  Mapping& mapping = add(whole, Values::plain, channels, in_place);
  mapping.shapes = shapes;
  if (shapes.reporting) mapping.report = before_.allocate(sizeof(ShapeReport));
  for (Grid* grid : {&mapping.a, &mapping.b, &mapping.out}) {
    if (*grid && uncut % 2 == 1) {
      *grid = filled(grid->type, {room.width, room.height, shapes.capacity, whole.image},
                     any_layout(), channels, Values::plain);
    }
    uncut /= 2;
  }
  return mapping;
}

void ElementwiseTrial::give_own_values(Mapping& mapping, int which) {
  const std::vector<Type> types = scalar_types(key_);
  const std::size_t items =
      mapping.shapes.on_device() ? mapping.shapes.capacity : mapping.out.shape.count;
  mapping.arguments = choices_.front();
  for (std::size_t i = 0; i < types.size(); ++i) {
    if ((which >> i & 1) == 0) continue;
    // Bounds stay in order, and levels positive.
    mapping.own[i] = values_for_items(types[i], items, mapping.out.channels, [&] {
      return mapping.arguments.scalars[i] + Number(random_.between(4, 25));
    });
  }
}

Job ElementwiseTrial::job_of(const Mapping& mapping) {
  using detail::jobs::Argument;
  std::vector<Argument> arguments;
  for (const Grid& view : {mapping.a, mapping.b, mapping.out}) {
    if (!view) continue;
    arguments.push_back(Argument::view(
        view.type,
        is_cut(mapping, view) ? operand(view, mapping.shapes, mapping.report) : operand(view)));
  }
  const std::vector<Type> types = scalar_types(key_);
  for (std::size_t i = 0; i < types.size(); ++i)
    arguments.push_back(scalar(types[i], mapping.arguments.scalars[i], mapping.own[i], 0));
  return make_job(key_.op, arguments,
                  {static_cast<int>(mapping.arguments.rounding), {mapping.arguments.scale}});
}

void ElementwiseTrial::check() {
  upload();
  Batch batch;
  record(batch);
  rig_.runtime.run(batch, rig_.target.strategy);
  verify();
}

void ElementwiseTrial::record(Batch& batch) {
  for (const Mapping& mapping : mappings_) {
    if (!mapping.job_per_item) {
      batch.add(job_of(mapping));
      continue;
    }
    for (std::size_t i = 0; i < mapping.out.shape.count; ++i)
      batch.add(job_of(one_item(mapping, i, mapping.out.whole())));
  }
}

void ElementwiseTrial::verify() {
  download();
  for (const Mapping& mapping : mappings_) {
    const Items items = items_of(mapping, before_);
    for (std::size_t i = 0; i < items.windows.size(); ++i) verify(mapping, i, items.windows[i]);
    if (mapping.shapes.reporting)
      expect_report(mapping.report, items.report, text_of(mapping.shapes) + text_of(mapping.out));
  }
  expect_rest_untouched();
}

void ElementwiseTrial::verify(const Mapping& whole, std::size_t item, const Window& window) {
  const Mapping one = one_item(whole, item, window);
  const ElementReference reference = reference_of(key_.op);
  const bool npp_accuracy = rig_.target.runs_npp();
  for (std::size_t channel = 0; channel < one.out.channels; ++channel) {
    Arguments arguments = one.arguments;
    for (std::size_t i = 0; i < one.own.size(); ++i) {
      if (const Grid& own = one.own[i])
        arguments.scalars[i] = load(own.type, before_.at(own.at(0, channel, 0)));
    }
    for (std::size_t y = 0; y < window.height; ++y) {
      for (std::size_t x = 0; x < window.width; ++x) {
        const auto held = [&](const Grid& grid) {
          return grid ? load(grid.type, before_.at(grid.at(0, x, y, channel))) : Number();
        };
        const Number old = accumulates(key_.op) ? held(one.out) : Number();
        const Element element{key_, arguments, held(one.a), held(one.b), old, npp_accuracy};
        const Expected expected = reference(element);
        const Number got = take(key_.out, one.out.at(0, x, y, channel));
        if (expected.admits(key_.out, got)) continue;
        rig_.report.add(key_, [&] {
          std::ostringstream text;
          text << describe(whole, element) << ", item " << item << " at " << x << ", " << y
               << " channel " << channel << ": expected " << text_of(expected.value, key_.out)
               << ", got " << text_of(got, key_.out);
          return text.str();
        });
      }
    }
  }
}

}  // namespace nppbatch::test
