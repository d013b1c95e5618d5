#include "bench/image_cases.hpp"

#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <nppbatch/matching.hpp>
#include <nppbatch/pixels.hpp>
#include <nppbatch/views.hpp>

#include "runtime/jobs/named_operations.hpp"

namespace nppbatch::bench {
namespace {

using detail::Arrangement;
using detail::jobs::Entries;
using detail::jobs::Given;
using detail::jobs::GivenList;
using detail::jobs::NamedOperation;
using detail::jobs::Number;
using detail::jobs::Numbers;
using detail::jobs::Parameter;
using Kind = Parameter::Kind;

constexpr std::size_t template_side = 16;

struct Format {
  Type type;
  int channels = 1;
  Arrangement arrangement = Arrangement::interleaved;

  bool is_ycbcr() const { return arrangement >= Arrangement::nv12; }

  /// Gray or RGB bytes, or gray floats. Only these get lesser choices, and chains.
  bool is_common() const {
    return arrangement == Arrangement::interleaved &&
           (channels == 1 ? type == Type::u8 || type == Type::f32
                          : channels == 3 && type == Type::u8);
  }

  std::string name() const {
    if (is_ycbcr()) return arrangement == Arrangement::nv12 ? "nv12" : "yuv420";
    return name_of(type) + (arrangement == Arrangement::planar ? "_p" : "_c") +
           std::to_string(channels);
  }
};

std::vector<Format> all_formats() {
  std::vector<Format> formats{{Type::u8, 3, Arrangement::nv12}, {Type::u8, 3, Arrangement::yuv420}};
  // The library refuses the types that are not those of pixels.
  for (int i = 1; i < detail::type_count; ++i) {
    const auto type = static_cast<Type>(i);
    if (!contains(detail::types::reals, type)) continue;
    for (int channels = 1; channels <= 4; ++channels) formats.push_back({type, channels});
    formats.push_back({type, 3, Arrangement::planar});
  }
  return formats;
}

/// An item of one view. Its planes lie one below the other.
struct Picture {
  Format format;
  std::size_t width = item_width, height = item_height;

  bool interleaved() const { return format.arrangement == Arrangement::interleaved; }
  std::size_t row() const {
    return width * facts_of(format.type).bytes * (interleaved() ? format.channels : 1);
  }

  Array array(Role role) const {
    const std::size_t rows =
        format.is_ycbcr() ? height * 3 / 2 : height * (interleaved() ? 1 : format.channels);
    return {role, format.type, row() * rows, pitch_for(row()) * rows};
  }

  /// With a stride of 0, one image with no gaps serves every item.
  detail::Pixels view(const std::byte* address, std::size_t stride, std::size_t count) const {
    const std::size_t pitch = stride == 0 ? row() : pitch_for(row());
    const auto first = image(address, pitch, width, height, interleaved() ? format.channels : 1);
    detail::Pixels pixels{planes(first, stride == 0 ? 1 : count, stride).operand(), format.type,
                          format.arrangement, format.channels};
    if (!format.is_ycbcr()) return pixels;
    pixels.chroma_pitch = format.arrangement == Arrangement::nv12 ? pitch : pitch / 2;
    pixels.chroma[0] = detail::address_of(address + pitch * height);
    pixels.chroma[1] = pixels.chroma[0] + pixels.chroma_pitch * height / 2;
    return pixels;
  }
};

/// A slight turn, as the matrices have.
std::vector<std::int32_t> map_table(std::size_t /*count*/) {
  std::vector<std::int32_t> words(2 * item_width * item_height);
  for (std::size_t i = 0; i < item_width * item_height; ++i) {
    const std::size_t row = i / item_width;
    const auto x = static_cast<float>(i % item_width), y = static_cast<float>(row);
    const float place[] = {0.97F * x + 0.03F * y, 0.97F * y - 0.03F * x + 5};
    std::memcpy(&words[2 * i], place, sizeof place);
  }
  return words;
}

/// One value of a parameter.
struct Choice {
  std::string name;
  Given given{};
  std::optional<Picture> view{};
};

/// Every word, and a small and a large window.
std::vector<Choice> choices_of(const Parameter& parameter) {
  const auto square = [](Type type, std::size_t side) { return Picture{{type}, side, side}; };
  switch (parameter.kind) {
    case Kind::word: {
      std::vector<Choice> words;
      for (const std::string_view word : parameter.words)
        words.push_back({std::string(word), word});
      return words;
    }
    case Kind::flag:
      return {{parameter.name, Number::whole(1)}};
    case Kind::real:
      return {{"0.5", Number{0.5}}, {"2", Number{2}}};
    case Kind::size:
      return {{"3x3", Number::whole(3)}, {"9x9", Number::whole(9)}};
    case Kind::window:
      return {{"3x3", Number::whole(3)}, {"mask_5x5", {}, square(Type::u8, 5)}};
    default:
      if (std::string_view(parameter.name) != "taps") return {};
      return {{"3x3", {}, square(Type::f32, 3)}, {"7x7", {}, square(Type::f32, 7)}};
  }
}

/// Choices, by the positions of their parameters.
using Choices = std::map<std::size_t, Choice>;

/// The main choice is that of the first parameter that has any: a filter, a window or a score.
/// With `lesser`, each is also taken with each flag, and the first with every other word.
std::vector<Choices> combinations_of(const NamedOperation& operation, bool lesser) {
  std::vector<Choices> main, all;
  for (std::size_t i = 0; i < operation.parameters.size(); ++i) {
    const Parameter& parameter = operation.parameters[i];
    const bool is_main = main.empty();
    for (const Choice& choice : choices_of(parameter)) {
      if (is_main) {
        main.push_back({{i, choice}});
      } else if (lesser && parameter.kind == Kind::flag) {
        for (const Choices& base : main) all.emplace_back(base).emplace(i, choice);
      } else if (lesser && (parameter.kind != Kind::word ||
                            choice.name != parameter.words[parameter.default_word])) {
        all.emplace_back(main.front()).emplace(i, choice);
      }
    }
  }
  if (main.empty()) main.emplace_back();
  all.insert(all.begin(), main.begin(), main.end());
  return all;
}

/// The side of a surface of scores.
std::size_t places_in(std::size_t side, const Choices& choices) {
  for (const auto& [position, choice] : choices) {
    if (choice.name == "same") return side;
    if (choice.name == "full") return side + template_side - 1;
  }
  return side - template_side + 1;
}

CatalogueCase image_case(const NamedOperation& operation, const Picture& source, Picture out,
                         const Choices& choices) {
  CatalogueCase entry;
  entry.name = std::string(operation.name) + "/" + source.format.name();
  if (out.format.name() != source.format.name()) entry.name += "_to_" + out.format.name();
  if (source.width != out.width) entry.name += source.width > out.width ? "/shrink" : "/enlarge";

  GivenList fixed;
  std::vector<std::pair<std::size_t, Picture>> views;
  const auto add = [&](std::size_t position, const Picture& picture, Role role) -> Array& {
    views.emplace_back(position, picture);
    return entry.arrays.emplace_back(picture.array(role));
  };
  for (std::size_t i = 0; i < operation.parameters.size(); ++i) {
    const Parameter& parameter = operation.parameters[i];
    const std::string_view name = parameter.name;
    if (const auto chosen = choices.find(i); chosen != choices.end()) {
      const Choice& choice = chosen->second;
      entry.name += "/" + choice.name;
      fixed[i] = choice.given;
      if (!choice.view) continue;
      // Taps are small, so that their sums do not saturate, and half of a mask is set.
      add(i, *choice.view, Role::input).pattern =
          choice.view->format.type == Type::f32 ? Pattern{0x00FFFFFF00FFFFFF, 0x3C0000003C000000}
                                                : Pattern{0x0101010101010101, 0};
    } else if (name == "map") {
      add(i, {{Type::f32, 2}}, Role::input) = {Role::input, Type::f32, 0, 0, {}, map_table};
    } else if (name == "templates") {
      add(i, {source.format, template_side, template_side}, Role::input);
      out = {{Type::f32}, places_in(source.width, choices), places_in(source.height, choices)};
    } else if (i == 0 || parameter.kind == Kind::input) {
      add(i, source, Role::input);
    } else if (parameter.kind == Kind::output) {
      add(i, out, Role::output);
    } else if (parameter.kind == Kind::result) {
      // A Peak is compared as floats. At a wrong place it would have another score and fit.
      add(i, out, Role::result) = {Role::result, Type::f32, sizeof(Peak), sizeof(Peak)};
    } else if (parameter.kind == Kind::matrix) {
      fixed[i] = Numbers{{1.03, -0.03, 0, 0.03, 1.03, -5, 1e-5, 2e-5, 1},
                         operation.image == detail::ImageOp::warp_affine ? 6U : 9U};
    } else if (!parameter.optional) {
      fixed[i] = Numbers{{0.9, 1.1, 0.8, 1.2}, static_cast<std::size_t>(out.format.channels)};
    }
  }

  // Products of either sign cancel, and leave the rounding errors of their own size.
  if (source.format.type == Type::s16 && entry.name.find("/product") != std::string::npos)
    entry.absolute_error = 2e-6 * template_side * template_side * 0x1P28;

  entry.record = [&operation, fixed, views, arrays = entry.arrays](
                     Batch& batch, const Addresses& addresses, std::size_t count) {
    GivenList given = fixed;
    for (std::size_t i = 0; i < views.size(); ++i) {
      const auto& [position, picture] = views[i];
      given[position] = arrays[i].role == Role::result
                            ? Given(Entries{Type::s32, addresses[i]})
                            : Given(picture.view(addresses[i], arrays[i].stride, count));
    }
    std::visit([&](const auto& job) { batch.add(job); }, make_job(operation, given));
  };
  return entry;
}

/// The formats that an operation is to write from this one.
std::vector<Format> outputs_for(const NamedOperation& operation, const Format& source) {
  const Format rgb{Type::u8, 3}, tensor{Type::f32, 3, Arrangement::planar};
  std::vector<Format> formats;
  if (operation.image == detail::ImageOp::convert_color) {
    // Bytes go to every other format of bytes, and RGB bytes to and from all formats.
    for (const Format& out : all_formats()) {
      const bool bytes = source.type == Type::u8 && out.type == Type::u8;
      if (out.name() != source.name() &&
          (bytes || source.name() == rgb.name() || out.name() == rgb.name()))
        formats.push_back(out);
    }
    return formats;
  }
  formats.push_back(source.is_ycbcr() ? rgb : source);
  if (source.name() == rgb.name()) formats.push_back(tensor);
  return formats;
}

void add_cases(const NamedOperation& operation, const Format& from, const Format& to,
               std::vector<ImageCase>& cases) {
  const bool common = from.is_common() && to.is_common();
  std::vector<Picture> sources{{from}};
  if (operation.image == detail::ImageOp::resize) {
    sources = {{from, item_width * 7 / 4, item_height * 7 / 4}};
    if (common) sources.push_back({from, item_width * 5 / 8, item_height * 5 / 8});
  }
  for (const Picture& source : sources) {
    for (const Choices& choices : combinations_of(operation, common && from.channels == 1)) {
      cases.push_back({image_case(operation, source, {to}, choices), {}});
      if (common && choices.size() <= 1)
        cases.back().next = image_case(detail::jobs::named_operation("normalize"), {to}, {to}, {});
    }
  }
}

}  // namespace

std::vector<ImageCase> image_cases() {
  std::vector<ImageCase> cases;
  for (const Format& from : all_formats()) {
    for (const NamedOperation& operation : detail::jobs::named_operations()) {
      if (!operation.image) continue;
      for (const Format& to : outputs_for(operation, from)) add_cases(operation, from, to, cases);
    }
  }
  return cases;
}

}  // namespace nppbatch::bench
