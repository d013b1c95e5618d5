#include "tests/operations/reduction_trial.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include <nppbatch/shapes.hpp>
#include "runtime/jobs/make_job.hpp"

namespace nppbatch::test {
namespace {

using detail::ShapeSource;

bool on_device(const Inputs& inputs) { return inputs.shapes.source != ShapeSource::host; }

std::size_t capacity_of(const Inputs& inputs) {
  if (on_device(inputs)) return inputs.shapes.capacity;
  return inputs.b && inputs.a.shape.count == 1 ? inputs.b.shape.count : inputs.a.shape.count;
}

/// The items of a view, as its documentation reads the shape arrays.
struct Items {
  std::vector<Window> windows;
  ShapeReport report{0, -1};

  void blame(std::size_t first, Real count) {
    if (report.bad == 0) report.first = static_cast<std::int64_t>(first);
    report.bad += static_cast<std::int64_t>(count);
  }

  void add(const Shape& whole, Real x, Real y, Real width, Real height) {
    if (std::min({x, y, width, height}) < 0 || x + width > whole.width ||
        y + height > whole.height) {
      blame(windows.size(), 1);
      windows.push_back({0, 0, 0, 1});
      return;
    }
    const auto size = [](Real value) { return static_cast<std::size_t>(value); };
    windows.push_back({size(x), size(y), size(width), size(height)});
  }
};

Items items_of(const Inputs& inputs, const Memory& memory) {
  Items items;
  const ShapeArrays& shapes = inputs.shapes;
  if (!on_device(inputs)) {
    items.windows.assign(capacity_of(inputs), inputs.a.whole());
    return items;
  }
  const std::vector<Number> starts = memory.read(shapes.starts);
  const std::vector<Number> lengths = memory.read(shapes.lengths);
  const Real count = shapes.count ? memory.read(shapes.count)[0].real() : shapes.capacity;
  const auto start = [&](std::size_t i) { return starts[i].real(); };
  for (std::size_t i = 0; i < shapes.capacity && i < count; ++i) {
    if (shapes.source == ShapeSource::regions) {
      items.add(inputs.a.shape, start(4 * i), start(4 * i + 1), start(4 * i + 2), start(4 * i + 3));
    } else if (shapes.source == ShapeSource::segments) {
      items.add(inputs.a.shape, start(i), 0, start(i + 1) - start(i), 1);
    } else {
      items.add(inputs.a.shape, start(i), 0, shapes.lengths ? lengths[i].real() : shapes.length, 1);
    }
  }
  if (count < 0) items.blame(0, 1);
  if (count > shapes.capacity) items.blame(shapes.capacity, count - shapes.capacity);
  return items;
}

Inputs one_item(const Inputs& all, std::size_t item, const Window& window) {
  return {all.a.part(item, window),
          all.b.part(item, window),
          all.mask.part(item, window),
          all.values,
          {}};
}

Samples samples_of(const Inputs& inputs, std::size_t channel, const Memory& memory) {
  Samples samples{
      memory.read(inputs.a, channel), memory.read(inputs.b, channel), {}, inputs.a.shape.width};
  if (!inputs.mask) return samples;
  const std::vector<Number> mask = memory.read(inputs.mask);
  for (std::size_t i = 0; i < mask.size(); ++i) {
    if (mask[i].real() == 0) continue;
    samples.a[samples.positions.size()] = samples.a[i];
    if (inputs.b) samples.b[samples.positions.size()] = samples.b[i];
    samples.positions.push_back(i);
  }
  samples.a.resize(samples.positions.size());
  if (inputs.b) samples.b.resize(samples.positions.size());
  return samples;
}

std::string text_of(const Inputs& inputs) {
  constexpr const char* sources[] = {"", "segments of ", "windows of ", "regions of "};
  std::string text = sources[static_cast<int>(inputs.shapes.source)] + text_of(inputs.a);
  if (inputs.b) text += ", b " + text_of(inputs.b);
  if (inputs.mask) text += ", mask " + text_of(inputs.mask);
  return text;
}

const char* text_of(Spelling spelling) {
  constexpr const char* names[] = {"one job", "jobs in order", "shuffled jobs", "jobs alone"};
  return names[static_cast<int>(spelling)];
}

}  // namespace

const std::vector<Key>& reduction_keys() {
  static const std::vector<Key> keys = keys_where(has_reduction_reference);
  return keys;
}

std::vector<Key> reduction_keys(const std::function<bool(const Key&)>& wanted) {
  std::vector<Key> keys;
  for (const Key& key : reduction_keys()) {
    if (wanted(key)) keys.push_back(key);
  }
  return keys;
}

std::vector<Key> image_keys() {
  return reduction_keys([](const Key& key) { return key.op != Op::zero_crossings; });
}

void ReductionTrial::write_mask(const Grid& mask, Mask selection) {
  std::vector<Number> bytes(mask.shape.width * mask.shape.height);
  for (std::size_t item = 0; item < mask.shape.count; ++item) {
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      bool on = selection != Mask::none && random_.one_in(2);
      if (selection == Mask::even_and_some_odd) on = on || i % 2 == 0;
      if (selection == Mask::last_only) on = i + 1 == bytes.size();
      bytes[i] = on ? random_.pick({1, 2, 128, 255}) : 0;
    }
    before_.write(mask, item, 0, bytes);
  }
}

Inputs ReductionTrial::inputs(const Shape& shape, Values values, const Layout& a, const Layout& b,
                              const Layout& mask, Mask selection) {
  Inputs inputs;
  inputs.values = values;
  inputs.a = before_.place(key_.a, shape, a, channels_of(key_));
  before_.write(inputs.a, values, random_);
  if (inputs_of(key_) == 2) {
    inputs.b = before_.place(key_.b, shape, b);
    before_.write(inputs.b, values, random_);
  }
  if (key_.variant == Variant::masked) {
    inputs.mask = before_.place(Type::u8, shape, mask);
    write_mask(inputs.mask, selection);
  }
  return inputs;
}

Inputs ReductionTrial::inputs(const Shape& shape, Values values, Mask selection) {
  const Layout a = any_layout();
  const Layout b = random_.one_in(2) ? a : any_layout();
  const Layout mask = any_layout(random_.pick({Spacing::padded, Spacing::single}));
  return inputs(shape, values, a, b, mask, selection);
}

Settings ReductionTrial::any_settings(const Key& key, bool image) {
  const std::vector<Settings> all = every_settings(key, image);
  while (true) {
    const Settings& settings = all[random_.below(all.size())];
    const Type number = component_of(settings.number);
    const bool is_count = settings.upper != 0;
    const bool narrow = !is_count && (number == Type::s16 || number == Type::s32);
    if (!narrow && settings.scale == 0 && settings.bins < 1000) return settings;
  }
}

std::size_t ReductionTrial::add(const Key& key, const Inputs& inputs, const Settings& settings,
                                Spelling spelling) {
  Reduction reduction{key, inputs, settings, spelling, {}, {}, {}};
  const Shape shape{channels_of(key) * settings.bins, 1, capacity_of(inputs)};
  for (Type type : output_types(key, settings)) {
    const std::size_t entry = shape.width * bytes_of(type);
    const Address address =
        before_.allocate(entry * shape.count, random_.below(4) * alignment_of(type));
    reduction.outputs.push_back({type, address, shape, 1, 0, entry});
  }
  if (inputs.shapes.reporting) reduction.report = before_.allocate(sizeof(ShapeReport));
  reductions_.push_back(reduction);
  return reductions_.size() - 1;
}

std::size_t ReductionTrial::add(const Inputs& inputs, Spelling spelling) {
  return add(key_, inputs, any_settings(key_, inputs.a.shape.image), spelling);
}

void ReductionTrial::add_twin(std::size_t original, Spelling spelling) {
  Reduction model = reductions_[original];
  model.inputs.shapes.reporting = false;
  reductions_[add(model.key, model.inputs, model.settings, spelling)].original = original;
}

Job ReductionTrial::job_of(const Reduction& reduction, const Inputs& inputs,
                           std::size_t first_item) {
  const Settings& settings = reduction.settings;
  const ShapeArrays& shapes = inputs.shapes;
  const auto array = [&](const Grid& grid) { return grid ? pointer(grid.address) : nullptr; };
  using detail::jobs::Argument;
  std::vector<Argument> arguments;
  for (const Grid& grid : {inputs.a, inputs.b}) {
    if (!grid) continue;
    detail::Operand view = operand(grid);
    if (inputs.mask) {
      view.masked = true;
      view.mask = operand(inputs.mask).data;
      if (inputs.mask.shape.count == 1) view.mask.stride = 0;
    }
    if (on_device(inputs)) {
      view.count = shapes.capacity;
      view.data.stride = 0;
      view.shapes = {array(shapes.starts),
                     array(shapes.lengths),
                     array(shapes.count),
                     shapes.reporting ? pointer(reduction.report) : nullptr,
                     shapes.length,
                     shapes.source,
                     shapes.source == ShapeSource::regions ? Type::none : shapes.starts.type,
                     shapes.lengths.type,
                     shapes.count.type,
                     0};
    }
    arguments.push_back(Argument::view(grid.type, view));
  }
  for (const Grid& output : reduction.outputs) {
    arguments.push_back(Argument::array(output.type, pointer(output.at(first_item, 0, 0))));
  }
  const Signature signature = signature_of(reduction.key.op);
  if (signature == Signature::count || signature == Signature::bins) {
    const Type type = signature == Signature::bins ? Type::s32 : reduction.key.a;
    for (Real bound : {settings.lower, settings.upper}) {
      std::uint8_t bytes[sizeof(Number)];
      store(type, bound, bytes);
      arguments.push_back(Argument::scalar(type, bytes));
    }
  }
  int option = settings.ddof;
  if (signature == Signature::crossings) option = static_cast<int>(settings.crossing);
  if (signature == Signature::bins) option = static_cast<int>(settings.bins);
  return make_job(reduction.key.op, arguments, {option, {settings.scale}});
}

void ReductionTrial::record(Batch& batch) {
  const auto run_alone = [&](const Job& job) {
    Batch own;
    own.add(job);
    rig_.runtime.run(own, rig_.target.strategy);
  };
  std::vector<Job> shuffled;
  for (const Reduction& reduction : reductions_) {
    if (reduction.spelling == Spelling::one_job) {
      batch.add(job_of(reduction, reduction.inputs, 0));
      continue;
    }
    if (reduction.spelling == Spelling::one_job_alone) {
      run_alone(job_of(reduction, reduction.inputs, 0));
      continue;
    }
    const std::vector<Window> windows = items_of(reduction.inputs, before_).windows;
    for (std::size_t i = 0; i < windows.size(); ++i) {
      const Job job = job_of(reduction, one_item(reduction.inputs, i, windows[i]), i);
      if (reduction.spelling == Spelling::in_order) {
        batch.add(job);
      } else if (reduction.spelling == Spelling::shuffled) {
        shuffled.push_back(job);
      } else {
        run_alone(job);
      }
    }
  }
  random_.shuffle(shuffled);
  for (const Job& job : shuffled) batch.add(job);
}

void ReductionTrial::check() {
  upload();
  Batch batch;
  record(batch);
  rig_.runtime.run(batch, rig_.target.strategy);
  verify();
}

void ReductionTrial::verify() {
  download();
  // Twins first, since taking an output restores its poison.
  for (const Reduction& reduction : reductions_) {
    if (reduction.original) verify_twin(reduction);
  }
  for (const Reduction& reduction : reductions_) {
    if (!reduction.original) verify_values(reduction);
  }
  expect_rest_untouched();
}

void ReductionTrial::verify_twin(const Reduction& twin) {
  const Reduction& original = reductions_[*twin.original];
  const std::vector<Window> windows = items_of(twin.inputs, before_).windows;
  for (std::size_t k = 0; k < twin.outputs.size(); ++k) {
    const Type type = twin.outputs[k].type;
    for (std::size_t item = 0; item < windows.size(); ++item) {
      for (std::size_t entry = 0; entry < twin.outputs[k].shape.width; ++entry) {
        const Address address = twin.outputs[k].at(item, entry, 0);
        const std::uint8_t* wanted = after_.at(original.outputs[k].at(item, entry, 0));
        const bool same = std::memcmp(wanted, after_.at(address), bytes_of(type)) == 0;
        const Number got = take(type, address);
        if (same) continue;
        rig_.report.add(twin.key, [&] {
          std::ostringstream text;
          text << text_of(twin.inputs) << ", item " << item << " ("
               << text_of(twin.inputs.a.part(item, windows[item])) << "), output " << k << ": "
               << text_of(load(type, wanted), type) << " as " << text_of(original.spelling)
               << ", but " << text_of(got, type) << " as " << text_of(twin.spelling);
          return text.str();
        });
      }
    }
  }
}

void ReductionTrial::verify_values(const Reduction& reduction) {
  const Items items = items_of(reduction.inputs, before_);
  for (std::size_t i = 0; i < items.windows.size(); ++i) {
    verify_item(reduction, i, one_item(reduction.inputs, i, items.windows[i]));
  }
  if (!reduction.inputs.shapes.reporting) return;
  const Number wanted(items.report.bad, items.report.first);
  const Number got = take(Type::cs64, reduction.report);
  if (got == wanted) return;
  rig_.report.add(reduction.key, [&] {
    return text_of(reduction.inputs) + ": expected the report (bad, first) " +
           text_of(wanted, Type::cs64) + ", got " + text_of(got, Type::cs64);
  });
}

void ReductionTrial::verify_item(const Reduction& reduction, std::size_t item,
                                 const Inputs& inputs) {
  const std::size_t bins = reduction.settings.bins;
  for (std::size_t channel = 0; channel < inputs.a.channels; ++channel) {
    const Samples samples = samples_of(inputs, channel, before_);
    const std::vector<Expected> answer =
        reduce({reduction.key, reduction.settings, samples, rig_.target.runs_npp()});
    for (std::size_t i = 0; i < answer.size(); ++i) {
      const Grid& output = reduction.outputs.at(i / bins);
      const std::size_t entry = channel * bins + i % bins;
      const Number got = take(output.type, output.at(item, entry, 0));
      if (answer[i].admits(output.type, got)) continue;
      rig_.report.add(reduction.key, [&] {
        std::ostringstream text;
        text << name_of(inputs.values) << ' ' << text_of(reduction.inputs)
             << text_of(reduction.settings) << ", " << text_of(reduction.spelling);
        if (capacity_of(reduction.inputs) != 1) {
          text << ", item " << item << " (" << text_of(inputs.a) << ")";
        }
        text << ", output " << i / bins << '[' << entry << "] "
             << detail::facts_of(output.type).name << ": expected "
             << text_of(answer[i].value, output.type) << ", got " << text_of(got, output.type);
        return text.str();
      });
    }
  }
}

}  // namespace nppbatch::test
