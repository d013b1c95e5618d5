#include "runtime/npp/image/translation.hpp"

#include <algorithm>
#include <cstring>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/image/draft.hpp"
#include "runtime/npp/invoke.hpp"

namespace nppbatch::detail::npp {
namespace {

using kernels::Packing, kernels::PixelFormat;

constexpr TypeSet image_types = types::integers | types::f32;

/// A larger side, in bytes, is left to NPP, whose own arithmetic has 32 bits.
constexpr std::int64_t max_row_bytes = INT32_MAX;

/// Up to these, no limit of a recipe depends on the size.
constexpr std::uint64_t max_resized_side = (1U << 14U) - 1, max_resized_length = 1U << 24U;

Recipe recipe_of(const Binding& binding) { return binding.interface.meaning.recipe; }

bool has_geometry(const Binding& binding) { return recipe_of(binding) >= Recipe::constant_border; }

/// Its second input is taps, a mask or a template.
bool has_window(const Binding& binding) { return recipe_of(binding) >= Recipe::gauss; }

Type type_at(const Binding& binding, int parameter) {
  const Type nested = binding.interface.parameters[parameter].type;
  return nested != Type::none ? nested : binding.parameter(parameter).type;
}

/// The ViewShapeBits of a plane of chroma, from the area that the table gives it.
std::uint32_t subsampling_of(const Binding& binding, const OperandFacts& operand) {
  if (has_geometry(binding) || !binding.layout.image) return 0;
  constexpr NppiSize probe{4, 4};
  std::uint64_t words[max_call_words] = {};
  std::memcpy(&words[binding.parameter(binding.layout.size).word], &probe, sizeof probe);
  const Box box = operand.area(Values(*binding.symbol.signature, words, operand.entry)).named;
  return (box.width < probe.width ? half_width : 0) | (box.height < probe.height ? half_height : 0);
}

bool describe(Draft& draft) {
  if (draft.recipe >= Recipe::correlation) return describe_match(draft);
  if (draft.recipe >= Recipe::gauss) return describe_filter(draft);
  if (draft.recipe >= Recipe::constant_border) return describe_geometry(draft);
  if (draft.recipe >= Recipe::from_yuv) return describe_color(draft);
  return draft.recipe >= Recipe::copy ? describe_channels(draft) : describe_arithmetic(draft);
}

/// Whether each view's step holds its row, but for a filter's margin.
NPPBATCH_INLINE bool rows_fit(const Form& form, const Record& record) {
  for (std::uint32_t i = 0; i < max_words && is_view(form.word[i].role); ++i) {
    const std::uint64_t width =
        jobs::ImageJobs::has_margin(form, i) ? record.width : shape_of_view(form, record, i).width;
    if (width * form.word[i].bytes > form.pitch[i]) return false;
  }
  return true;
}

__attribute__((noinline)) bool may_share_bytes(const Form& form, const Record& record,
                                               std::uint32_t read, std::uint32_t written) {
  const Region a = jobs::region_of_word(form, record, read),
               b = jobs::region_of_word(form, record, written);
  const bool in_place = works_in_place(form) && !jobs::is_written(form.word[read].role) &&
                        form.word[read].role != Role::mask && a.base == b.base &&
                        a.width == b.width && a.height == b.height && a.pitch == b.pitch;
  return in_place || !jobs::overlap(a, b);
}

}  // namespace

Draft::Draft(const ImageTranslation& translation, const std::uint64_t* its_arguments)
    : function(*translation.binding_),
      arguments(its_arguments),
      recipe(recipe_of(function)),
      program(translation.program_),
      source{0},
      translation_(translation) {
  if (const int size = function.layout.size; size != no_parameter) {
    source = is_signal() ? Box{Values(*function.symbol.signature, arguments, 0).integer(size)}
                         : areas::box(get<NppiSize>(size));
  }
  out = source;
}

std::size_t Draft::entries(std::size_t number) const {
  return std::max<std::size_t>(function.interface.parameters[translation_.numbers_[number]].entries,
                               1);
}

const char* Draft::address_of_number(std::size_t index, std::size_t entry, Type& type) const {
  const int parameter = translation_.numbers_[index];
  const std::uint64_t& word = arguments[function.parameter(parameter).word];
  type = type_at(function, parameter);
  if (!function.parameter(parameter).is_pointer()) return reinterpret_cast<const char*>(&word);
  return read_as<const char*>(word) + std::min(entry, entries(index) - 1) * facts_of(type).bytes;
}

double Draft::number(std::size_t index, std::size_t entry) const {
  Type type{};
  const char* address = address_of_number(index, entry, type);
  const auto as = [&](auto value) {
    std::memcpy(&value, address, sizeof value);
    return static_cast<double>(value);
  };
  switch (type) {  // clang-format off
    case Type::u8: return as(std::uint8_t{});
    case Type::s8: return as(std::int8_t{});
    case Type::u16: return as(std::uint16_t{});
    case Type::s16: return as(std::int16_t{});
    case Type::u32: return as(std::uint32_t{});
    case Type::s32: return as(std::int32_t{});
    case Type::f32: return as(float{});
    default: return as(double{});
  }  // clang-format on
}

void Draft::put(std::size_t index, std::uint32_t* constants) const {
  for (std::size_t c = 0; c < 4; ++c) {
    Type type{};
    const char* address = address_of_number(index, c, type);
    if (type == Type::f32) {
      std::memcpy(constants + c, address, sizeof(float));
    } else if (program.floats) {
      constants[c] = kernels::as_bits(static_cast<float>(number(index, c)));
    } else {
      constants[c] = static_cast<std::uint32_t>(static_cast<std::int64_t>(number(index, c)));
    }
  }
}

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
  if (recipe_of(binding) == Recipe::none || binding.interface.operands.empty()) return {};
  ImageTranslation translation(binding);
  if (translation.stored_words_ > max_stored_words || !translation.add_views()) return {};
  translation.list_words();
  return translation;
}

/// The views are the inputs, the mask and the outputs, in that order.
bool ImageTranslation::add_views() {
  const Binding& binding = *binding_;
  // What is sampled is overwritten only where a call's arguments show that.
  const bool samples = recipe_of(binding) >= Recipe::resize;
  const auto role_of = [&](const OperandFacts& operand) {
    if (operand.effect == Effect::read)
      return operand.memory == Memory::mask ? Role::mask : Role::input;
    return operand.effect == Effect::overwrite && !samples ? Role::output : Role::update;
  };
  for (const OperandFacts& operand : binding.interface.operands) {
    const Type type = type_at(binding, operand.pointer);
    if (!contains(image_types, type) || (operand.memory > Memory::mask && !has_window(binding)))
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
  form.family = recipe_of(binding) >= Recipe::correlation ? Family::match
                : has_window(binding)                     ? Family::stencil
                                                          : Family::image;
  form.function = &binding;
  form.image = binding.layout.image;
  form.count = form.channels = 1;
  auto words = static_cast<std::uint32_t>(views_.size());
  for (std::uint32_t i = 0; i < views_.size(); ++i) {
    const OperandFacts& operand = *views_[i].facts;
    const Type type = type_at(binding, operand.pointer);
    const std::uint16_t element = facts_of(type).bytes;
    form.word[i] = {role_of(operand), type, element,
                    operand.one_channel ? element : views_[i].pixel_bytes};
    add_shape_bits(form, i, subsampling_of(binding, operand));
    if (operand.one_channel || (operand.effect == Effect::read &&
                                (i == 0 ? has_geometry(binding) : has_window(binding)))) {
      if (words == max_words) return false;
      form.word[words] = {Role::scalar, Type::point, 1, sizeof(std::uint64_t)};
      add_shape_bits(form, i, words++);
    }
  }

  for (std::size_t first = 0, end = 0; first < views_.size(); first = end) {
    while (end < views_.size() && views_[end].facts->pointer == views_[first].facts->pointer) ++end;
    const Role role = form.word[first].role;
    if (has_geometry(binding) && end - first > 1) return false;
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
  if ((has_window(binding) || !has_geometry(binding)) && !program_.a.shares_across() &&
      !program_.out.shares_across() &&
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
  if (operand.channels == 2 && recipe_of(*binding_) >= Recipe::from_yuv &&
      !has_geometry(*binding_)) {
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

/// False if a host array is missing or short, or anything else is no plain pointer.
NPPBATCH_INLINE bool ImageTranslation::has_plain(const Arguments& arguments) const {
  for (int i = 0; i < arguments.attachment_count; ++i) {
    const auto& [parameter, given] = arguments.attachments[i];
    const auto array =
        std::find_if(arrays_.begin(), arrays_.end(), [&, own = parameter](const HostArray& each) {
          return static_cast<int>(each.parameter) == own;
        });
    if (array == arrays_.end() ? given.origin != Origin::array
                               : given.origin == Origin::scratch || given.bytes < array->bytes)
      return false;
  }
  for (const HostArray& array : arrays_) {
    if (arguments.words[array.word] == 0) return false;
  }
  return true;
}

/// Appends the words and then the host arrays, with 0 for every pointer.
void ImageTranslation::store_arguments(const std::uint64_t* words,
                                       Array<std::uint64_t>& all) const {
  const std::size_t first = all.size();
  all.resize(first + stored_words_);
  std::uint64_t* const stored = &all[first];
  std::copy_n(words, binding_->symbol.signature->words, stored);
  for (const HostArray& array : arrays_) {
    stored[array.place + (array.bytes - 1) / sizeof *stored] = 0;
    std::memcpy(stored + array.place, read_as<const void*>(std::exchange(stored[array.word], 0)),
                array.bytes);
  }
  for (const View& view : views_) stored[view.stored] = 0;
}

/// Gives the record of the model the size of this call. False unless the two calls are alike in all
/// else but their pointers, and what was found for the model holds at that size.
NPPBATCH_INLINE bool ImageTranslation::follow_model(const jobs::Recording& recording,
                                                    const std::uint64_t* words,
                                                    const jobs::ImageCall& call,
                                                    Record& record) const {
  const std::uint64_t* const stored = &recording.attachments.images.arguments[call.arguments];
  for (const std::uint32_t word : fixed_words_) {
    if (words[word] != stored[word]) return false;
  }
  for (const HostArray& array : arrays_) {
    if (!array.holds_pointers && std::memcmp(read_as<const void*>(words[array.word]),
                                             stored + array.place, array.bytes) != 0)
      return false;
  }
  if (size_word_ == no_parameter) return true;

  // An NppiSize is laid out as a shape's word is, so one sum changes both sides.
  const std::uint64_t size = words[size_word_], growth = size - stored[size_word_];
  if (source_size_word_ != no_parameter &&
      words[source_size_word_] - stored[source_size_word_] != growth)
    return false;
  const std::uint64_t shape = shape_as_word(call.shape.width, call.shape.height) + growth;
  const std::uint64_t change = shape - shape_as_word(record.width, record.height);
  if (change == 0) return true;
  const Form& form = recording.due_form();
  const ViewShape asked{size & UINT32_MAX, static_cast<std::uint32_t>(size >> 32U)};
  if (form.image
          ? (asked.width | asked.height) > max_resized_side || asked.height < call.least.height
          : size > max_resized_length)
    return false;
  record.width = shape & UINT32_MAX;
  record.height = static_cast<std::uint32_t>(shape >> 32U);
  if (const std::uint32_t word = shape_word(form, 0); word != 0) record.word[word] += change;
  return asked.width >= call.least.width && (!form.image || rows_fit(form, record));
}

bool ImageTranslation::record(jobs::Recording& recording, const Arguments& arguments) const {
  if (!has_plain(arguments)) return false;
  jobs::ImageJobs& images = recording.attachments.images;
  if (!recording.records.empty() && recording.due_form().function == binding_) {
    const jobs::ImageCall& call = images.call(recording.model());
    Record record = recording.records[recording.model()];
    if (follow_model(recording, arguments.words, call, record)) {
      if (!point(recording.due_form(), call, arguments.words, record)) return false;
      recording.repeat_image(record);
      return true;
    }
  }
  return record_afresh(recording, arguments.words);
}

bool ImageTranslation::record_afresh(jobs::Recording& recording, const std::uint64_t* words) const {
  jobs::ImageJobs& images = recording.attachments.images;
  Draft draft(*this, words);
  Job job = job_;
  jobs::ImageCall call;
  if (!describe(draft) || !place_views(draft, job, call) ||
      !point(job.detail.form, call, words, job.detail.record))
    return false;
  call.arguments = images.arguments.size();
  call.shape = {job.detail.record.width, job.detail.record.height};
  call.least = {static_cast<std::uint64_t>(draft.least.width),
                static_cast<std::uint32_t>(draft.least.height)};
  call.concurrency = binding_->concurrency_with(words);
  call.npp_is_wrong = draft.npp_is_wrong;
  store_arguments(words, images.arguments);
  images.calls.append() = call;
  recording.add_image(job, draft.program, static_cast<std::uint32_t>(images.calls.size() - 1));
  return true;
}

/// Gives the job its shapes and pitches. False unless every row is there and apart from the next.
bool ImageTranslation::place_views(const Draft& draft, Job& job, jobs::ImageCall& call) const {
  Form& form = job.detail.form;
  Record& record = job.detail.record;
  const kernels::ImageProgram& program = draft.program;
  if (draft.out.width <= 0 || draft.out.height <= 0 || draft.out.width > max_row_bytes)
    return false;
  // Of an odd size NPP does some, all or none, by the function.
  const bool subsampled = program.a.shares_across() || program.out.shares_across();
  if (subsampled && ((draft.out.width | draft.out.height) & 1) != 0) return false;
  record.width = static_cast<std::uint64_t>(draft.out.width);
  record.height = static_cast<std::uint32_t>(draft.out.height);

  for (std::uint32_t i = 0; i < views_.size(); ++i) {
    const View& view = views_[i];
    const OperandFacts& operand = *view.facts;
    const bool written = operand.effect != Effect::read;
    const Box& box = written                 ? draft.out
                     : i == 0                ? draft.source
                     : has_window(*binding_) ? draft.second
                                             : draft.out;
    if (const std::uint32_t word = shape_word(form, i); word != 0) {
      if (box.width <= 0 || box.height <= 0 || (box.width | box.height) > INT32_MAX) return false;
      const std::int64_t width =
          operand.one_channel ? (box.width - 1) * operand.channels + 1 : box.width;
      record.word[word] = shape_as_word(width, box.height);
    }
    const ViewShape shape = shape_of_view(form, record, i);
    const auto row = static_cast<std::int64_t>(shape.width * form.word[i].bytes);
    const std::int64_t left = box.x * view.pixel_bytes;
    const std::int64_t step = operand.step != no_parameter ? Values(*binding_->symbol.signature,
                                                                    draft.arguments, operand.entry)
                                                                 .integer(operand.step)
                              : form.image ? row
                                           : 0;
    // A filter's margin may run on into the next row.
    const std::int64_t least_step =
        jobs::ImageJobs::has_margin(form, i)
            ? draft.out.width * view.pixel_bytes
            : left + (operand.one_channel ? box.width * view.pixel_bytes : row);
    if (least_step > max_row_bytes || (form.image && step < least_step) ||
        step % view.alignment != 0)
      return false;
    if (program.a.packing == Packing::nv12 && !written && step % 4 != 0) return false;
    form.pitch[i] = static_cast<std::uint64_t>(step);
    call.offsets[i] = static_cast<std::uint64_t>(box.y * step + left);
    if (written && draft.overwrites && program.out.used + 1U == 1U << program.out.channels)
      form.word[i].role = Role::output;
  }
  return true;
}

/// Gives the record its addresses. False if one is null or misaligned, or an output overlaps
/// another view and is not exactly in place.
NPPBATCH_INLINE bool ImageTranslation::point(const Form& form, const jobs::ImageCall& call,
                                             const std::uint64_t* words, Record& record) const {
  std::uint64_t ends[max_words];
  const auto views = static_cast<std::uint32_t>(views_.size());
  for (std::uint32_t i = 0; i < views; ++i) {
    const View& view = views_[i];
    const std::uint64_t pointer = view.entry < 0
                                      ? words[view.word]
                                      : read_as<const std::uint64_t*>(words[view.word])[view.entry];
    const std::uint64_t begin = record.word[i] = pointer + call.offsets[i];
    if (pointer == 0 || (begin & (view.alignment - 1)) != 0) return false;
    const ViewShape shape = shape_of_view(form, record, i);
    ends[i] = begin + (shape.height - std::uint64_t{1}) * form.pitch[i] +
              shape.width * form.word[i].bytes;
    for (std::uint32_t other = 0; jobs::is_written(form.word[i].role) && other < i; ++other) {
      if (begin < ends[other] && record.word[other] < ends[i] &&
          !may_share_bytes(form, record, other, i))
        return false;
    }
  }
  return true;
}

int ImageTranslation::call_npp(const jobs::Recording& recording, std::size_t job,
                               const Lane& lane) const {
  const jobs::ImageCall& call = recording.images().call(job);
  std::uint64_t words[max_stored_words];
  std::copy_n(&recording.images().arguments[call.arguments], stored_words_, words);
  for (const HostArray& array : arrays_) words[array.word] = address_of(words + array.place);
  const Record& record = recording.records[job];
  for (std::size_t i = 0; i < views_.size(); ++i)
    words[views_[i].stored] = record.word[i] - call.offsets[i];
  for (const int word : {size_word_, source_size_word_}) {
    if (word != no_parameter)
      words[word] += shape_as_word(record.width, record.height) -
                     shape_as_word(call.shape.width, call.shape.height);
  }
  return invoke(*binding_, words, {}, lane);
}

}  // namespace nppbatch::detail::npp
