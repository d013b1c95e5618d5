#include "runtime/npp/image/translation.hpp"

#include <algorithm>
#include <cstring>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/image/draft.hpp"

namespace nppbatch::detail::npp {
namespace {

using kernels::Packing, kernels::PixelFormat;

constexpr TypeSet image_types = types::integers | types::f32;

/// A larger side, in bytes, is left to NPP, whose own arithmetic has 32 bits.
constexpr std::int64_t max_row_bytes = INT32_MAX;

/// NPP has other code for rows that are a multiple of 64 bytes apart. In these it is wrong.
constexpr const char* wrong_at_round_pitch[] = {"Set_8s_C2",
                                                "Set_8s_C4",
                                                "Set_16s_C2",
                                                "RShiftC_8s_C4",
                                                "ColorTwist32f_8s_C1",
                                                "ColorTwist32f_8s_C4",
                                                "ColorTwist32f_8s_AC4",
                                                "CopyReplicateBorder_8u_C4"};

Recipe recipe_of(const Binding& binding) { return binding.interface.meaning.recipe; }

bool has_geometry(const Binding& binding) { return recipe_of(binding) >= Recipe::constant_border; }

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
  if (draft.recipe >= Recipe::constant_border) return describe_geometry(draft);
  if (draft.recipe >= Recipe::from_yuv) return describe_color(draft);
  return draft.recipe >= Recipe::copy ? describe_channels(draft) : describe_arithmetic(draft);
}

Region region_of(const Form& form, const Record& record, std::uint32_t view) {
  const ViewShape shape = shape_of_view(form, record, view);
  return jobs::use_of(form, view, record.word[view], shape.width, shape.height).region;
}

__attribute__((noinline)) bool may_share_bytes(const Form& form, const Record& record,
                                               std::uint32_t read, std::uint32_t written) {
  const Region a = region_of(form, record, read), b = region_of(form, record, written);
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
      arrays_.push_back({static_cast<std::uint32_t>(i), bytes, stored_words_});
      stored_words_ += ceil_div<std::uint32_t>(bytes, sizeof(std::uint64_t));
    }
    if (declared.kind == Kind::size) sizes_.push_back(i);
    if (declared.kind == Kind::rect) rects_.push_back(i);
    const bool enumerated = declared.kind >= Kind::rounding && declared.kind <= Kind::enumeration;
    if (enumerated || facts.part == Part::interpolation) {
      choice_ = i;
    } else if (facts.part == Part::value ||
               (facts.part == Part::host_array && !declared.holds_pointers &&
                !includes(facts.name, "Step"))) {
      numbers_.push_back(i);
    }
  }
  const auto named = [&](const char* part) { return includes(binding.symbol.name, part); };
  faults_if_misaligned_ = named("_8u_C3") && recipe_of(binding) < Recipe::convert;
  errs_at_round_pitch_ =
      std::any_of(std::begin(wrong_at_round_pitch), std::end(wrong_at_round_pitch), named);
  errs_if_skewed_ = named("_8u_C1") && recipe_of(binding) < Recipe::convert;
}

std::optional<ImageTranslation> ImageTranslation::prepare(const Binding& binding) {
  if (recipe_of(binding) == Recipe::none || binding.interface.operands.empty()) return {};
  ImageTranslation translation(binding);
  if (translation.stored_words_ > max_stored_words || !translation.add_views()) return {};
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
    if (!contains(image_types, type) || operand.memory > Memory::mask) return false;
    std::uint32_t pointer = binding.parameter(operand.pointer).word;
    for (const HostArray& array : arrays_) {
      if (static_cast<int>(array.parameter) == operand.pointer)
        pointer = array.place + operand.entry;
    }
    const std::uint32_t element = facts_of(type).bytes, pixel = element * operand.channels;
    views_.push_back(
        {&operand, pointer, pixel, operand.channels == 3 || operand.one_channel ? element : pixel});
  }
  std::stable_sort(views_.begin(), views_.end(), [&](const View& a, const View& b) {
    return role_of(*a.facts) < role_of(*b.facts);
  });
  if (views_.size() > max_words) return false;

  Form& form = job_.detail.form;
  form.op = Op::image;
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
    if (operand.one_channel ||
        (i == 0 && has_geometry(binding) && operand.effect == Effect::read)) {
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
  return true;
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
  if (operand.channels == 2 && recipe_of(*binding_) >= Recipe::from_yuv) {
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
NPPBATCH_INLINE bool ImageTranslation::store_arguments(const Arguments& arguments,
                                                       std::uint64_t* stored) const {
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
  std::copy_n(arguments.words, binding_->symbol.signature->words, stored);
  for (const HostArray& array : arrays_) {
    std::uint64_t& word = stored[binding_->parameter(static_cast<int>(array.parameter)).word];
    if (word == 0) return false;
    stored[array.place + (array.bytes - 1) / sizeof word] = 0;
    std::memcpy(stored + array.place, read_as<const void*>(std::exchange(word, 0)), array.bytes);
  }
  return true;
}

bool ImageTranslation::record(jobs::Recording& recording, const Arguments& arguments) const {
  std::uint64_t stored[max_stored_words], pointers[max_words];
  if (!store_arguments(arguments, stored)) return false;
  for (std::size_t i = 0; i < views_.size(); ++i)
    pointers[i] = std::exchange(stored[views_[i].pointer], 0);

  jobs::ImageJobs& images = recording.attachments.images;
  if (!recording.records.empty() && recording.due_form().function == binding_) {
    const std::uint32_t last = recording.last_of_due_form();
    const jobs::ImageCall& call = images.call(last);
    if (std::equal(stored, stored + stored_words_, &images.arguments[call.arguments])) {
      Record record = recording.records[last];
      if (!point(recording.due_form(), call, pointers, record)) return false;
      recording.repeat_image(record);
      return true;
    }
  }

  Draft draft(*this, arguments.words);
  Job job = job_;
  jobs::ImageCall call{
      images.arguments.size(), {}, {}, binding_->concurrency_with(arguments.words), false};
  if (!describe(draft) || !place_views(draft, job, call) ||
      !point(job.detail.form, call, pointers, job.detail.record))
    return false;
  call.npp_is_wrong = draft.npp_is_wrong;
  images.arguments.resize(call.arguments + stored_words_);
  std::copy_n(stored, stored_words_, &images.arguments[call.arguments]);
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
    const Box& box = written || i != 0 ? draft.out : draft.source;
    if (const std::uint32_t word = shape_word(form, i); word != 0) {
      if (box.width <= 0 || box.height <= 0) return false;
      const std::int64_t width =
          operand.one_channel ? (box.width - 1) * operand.channels + 1 : box.width;
      record.word[word] = static_cast<std::uint64_t>(width) | static_cast<std::uint64_t>(box.height)
                                                                  << 32U;
    }
    const ViewShape shape = shape_of_view(form, record, i);
    const auto row = static_cast<std::int64_t>(shape.width * form.word[i].bytes);
    const std::int64_t left = box.x * view.pixel_bytes;
    const std::int64_t step =
        form.image ? Values(*binding_->symbol.signature, draft.arguments, operand.entry)
                         .integer(operand.step)
                   : 0;
    const std::int64_t least_step =
        left + (operand.one_channel ? box.width * view.pixel_bytes : row);
    if (least_step > max_row_bytes || (form.image && step < least_step) ||
        step % view.alignment != 0)
      return false;
    if (program.a.packing == Packing::nv12 && !written && step % 4 != 0) return false;
    form.pitch[i] = static_cast<std::uint64_t>(step);
    call.offsets[i] = static_cast<std::uint64_t>(box.y * step + left);
    call.extents[i] = static_cast<std::uint64_t>((shape.height - std::int64_t{1}) * step + row);
    if (written && draft.overwrites && program.out.used + 1U == 1U << program.out.channels)
      form.word[i].role = Role::output;
  }
  return true;
}

/// Gives the record its addresses. False if one is null or misaligned, or an output overlaps
/// another view and is not exactly in place.
NPPBATCH_INLINE bool ImageTranslation::point(const Form& form, const jobs::ImageCall& call,
                                             const std::uint64_t* pointers, Record& record) const {
  for (std::uint32_t i = 0; i < views_.size(); ++i) {
    const std::uint64_t begin = record.word[i] = pointers[i] + call.offsets[i];
    if (pointers[i] == 0 || (begin & (views_[i].alignment - 1)) != 0) return false;
    for (std::uint32_t other = 0; jobs::is_written(form.word[i].role) && other < i; ++other) {
      const std::uint64_t its = record.word[other];
      if (begin < its + call.extents[other] && its < begin + call.extents[i] &&
          !may_share_bytes(form, record, other, i))
        return false;
    }
  }
  return true;
}

bool ImageTranslation::npp_is_right(const jobs::Recording& recording, std::size_t job) const {
  const Record& record = recording.records[job];
  const Form& form = recording.form_of(job);
  for (std::uint32_t i = 0; i < views_.size(); ++i) {
    const std::uint64_t address = record.word[i], pitch = form.pitch[i];
    if ((address | pitch) % views_[i].alignment != 0 ||
        (faults_if_misaligned_ && (address % 4 != 0 || pitch % 8 != 0)))
      return false;
    if (!jobs::is_written(form.word[i].role)) continue;
    // NPP's threads race for a word that holds the end of one row and the start of the next.
    const ViewShape shape = shape_of_view(form, record, i);
    const bool rows_share_words = shape.height > 1 && pitch % 4 == 0 &&
                                  address % 4 + shape.width * form.word[i].bytes > pitch;
    if (rows_share_words || (errs_at_round_pitch_ && pitch % 64 == 0)) return false;
    // It writes such rows in pieces of 128 bytes, for which it can shift a source wrongly.
    if (!errs_if_skewed_ || pitch % 128 != 0 || shape.width < 128) continue;
    for (std::uint32_t source = 0; source < i; ++source) {
      if (((record.word[source] - address) | form.pitch[source]) % 4 != 0) return false;
    }
  }
  return !recording.images().call(job).npp_is_wrong;
}

int ImageTranslation::call_npp(const jobs::Recording& recording, std::size_t job,
                               const Lane& lane) const try {
  const jobs::ImageCall& call = recording.images().call(job);
  std::uint64_t words[max_stored_words];
  std::copy_n(&recording.images().arguments[call.arguments], stored_words_, words);
  for (const HostArray& array : arrays_)
    words[binding_->parameter(static_cast<int>(array.parameter)).word] =
        address_of(words + array.place);
  for (std::size_t i = 0; i < views_.size(); ++i)
    words[views_[i].pointer] = recording.records[job].word[i] - call.offsets[i];
  return binding_->symbol.callee()(words, lane.context());
} catch (const NppStatus status) {
  return status;
}

}  // namespace nppbatch::detail::npp
