// What an ImageTranslation works out once for its function, before any call.
#include <algorithm>
#include <cstring>
#include <string_view>

#include "runtime/npp/binding.hpp"
#include "runtime/npp/image/translation.hpp"

namespace nppbatch::detail::npp {
namespace {

using kernels::Packing, kernels::PixelFormat;

constexpr TypeSet image_types = types::integers | types::f32;

/// The ViewShapeBits of a plane of chroma, from the area that the table gives it.
std::uint32_t subsampling_of(const Binding& binding, const OperandFacts& operand) {
  if (has_geometry(binding.recipe()) || !binding.layout.image) return 0;
  constexpr NppiSize probe{4, 4};
  std::uint64_t words[max_call_words] = {};
  std::memcpy(&words[binding.parameter(binding.layout.size).word], &probe, sizeof probe);
  const Box box = operand.area(Values(*binding.symbol.signature, words, operand.entry)).named;
  return (box.width < probe.width ? half_width : 0) | (box.height < probe.height ? half_height : 0);
}

}  // namespace

ImageTranslation::ImageTranslation(const Binding& binding)
    : binding_(&binding), stored_words_(binding.symbol.signature->words) {
  for (int i = 0; i < binding.interface.parameters.size(); ++i) {
    const ParameterFacts& facts = binding.interface.parameters[i];
    const Parameter& declared = binding.parameter(i);
    if (facts.part == Part::host_array) {
      const auto bytes = static_cast<std::uint32_t>(host_array_bytes(facts, declared));
      arrays_.push_back({static_cast<std::uint32_t>(i), declared.word, bytes, stored_words_,
                         declared.holds_pointers});
      stored_words_ += ceil_div<std::uint32_t>(bytes, sizeof(std::uint64_t));
    }
    if (declared.kind == Kind::size) sizes_.push_back(i);
    if (declared.kind == Kind::rect) rects_.push_back(i);
    const bool enumerated = declared.kind >= Kind::rounding && declared.kind <= Kind::enumeration;
    const std::string_view name = facts.name;
    if (name == "oSrcOffset" || name == "oAnchor") points_.push_back(i);
    if (name == "eBorderType") {
      border_ = i;
    } else if (enumerated || facts.part == Part::interpolation) {
      choice_ = i;
    } else if (facts.part == Part::value ||
               (facts.part == Part::host_array && !declared.holds_pointers &&
                !includes(facts.name, "Step"))) {
      numbers_.push_back(i);
    }
  }
  find_flaws();
}

std::optional<ImageTranslation> ImageTranslation::prepare(const Binding& binding) {
  if (binding.recipe() == Recipe::none || binding.interface.operands.empty()) return {};
  ImageTranslation translation(binding);
  if (translation.stored_words_ > max_stored_words || !translation.add_views()) return {};
  translation.list_words();
  return translation;
}

/// The views are the inputs, the mask and the outputs, in that order.
bool ImageTranslation::add_views() {
  const Binding& binding = *binding_;
  // What is sampled is overwritten only where a call's arguments show that.
  const bool samples = binding.recipe() >= Recipe::resize;
  const auto role_of = [&](const OperandFacts& operand) {
    if (operand.effect == Effect::read)
      return operand.memory == Memory::mask ? Role::mask : Role::input;
    return operand.effect == Effect::overwrite && !samples ? Role::output : Role::update;
  };
  for (const OperandFacts& operand : binding.interface.operands) {
    const Type type = binding.type_at(operand.pointer);
    if (!contains(image_types, type) ||
        (operand.memory > Memory::mask && !has_window(binding.recipe())))
      return false;
    const std::uint32_t element = facts_of(type).bytes, pixel = element * operand.channels;
    const std::uint32_t word = binding.parameter(operand.pointer).word;
    View& view =
        views_.emplace_back(View{&operand, word, -1, word, pixel,
                                 operand.channels == 3 || operand.one_channel ? element : pixel});
    for (const HostArray& array : arrays_) {
      if (array.word == word) view.entry = operand.entry, view.stored = array.place + operand.entry;
    }
  }
  std::stable_sort(views_.begin(), views_.end(), [&](const View& a, const View& b) {
    return role_of(*a.facts) < role_of(*b.facts);
  });
  if (views_.size() > max_words) return false;

  Form& form = job_.detail.form;
  form.op = Op::image;
  form.family = binding.recipe() >= Recipe::correlation ? Family::match
                : has_window(binding.recipe())          ? Family::stencil
                                                        : Family::image;
  form.function = &binding;
  form.image = binding.layout.image;
  form.count = form.channels = 1;
  auto words = static_cast<std::uint32_t>(views_.size());
  for (std::uint32_t i = 0; i < views_.size(); ++i) {
    const OperandFacts& operand = *views_[i].facts;
    const Type type = binding.type_at(operand.pointer);
    const std::uint16_t element = facts_of(type).bytes;
    form.word[i] = {role_of(operand), type, element,
                    operand.one_channel ? element : views_[i].pixel_bytes};
    add_shape_bits(form, i, subsampling_of(binding, operand));
    if (operand.one_channel ||
        (operand.effect == Effect::read &&
         (i == 0 ? has_geometry(binding.recipe()) : has_window(binding.recipe())))) {
      if (words == max_words) return false;
      form.word[words] = {Role::scalar, Type::point, 1, sizeof(std::uint64_t)};
      add_shape_bits(form, i, words++);
    }
  }

  for (std::size_t first = 0, end = 0; first < views_.size(); first = end) {
    while (end < views_.size() && views_[end].facts->pointer == views_[first].facts->pointer) ++end;
    const Role role = form.word[first].role;
    if (has_geometry(binding.recipe()) && end - first > 1) return false;
    PixelFormat& format = role == Role::mask    ? program_.mask
                          : role != Role::input ? program_.out
                          : program_.a.exists() ? program_.b
                                                : program_.a;
    // A map of y follows one of x.
    format = format.exists() ? PixelFormat::of(Packing::planes, format.type, format.view, 2)
                             : format_of(first, end);
  }
  // A function that works in place has its output for its last input.
  if (includes(binding.interface.parameters[views_.back().facts->pointer].name, "SrcDst"))
    (program_.a.exists() ? program_.b : program_.a) = program_.out;
  if (includes(binding.symbol.name, "AC4") && program_.out.packing == Packing::interleaved)
    program_.out.used &= 7U;
  if (includes(binding.symbol.name, "Same")) program_.match.surface = kernels::Surface::same;
  if (includes(binding.symbol.name, "Full")) program_.match.surface = kernels::Surface::full;
  return true;
}

/// A size may change from call to call where each view is that size and a margin, and the program
/// does not depend on it.
void ImageTranslation::list_words() {
  const Binding& binding = *binding_;
  const auto has_one_channel = [](const View& view) { return view.facts->one_channel; };
  if ((has_window(binding.recipe()) || !has_geometry(binding.recipe())) &&
      !program_.a.shares_across() && !program_.out.shares_across() &&
      std::none_of(views_.begin(), views_.end(), has_one_channel)) {
    size_word_ = binding.parameter(binding.layout.size).word;
    if (border_ != no_parameter) source_size_word_ = binding.parameter(sizes_.front()).word;
  }
  const int parameters = binding.interface.parameters.size();
  for (int i = 0; i < parameters; ++i) {
    const Parameter& declared = binding.parameter(i);
    if (declared.is_pointer() || declared.word == size_word_ || declared.word == source_size_word_)
      continue;
    const int end =
        i + 1 < parameters ? binding.parameter(i + 1).word : binding.symbol.signature->words;
    for (int word = declared.word; word < end; ++word) fixed_words_.push_back(word);
  }
}

/// Of the views that one parameter has.
PixelFormat ImageTranslation::format_of(std::size_t first, std::size_t end) const {
  const Form& form = job_.detail.form;
  const OperandFacts& operand = *views_[first].facts;
  const auto view = static_cast<int>(first), planes = static_cast<int>(end - first);
  const Type type = form.word[first].type;
  if (planes > 1) {
    const std::uint32_t chroma = shape_bits(form, view + 1);
    if (chroma == 0) return PixelFormat::of(Packing::planes, type, view, planes);
    return PixelFormat::of(planes == 2                   ? Packing::nv12
                           : (chroma & half_height) != 0 ? Packing::planes_420
                                                         : Packing::planes_422,
                           type, view, 3);
  }
  if (operand.channels == 2 && binding_->recipe() >= Recipe::from_yuv &&
      !has_geometry(binding_->recipe())) {
    return PixelFormat::of(includes(binding_->symbol.name, "CbYCr") ? Packing::uyvy : Packing::yuyv,
                           type, view, 3);
  }
  PixelFormat format = PixelFormat::of(Packing::interleaved, type, view, operand.channels);
  if (operand.one_channel) format.used = 1;
  return format;
}

void ImageTranslation::name_words(const char* (&names)[max_words]) const {
  for (std::size_t i = 0; i < views_.size(); ++i)
    names[i] = binding_->interface.parameters[views_[i].facts->pointer].name;
}

}  // namespace nppbatch::detail::npp
