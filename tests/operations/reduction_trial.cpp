#include "tests/operations/reduction_trial.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

namespace nppbatch::test {
namespace {

std::size_t capacity_of(const Inputs& inputs) {
  if (inputs.shapes.on_device()) return inputs.shapes.capacity;
  return inputs.b && inputs.a.shape.count == 1 ? inputs.b.shape.count : inputs.a.shape.count;
}

Items items_of(const Inputs& inputs, const Memory& memory) {
  if (inputs.shapes.on_device() && inputs.shapes.source != ShapeSource::labels)
    return items_of(inputs.shapes, inputs.a.shape, memory);
  Items items;
  const Real count = inputs.shapes.count ? count_of(inputs.shapes, memory) : capacity_of(inputs);
  items.windows.assign(static_cast<std::size_t>(std::clamp<Real>(count, 0, capacity_of(inputs))),
                       inputs.a.whole());
  return items;
}

Inputs one_item(const Inputs& all, std::size_t item, const Window& window) {
  return {all.a.part(item, window),
          all.b.part(item, window),
          all.mask.part(item, window),
          all.values,
          {},
          all.finite};
}

bool is_finite(Number x) { return std::isfinite(x.real()) && std::isfinite(x.imag()); }

Samples samples_of(const Inputs& inputs, std::size_t channel, const Memory& memory) {
  Samples samples{
      memory.read(inputs.a, channel), memory.read(inputs.b, channel), {}, inputs.a.shape.width};
  if (!inputs.mask && !inputs.finite) return samples;
  const std::vector<Number> mask = memory.read(inputs.mask);
  for (std::size_t i = 0; i < samples.a.size(); ++i) {
    if (inputs.mask && mask[i].real() == 0) continue;
    if (inputs.finite && !(is_finite(samples.a[i]) && (!inputs.b || is_finite(samples.b[i]))))
      continue;
    samples.a[samples.positions.size()] = samples.a[i];
    if (inputs.b) samples.b[samples.positions.size()] = samples.b[i];
    samples.positions.push_back(i);
  }
  samples.a.resize(samples.positions.size());
  if (inputs.b) samples.b.resize(samples.positions.size());
  return samples;
}

struct Scalar {
  Type type;
  Real value;
};

std::vector<Scalar> scalars_of(const Key& key, const Settings& settings) {
  const Signature signature = signature_of(key.op);
  if (signature == Signature::fraction) return {{Type::f64, settings.q}};
  if (signature != Signature::count && signature != Signature::bins) return {};
  const Type type = signature == Signature::bins && is_integer(key.a) ? Type::s32 : key.a;
  return {{type, settings.lower}, {type, settings.upper}};
}

/// Of one channel of one item, in one output.
std::size_t entries_of(const Key& key, const Settings& settings) {
  return key.op == Op::bounding_box ? 4 : settings.bins;
}

/// Those that have results of their own.
std::size_t result_channels(const Key& key, const Inputs& inputs) {
  return has_trait(key, detail::takes_only_labels) ? 1 : inputs.a.channels;
}

std::string text_of(const Inputs& inputs) {
  std::string text = text_of(inputs.shapes) + text_of(inputs.a);
  if (inputs.a.channels > 1) text += ", " + std::to_string(inputs.a.channels) + " channels";
  if (inputs.finite) text += ", finite";
  if (inputs.b) text += ", b " + text_of(inputs.b);
  if (inputs.mask) {
    text += std::string(", ") + detail::facts_of(inputs.mask.type).name + " mask " +
            text_of(inputs.mask);
  }
  return text;
}

const char* text_of(Spelling spelling) {
  constexpr const char* names[] = {"one job", "jobs in order", "shuffled jobs", "jobs alone"};
  return names[static_cast<int>(spelling)];
}

}  // namespace

const std::vector<Key>& reduction_keys() {
  static const std::vector<Key> keys = keys_where([](Op op) {
    return has_reduction_reference(op) &&
           !detail::schema_of(op).operands.has(detail::takes_only_labels);
  });
  return keys;
}

std::vector<Key> reduction_keys(const std::function<bool(const Key&)>& wanted) {
  std::vector<Key> keys;
  for (const Key& key : reduction_keys()) {
    if (wanted(key)) keys.push_back(key);
  }
  return keys;
}

std::vector<Key> image_keys() { return reduction_keys(takes_images); }

std::size_t ReductionTrial::pixel_bytes() const {
  // A thread holds 16 or 32 elements of a quantile, and gathers one channel at a time.
  if (detail::schema_of(key_.op).family == detail::Family::select)
    return detail::tuning::line_thread_bytes / (bytes_of(key_.a) == 8 ? 16 : 32);
  if (key_.variant == Variant::gathered) return std::max<std::size_t>(bytes_of(key_.a), 4);
  return bytes_of(key_.a) * channels_of(key_);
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
  std::size_t channels = channels_of(key_);
  bool masked = key_.variant == Variant::masked, finite = false;
  if (key_.variant == Variant::gathered) {
    // Long items take fewer channels, to save time.
    if (shape.image) channels = 1 + random_.below(shape.width * shape.height > 5'000 ? 2 : 4);
    masked = shape.image && random_.one_in(2);
    finite = (channels == 1 && !masked && a.spacing != Spacing::columns) || random_.one_in(2);
  }
  Inputs inputs;
  inputs.values = values;
  inputs.a = before_.place(key_.a, shape, a, channels);
  before_.write(inputs.a, values, random_);
  if (inputs_of(key_) == 2) {
    inputs.b = before_.place(key_.b, shape, b, channels);
    before_.write(inputs.b, values, random_);
  }
  if (masked) {
    inputs.mask = before_.place(Type::u8, shape, mask);
    write_mask(inputs.mask, selection);
  }
  if (finite) make_holes(inputs);
  return inputs;
}

void ReductionTrial::make_holes(Inputs& inputs) {
  inputs.finite = true;
  for (const Grid& grid : {inputs.a, inputs.b}) {
    if (!grid || is_integer(grid.type)) continue;
    const auto [width, height, count, image] = grid.shape;
    const Type part = component_of(grid.type);
    const std::size_t parts = grid.pixel_bytes() / bytes_of(part);
    for (std::size_t holes = random_.below(width * height * count * parts / 4 + 2);
         holes > 0 && width * height * count != 0; --holes) {
      const std::size_t item = random_.below(count), pixel = random_.below(width * height);
      const std::size_t offset = random_.below(parts) * bytes_of(part);
      store(part, random_.pick<Real>({NAN, -NAN, INFINITY, -INFINITY}),
            before_.at(grid.at(item, pixel % width, pixel / width) + offset));
    }
  }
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
    const bool is_count = settings.upper != 0 || key.op == Op::count || key.op == Op::bounding_box;
    const bool narrow = !is_count && (number == Type::s16 || number == Type::s32);
    if (!narrow && settings.scale == 0 && settings.bins < 1000) return settings;
  }
}

std::size_t ReductionTrial::add(const Key& key, const Inputs& inputs, const Settings& settings,
                                Spelling spelling) {
  Reduction reduction{key, inputs, settings, spelling, {}, {}, {}, {}};
  const Shape shape{result_channels(key, inputs) * entries_of(key, settings), 1,
                    capacity_of(inputs)};
  for (Type type : output_types(key, settings)) {
    const std::size_t entry = shape.width * bytes_of(type);
    const Address address =
        before_.allocate(entry * shape.count, random_.below(4) * alignment_of(type));
    reduction.outputs.push_back({type, address, shape, 1, 0, entry});
  }
  for (const Scalar& scalar : scalars_of(key, settings)) {
    const auto draw = [&]() -> Number {
      if (key.op != Op::quantile) return scalar.value + random_.integer(-3, 3);
      return random_.one_in(3) ? random_.pick<Real>({0, 1, -0.01, 1.01, NAN})
                               : random_.between(0, 1);
    };
    const bool own = (settings.own >> reduction.own.size() & 1) != 0;
    reduction.own.push_back(
        own ? values_for_items(scalar.type, shape.count, inputs.a.channels, draw) : Grid{});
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
  Reduction& twin = reductions_[add(model.key, model.inputs, model.settings, spelling)];
  twin.original = original;
  twin.own = model.own;
}

Job ReductionTrial::job_of(const Reduction& reduction, const Inputs& inputs,
                           std::size_t first_item) {
  const Settings& settings = reduction.settings;
  using detail::jobs::Argument;
  std::vector<Argument> arguments;
  for (const Grid& grid : {inputs.a, inputs.b}) {
    if (!grid) continue;
    detail::Operand view = operand(grid, inputs.shapes, reduction.report);
    view.finite = inputs.finite;
    if (inputs.mask) {
      view.masked = true;
      view.mask_type = inputs.mask.type;
      view.mask = operand(inputs.mask).data;
      if (inputs.mask.shape.count == 1) view.mask.stride = 0;
    }
    arguments.push_back(Argument::view(grid.type, view));
  }
  const Signature signature = signature_of(reduction.key.op);
  for (const Grid& output : reduction.outputs) {
    arguments.push_back(Argument::array(signature == Signature::box ? Type::rect : output.type,
                                        pointer(output.at(first_item, 0, 0))));
  }
  const std::vector<Scalar> scalars = scalars_of(reduction.key, settings);
  for (std::size_t i = 0; i < scalars.size(); ++i)
    arguments.push_back(scalar(scalars[i].type, scalars[i].value, reduction.own[i], first_item));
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
  const Inputs& inputs = reduction.inputs;
  if (inputs.shapes.source == ShapeSource::labels) return verify_labels(reduction);
  const Items items = items_of(inputs, before_);
  for (std::size_t i = 0; i < items.windows.size(); ++i) {
    const Inputs item = one_item(inputs, i, items.windows[i]);
    for (std::size_t channel = 0; channel < inputs.a.channels; ++channel)
      verify_channel(reduction, i, channel, samples_of(item, channel, before_));
  }
  if (inputs.shapes.reporting) expect_report(reduction.report, items.report, text_of(inputs));
}

void ReductionTrial::verify_labels(const Reduction& reduction) {
  const Inputs& inputs = reduction.inputs;
  Items items = items_of(inputs, before_);
  const std::vector<Number> labels = before_.read(inputs.mask);
  std::vector<std::vector<std::size_t>> pixels(items.windows.size() + 1);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Real label = labels[i].real();
    if (label < 0 || label > items.windows.size()) {
      items.blame(i, 1);
    } else {
      pixels[static_cast<std::size_t>(label)].push_back(i);
    }
  }
  for (std::size_t channel = 0; channel < result_channels(reduction.key, inputs); ++channel) {
    const std::vector<Number> values = before_.read(inputs.a, channel);
    for (std::size_t item = 0; item < items.windows.size(); ++item) {
      Samples samples{{}, {}, {}, inputs.a.shape.width};
      for (std::size_t i : pixels[item + 1]) {
        if (inputs.finite && !is_finite(values[i])) continue;
        samples.a.push_back(values[i]);
        samples.positions.push_back(i);
      }
      verify_channel(reduction, item, channel, samples);
    }
  }
  if (inputs.shapes.reporting) expect_report(reduction.report, items.report, text_of(inputs));
}

void ReductionTrial::verify_channel(const Reduction& reduction, std::size_t item,
                                    std::size_t channel, const Samples& samples) {
  Settings settings = reduction.settings;
  for (std::size_t i = 0; i < reduction.own.size(); ++i) {
    const Grid& own = reduction.own[i];
    if (!own) continue;
    const Real value = load(own.type, before_.at(own.at(item, channel, 0))).real();
    if (reduction.key.op == Op::quantile) {
      settings.q = static_cast<double>(value);
    } else {
      (i == 0 ? settings.lower : settings.upper) = value;
    }
  }
  const std::size_t entries = entries_of(reduction.key, settings);
  const std::vector<Expected> answer =
      reduce({reduction.key, settings, samples, rig_.target.runs_npp()});
  for (std::size_t i = 0; i < answer.size(); ++i) {
    const Grid& output = reduction.outputs.at(i / entries);
    const std::size_t entry = channel * entries + i % entries;
    const Number got = take(output.type, output.at(item, entry, 0));
    if (answer[i].admits(output.type, got)) continue;
    rig_.report.add(reduction.key, [&] {
      std::ostringstream text;
      text << name_of(reduction.inputs.values) << ' ' << text_of(reduction.inputs)
           << text_of(settings) << ", " << text_of(reduction.spelling) << ", item " << item << " ("
           << samples.a.size() << " elements), output " << i / entries << '[' << entry << "] "
           << detail::facts_of(output.type).name << ": expected "
           << text_of(answer[i].value, output.type) << ", got " << text_of(got, output.type);
      return text.str();
    });
  }
}

}  // namespace nppbatch::test
