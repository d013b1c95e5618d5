#include "tests/operations/elementwise_trial.hpp"

#include <sstream>

#include "runtime/jobs/make_job.hpp"

namespace nppbatch::test {
namespace {

using Mapping = ElementwiseTrial::Mapping;

Mapping one_item(Mapping mapping, std::size_t item) {
  const Window whole = mapping.out.whole();
  for (Grid* grid : {&mapping.a, &mapping.b, &mapping.out}) *grid = grid->part(item, whole);
  return mapping;
}

std::string describe(const Mapping& mapping, const Element& element) {
  std::ostringstream text;
  text << name_of(mapping.values) << ' ' << mapping.out.channels << "-channel out "
       << text_of(mapping.out) << (mapping.job_per_item ? " item by item" : "");
  if (mapping.a)
    text << ", a " << text_of(mapping.a) << " = " << text_of(element.a, mapping.a.type);
  if (mapping.b)
    text << ", b " << text_of(mapping.b) << " = " << text_of(element.b, mapping.b.type);
  const std::vector<Type> types = scalar_types(element.key);
  for (std::size_t i = 0; i < types.size(); ++i) {
    text << ", scalar " << text_of(mapping.arguments.scalars[i], types[i]);
  }
  if (element.key.op == Op::convert) {
    text << ", rounding " << static_cast<int>(mapping.arguments.rounding) << ", scale "
         << mapping.arguments.scale;
  }
  return text.str();
}

}  // namespace

const std::vector<Key>& elementwise_keys() {
  static const std::vector<Key> keys = keys_where(has_elementwise_reference);
  return keys;
}

std::vector<ElementwiseTrial::InPlace> ElementwiseTrial::in_place_forms() const {
  std::vector<InPlace> forms{InPlace::no};
  if (inputs_of(key_) >= 1 && key_.a == key_.out) forms.push_back(InPlace::over_a);
  if (inputs_of(key_) == 2 && key_.b == key_.out) forms.push_back(InPlace::over_b);
  return forms;
}

Mapping& ElementwiseTrial::add(const Shape& shape, Values values, const Layout& a, const Layout& b,
                               const Layout& out, std::size_t channels, InPlace in_place) {
  const auto filled = [&](Type type, const Layout& layout) {
    const Grid grid = before_.place(type, shape, layout, channels);
    before_.write(grid, values, random_);
    return grid;
  };
  Mapping mapping{{}, {}, {}, values, choices_[random_.below(choices_.size())]};
  if (inputs_of(key_) >= 1) mapping.a = filled(key_.a, a);
  if (inputs_of(key_) == 2) mapping.b = filled(key_.b, b);
  if (in_place != InPlace::no) {
    mapping.out = in_place == InPlace::over_a ? mapping.a : mapping.b;
  } else if (accumulates(key_.op)) {
    mapping.out = filled(key_.out, out);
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

Job ElementwiseTrial::job_of(const Mapping& mapping) {
  using detail::jobs::Argument;
  std::vector<Argument> arguments;
  for (const Grid& view : {mapping.a, mapping.b, mapping.out}) {
    if (view) arguments.push_back(Argument::view(view.type, operand(view)));
  }
  const std::vector<Type> types = scalar_types(key_);
  for (std::size_t i = 0; i < types.size(); ++i) {
    std::uint8_t bytes[sizeof(Number)];
    store(types[i], mapping.arguments.scalars[i], bytes);
    arguments.push_back(Argument::scalar(types[i], bytes));
  }
  return make_job(key_.op, arguments,
                  {static_cast<int>(mapping.arguments.rounding), {mapping.arguments.scale}});
}

void ElementwiseTrial::check() {
  upload();
  Batch batch;
  for (const Mapping& mapping : mappings_) {
    if (!mapping.job_per_item) {
      batch.add(job_of(mapping));
      continue;
    }
    for (std::size_t i = 0; i < mapping.out.shape.count; ++i)
      batch.add(job_of(one_item(mapping, i)));
  }
  rig_.runtime.run(batch, rig_.target.strategy);
  download();
  for (const Mapping& mapping : mappings_) {
    for (std::size_t i = 0; i < mapping.out.shape.count; ++i) verify(mapping, i);
  }
  expect_rest_untouched();
}

void ElementwiseTrial::verify(const Mapping& whole, std::size_t item) {
  const Mapping one = one_item(whole, item);
  const ElementReference reference = reference_of(key_.op);
  const bool npp_accuracy = rig_.target.runs_npp();
  const auto address = [](const Grid& grid, std::size_t i, std::size_t y) {
    return grid.at(0, 0, y) + i * bytes_of(grid.type);
  };
  for (std::size_t y = 0; y < one.out.shape.height; ++y) {
    for (std::size_t i = 0; i < one.out.shape.width * one.out.channels; ++i) {
      const auto held = [&](const Grid& grid) {
        return grid ? load(grid.type, before_.at(address(grid, i, y))) : Number();
      };
      const Number old = accumulates(key_.op) ? held(one.out) : Number();
      const Element element{key_, one.arguments, held(one.a), held(one.b), old, npp_accuracy};
      const Expected expected = reference(element);
      const Number got = take(key_.out, address(one.out, i, y));
      if (expected.admits(key_.out, got)) continue;
      rig_.report.add(key_, [&] {
        std::ostringstream text;
        text << describe(whole, element) << ", item " << item << " row " << y << " element " << i
             << ": expected " << text_of(expected.value, key_.out) << ", got "
             << text_of(got, key_.out);
        return text.str();
      });
    }
  }
}

}  // namespace nppbatch::test
