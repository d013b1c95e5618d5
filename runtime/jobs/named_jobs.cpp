#include "runtime/jobs/named_jobs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <nppbatch/detail/device/ops/numbers.hpp>
#include <nppbatch/detail/job/bounds.hpp>
#include <nppbatch/filters.hpp>
#include <nppbatch/matching.hpp>

#include "runtime/jobs/make_job.hpp"
#include "runtime/jobs/named_operations.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::detail::jobs {
namespace {

using Kind = Parameter::Kind;

bool is_plain(const Pixels& view) {
  return view.arrangement == Arrangement::interleaved && !view.bgr;
}

/// Calls `use` with a value of the element type.
template <int type = 1, class Use>
void with_element(Type which, Use use) {
  if constexpr (type <= static_cast<int>(Type::cf64)) {
    if (static_cast<int>(which) != type) return with_element<type + 1>(which, use);
    use(Element<static_cast<Type>(type)>{});
  }
}

/// What was given for one parameter, as each thing that a job may need of it.
class Reading {
 public:
  Reading(const NamedOperation& operation, const GivenList& given, std::size_t position)
      : operation_(operation),
        parameter_(operation.parameters[position]),
        given_(given[position]) {}

  template <class T>
  const T* as() const {
    return std::get_if<T>(&given_);
  }
  bool present() const { return given_.index() != 0; }

  void require(bool holds, const char* what) const {
    if (holds) return;
    operation_.refuse(parameter_.name,
                      present() ? std::string("it must be ") + what : "it is missing");
  }

  template <class T>
  const T& get(const char* what) const {
    require(as<T>() != nullptr, what);
    return *as<T>();
  }

  const Pixels& plain() const {
    const Pixels& view = get<Pixels>("a view");
    require(is_plain(view),
            "a view that is not planar, YCbCr or BGR, which only image operations take; give the "
            "`image` itself, or its `planes`");
    return view;
  }

  /// A PixelView carries its type at run time, whatever its parameter says.
  PixelView<float> pixels() const {
    const Pixels& view = get<Pixels>("a view");
    require(contains(pixel_types, view.type), "of uint8, uint16, int16, half or float");
    return PixelView<float>(view);
  }

  template <class T>
  ImageView<T> image() const {
    if (plain().type != type_of<T>) refuse_type(type_of<T>);
    return ImageView<T>(plain().image);
  }

  /// Absent, it is 0 if it may be.
  template <class T>
  T number() const {
    if (!present() && parameter_.optional) return {};
    const Number& number = get<Number>("a number");
    if constexpr (is_complex<T>) {
      return {convert<Component<T>>(number.real, number.exact),
              convert<Component<T>>(number.imaginary)};
    } else {
      require(number.imaginary == 0, "real");
      return convert<T>(number.real, number.exact);
    }
  }

  /// Exactly `count` of them, or one Number for all where the parameter's kind allows that.
  template <class T, std::size_t capacity>
  std::array<T, capacity> numbers(std::size_t count = capacity) const {
    std::array<T, capacity> all{};
    if (const Numbers* list = as<Numbers>(); list != nullptr && list->count == count) {
      for (std::size_t i = 0; i < count; ++i) all[i] = convert<T>(list->values[i]);
    } else if (list != nullptr || parameter_.kind == Kind::matrix ||
               parameter_.kind == Kind::rect || parameter_.kind == Kind::point) {
      refuse_value("it must be " + count_of(count, "number") + ", not " +
                   std::to_string(list != nullptr ? list->count : 1));
    } else {
      all.fill(number<T>());
    }
    return all;
  }

  PerChannel per_channel(const Reading& out) const {
    const Numbers* list = as<Numbers>();
    if (list == nullptr) return number<float>();
    const auto channels =
        static_cast<std::size_t>(std::clamp(out.pixels().pixels().channels, 1, 4));
    if (list->count != 1 && list->count != channels)
      refuse_value(not_for_each_channel(list->count, channels));
    return {numbers<float, 4>(list->count), static_cast<int>(list->count)};
  }

  template <class Enum>
  Enum word() const {
    if (!present() && parameter_.optional) return static_cast<Enum>(parameter_.default_word);
    const auto& words = parameter_.words;
    const auto found = std::find(words.begin(), words.end(), get<std::string_view>("a word"));
    if (found != words.end()) return static_cast<Enum>(found - words.begin());
    std::string choices;
    for (const std::string_view word : words) add_to_list(choices, word);
    refuse_value("it must be one of " + choices);
  }

  Argument scalar(Type type) const {
    if (const auto* values = as<Entries>()) return Argument::array(values->type, values->data);
    Argument argument{Argument::Kind::scalar, type, {}};
    with_element(type, [&](auto element) {
      element = number<decltype(element)>();
      argument = Argument::scalar(type, &element);
    });
    return argument;
  }

  [[noreturn]] void refuse_type(Type wanted) const {
    operation_.refuse(parameter_.name, std::string("it must be of ") + facts_of(wanted).name);
  }

 private:
  [[noreturn]] void refuse_value(const std::string& cause) const {
    throw WrongValue(about_argument(operation_.name, parameter_.name, cause));
  }

  template <class T>
  T convert(double value, std::optional<std::int64_t> exact = {}) const {
    if constexpr (std::is_integral_v<T>) {
      if (!exact && value == std::floor(value) && std::fabs(value) < 0x1p63)
        exact = static_cast<std::int64_t>(value);
      if (!exact || *exact < lowest<T> || *exact > highest<T>)
        refuse_value(std::string("it must be a whole number that fits ") +
                     facts_of(type_of<T>).name);
      return static_cast<T>(*exact);
    } else {
      return static_cast<T>(value);
    }
  }

  const NamedOperation& operation_;
  const Parameter& parameter_;
  const Given& given_;
};

}  // namespace

struct Readings {
  Reading operator[](std::size_t position) const { return {operation, given, position}; }
  Reading operator()(std::string_view name) const { return (*this)[operation.position_of(name)]; }

  const NamedOperation& operation;
  const GivenList& given;
};

namespace {

/// As count_in_range does: bounds for integers may be any numbers.
Bounds take_bounds(const Readings& all, Type type, std::vector<Argument>& arguments) {
  const Reading lower = all("lower"), upper = all("upper");
  const double from = lower.as<Entries>() ? -INFINITY : lower.number<double>();
  const double to = upper.as<Entries>() ? INFINITY : upper.number<double>();
  Bounds bounds = bounds_included;
  with_element(type, [&](auto element) {
    using T = decltype(element);
    if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, std::int64_t>) {
      const Interval<T> range(static_cast<Bound<T>>(from), static_cast<Bound<T>>(to));
      bounds = from <= to ? range.bounds : bounds_reversed;
      for (const auto& [bound, shared] : {std::pair(lower, range.lower), {upper, range.upper}}) {
        const bool own = bound.template as<Entries>() && bounds == bounds_included;
        arguments.push_back(own ? bound.scalar(type) : Argument::scalar(type, &shared));
      }
    } else {
      arguments.insert(arguments.end(), 2, Argument::scalar(type, Argument{}.value));
    }
  });
  return bounds;
}

/// Of the parameter that fills a slot of one of the operation's rows.
std::size_t position_for(const Slot& slot, const Schema& row, const Readings& all) {
  if (row.op != all.operation.rows[0]) {
    const std::size_t view_side = all[0].as<Pixels>() ? 0 : 1;
    if (slot.role == Role::input) return view_side;
    if (slot.role == Role::scalar) return 1 - view_side;
  }
  return all.operation.position_of(slot.name);
}

/// A message that begins with a row such as add_scalar and its slot, in the names that the caller
/// used.
std::string in_callers_names(std::string message, const Schema& row, const Readings& all) {
  if (message.rfind(row.name, 0) != 0) return message;
  message.erase(0, std::string_view(row.name).size());
  const auto mention = [](const char* name) { return std::string(", argument `") + name + "`"; };
  for (const Slot& slot : row.operands) {
    if (slot.role == Role::mask || message.rfind(mention(slot.name), 0) != 0) continue;
    const Parameter& parameter = all.operation.parameters[position_for(slot, row, all)];
    message.replace(0, mention(slot.name).size(), mention(parameter.name));
    break;
  }
  return std::string(all.operation.name) + message;
}

Job catalogue_job(const Schema& schema, const Readings& all) {
  const NamedOperation& operation = all.operation;
  std::vector<Argument> arguments;
  arguments.reserve(Operands::capacity);
  Settings settings;
  for (const Slot& slot : schema.operands) {
    if (slot.role == Role::mask) continue;
    const Reading reading = all[position_for(slot, schema, all)];
    if (is_view(slot.role)) {
      arguments.push_back(Argument::view(reading.plain().type, reading.plain().image));
    } else if (slot.role == Role::result) {
      if (slot.optional && !reading.present()) continue;
      const auto& entries = reading.get<Entries>("an array");
      arguments.push_back(Argument::array(entries.type, entries.data));
    } else if (schema.op == Op::count_in_range) {
      settings.option = take_bounds(all, arguments[0].type, arguments);
      break;
    } else {
      const Type a = arguments[0].type;
      const TypeSet only = types_for(slot.type, {schema.op, a, a, a, Variant::plain});
      arguments.push_back(reading.scalar(static_cast<Type>(__builtin_ctz(only))));
    }
  }
  for (std::size_t i = 0; i < operation.parameters.size(); ++i) {
    const Parameter& parameter = operation.parameters[i];
    if (parameter.kind == Kind::word) settings.option = all[i].word<int>();
    if (parameter.kind != Kind::integer) continue;
    const bool is_scale = std::string_view(parameter.name) == "scale";
    (is_scale ? settings.scale.exponent : settings.option) = all[i].number<int>();
  }
  try {
    return make_job(schema.op, arguments, settings);
  } catch (const InvalidArgument& error) {
    throw InvalidArgument(in_callers_names(error.what(), schema, all));
  }
}

/// Whether arithmetic has plain numbers, and images whose types only its image form takes.
bool only_image_form_takes(const NamedOperation& operation, const GivenList& given) {
  const std::size_t last = operation.parameters.size() - 1;
  const Pixels *input = std::get_if<Pixels>(given.data()), *out = std::get_if<Pixels>(&given[last]);
  if (input == nullptr || !input->image.image || !input->image.on_host()) return false;
  for (std::size_t i = 1; i < last; ++i) {
    if (!std::holds_alternative<Number>(given[i])) return false;
  }
  const Type from = input->type, to = out != nullptr ? out->type : from;
  return contains(pixel_types, from) && contains(pixel_types, to) &&
         !supported({Op::add_scalar, from, from, to, Variant::plain});
}

Sampling sampling_of(const Readings& all) {
  return {all("interpolation").word<Interpolation>(), all("border").word<Border>(),
          all("fill").per_channel(all("out"))};
}

}  // namespace

ImageJob make_resize(const Readings& all) {
  const PixelView<float> source = all[0].pixels(), out = all("out").pixels();
  Sampling sampling = sampling_of(all);
  sampling.antialias = all("antialias").number<int>() != 0;
  sampling.letterbox = all("letterbox").number<int>() != 0;
  return resize(source, out, sampling);
}

ImageJob make_remap(const Readings& all) {
  const PixelView<float> source = all[0].pixels(), out = all("out").pixels();
  const Sampling sampling = sampling_of(all);
  return remap(source, all("map").image<float>(), out, sampling);
}

ImageJob make_color_conversion(const Readings& all) {
  const PixelView<float> source = all[0].pixels(), out = all("out").pixels();
  return convert_color(source, out);
}

ImageJob make_warp(const Readings& all) {
  const ImageOp op = *all.operation.image;
  const Reading matrix = all("matrix");
  ImageJob job{{op, all[0].pixels().pixels(), all("out").pixels().pixels(), sampling_of(all)}};
  Matrices& matrices = job.detail.matrices;
  if (const auto* entries = matrix.as<Entries>()) {
    matrices.array.data.address = address_of(entries->data);
    matrices.array.count = job.detail.out.image.count;
    matrices.type = entries->type;
  } else if (matrix.as<Matrices>()) {
    matrices = *matrix.as<Matrices>();
  } else {
    job.detail.numbers = matrix.numbers<double, 9>(op == ImageOp::warp_affine ? 6 : 9);
    return job;
  }
  matrix.require(contains(types::floats, matrices.type), "of float or double");
  return job;
}

ImageJob make_channel_arithmetic(const Readings& all) {
  const ImageOp op = *all.operation.image;
  const Reading out = all("out");
  const Pixels input = all[0].pixels().pixels();
  const PerChannel first = all[1].per_channel(out);
  const PerChannel second = op == ImageOp::normalize ? all[2].per_channel(out) : PerChannel();
  return detail::channel_job(op, input, first, second, out.pixels().pixels());
}

ImageJob make_filter(const Readings& all) {
  Filtering filtering{all("border").word<Border>(), all("fill").per_channel(all("out"))};
  filtering.isolated = all("isolated").number<int>() != 0;
  if (all("region").present()) {
    const auto [x, y, width, height] = all("region").numbers<int, 4>();
    filtering.region = Rect{x, y, width, height};
  }
  if (all("anchor").present()) {
    const auto [x, y] = all("anchor").numbers<int, 2>();
    filtering.anchor = Point{x, y};
  }

  const ImageOp op = *all.operation.image;
  const PixelView<float> source = all[0].pixels(), out = all("out").pixels();
  const Reading window = all[1];
  if (op == ImageOp::gaussian) return gaussian(source, window.number<float>(), out, filtering);
  if (op == ImageOp::convolve) return convolve(source, window.image<float>(), out, filtering);
  if (op == ImageOp::sobel) return sobel(source, window.word<Axis>(), out, filtering);
  if (op != ImageOp::box && window.as<Pixels>()) {
    return detail::filter_job(op, source.pixels(), {}, out.pixels(), filtering,
                              mask_of(window.image<std::uint8_t>()));
  }
  const auto [width, height] = window.numbers<int, 2>();
  return detail::filter_job(op, source.pixels(), {width, height}, out.pixels(), filtering);
}

ImageJob make_match(const Readings& all) {
  const Type type = all[0].pixels().pixels().type;
  if (all[1].plain().type != type) all[1].refuse_type(type);
  const View<float> areas(all[0].plain().image), templates(all[1].plain().image);
  Matching matching{all("score").word<Score>(), all("overlap").word<Overlap>()};
  const auto typed = [type](ImageJob job) {
    job.detail.source.type = job.detail.second.type = type;
    return job;
  };
  if (all.operation.image == ImageOp::match_template)
    return typed(match_template(areas, templates, all("out").image<float>(), matching));
  matching.fit = all("fit").word<PeakFit>();
  auto* peaks = static_cast<Peak*>(all("peaks").get<Entries>("an array").data);
  return typed(match_peak(areas, templates, peaks, matching));
}

const Schema* row_for(const NamedOperation& operation, const GivenList& given) {
  const auto is_of_pixels = [](const Given& one) {
    const Pixels* view = std::get_if<Pixels>(&one);
    return std::holds_alternative<Numbers>(one) || (view != nullptr && !is_plain(*view));
  };
  if (operation.rows.empty() ||
      (operation.image && (std::any_of(given.begin(), given.end(), is_of_pixels) ||
                           only_image_form_takes(operation, given))))
    return nullptr;
  for (std::size_t i = 1; i < operation.rows.size(); ++i) {
    const Schema& overload = schema_of(operation.rows[i]);
    const bool on_left = std::string_view(overload.name).find("scalar") == 0;
    if (!std::holds_alternative<Pixels>(given[on_left ? 0 : 1]) &&
        std::holds_alternative<Pixels>(given[on_left ? 1 : 0]))
      return &overload;
  }
  return &schema_of(operation.rows[0]);
}

std::variant<Job, ImageJob> make_job(const NamedOperation& operation, const GivenList& given) {
  const Readings all{operation, given};
  for (std::size_t i = 0; i < operation.parameters.size(); ++i) {
    const Parameter& parameter = operation.parameters[i];
    if (!parameter.optional && !all[i].present()) operation.refuse(parameter.name, "it is missing");
  }
  if (const Schema* row = row_for(operation, given)) return catalogue_job(*row, all);
  return maker_of(*operation.image)(all);
}

}  // namespace nppbatch::detail::jobs
