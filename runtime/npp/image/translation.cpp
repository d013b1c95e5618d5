#include "runtime/npp/image/translation.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/image/draft.hpp"
#include "runtime/npp/invoke.hpp"

namespace nppbatch::detail::npp {
namespace {

using kernels::Packing;

/// A larger side, in bytes, is left to NPP, whose own arithmetic has 32 bits.
constexpr std::int64_t max_row_bytes = INT32_MAX;

/// Up to these, no limit of a recipe depends on the size.
constexpr std::uint64_t max_resized_side = (1U << 14U) - 1, max_resized_length = 1U << 24U;

/// The largest size of the function for which all that was found of this job, which has the size
/// `asked`, still holds. Each pitch must hold its row, but for a filter's margin.
ViewShape largest_size(const Form& form, const Record& record, std::uint64_t asked) {
  if (!form.image) return {max_resized_length, 0};
  std::uint64_t widest = max_resized_side;
  for (std::uint32_t i = 0; i < max_words && is_view(form.word[i].role); ++i) {
    if (i != 0 && shape_word(form, i) != 0) continue;  // Taps and templates keep their size.
    const std::uint64_t width =
        jobs::ImageJobs::has_margin(form, i) ? record.width : shape_of_view(form, record, i).width;
    widest = std::min(widest, (asked & UINT32_MAX) + form.pitch[i] / form.word[i].bytes - width);
  }
  return {widest, max_resized_side};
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

/// False if a host array is missing or short, or anything else is no plain pointer.
NPPBATCH_INLINE bool ImageTranslation::has_plain(const Arguments& arguments) const {
  for (int i = 0; i < arguments.attachment_count; ++i) {
    const auto& [parameter, given] = arguments.attachments[i];
    auto array = arrays_.begin();
    while (array != arrays_.end() && static_cast<int>(array->parameter) != parameter) ++array;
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
  record.width = shape & UINT32_MAX;
  record.height = static_cast<std::uint32_t>(shape >> 32U);
  if (const std::uint32_t word = shape_word(recording.due_form(), 0); word != 0)
    record.word[word] += change;
  const std::uint64_t width = size & UINT32_MAX, height = size >> 32U;
  return width >= call.least.width && width <= call.most.width && height >= call.least.height &&
         height <= call.most.height;
}

bool ImageTranslation::record(jobs::Recording& recording, const Arguments& arguments) const {
  if (!has_plain(arguments)) return false;
  jobs::ImageJobs& images = recording.attachments.images;
  if (!recording.records.empty() && recording.due_form().function == binding_) {
    const jobs::ImageCall& call = images.call(recording.model());
    Record& record = recording.draft_from_model();
    if (follow_model(recording, arguments.words, call, record)) {
      if (!point(recording.due_form(), call, arguments.words, record)) return false;
      recording.repeat_image();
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
                job.detail.form.image ? static_cast<std::uint32_t>(draft.least.height) : 0};
  call.most = size_word_ == no_parameter
                  ? ViewShape{}
                  : largest_size(job.detail.form, job.detail.record, words[size_word_]);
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
    const Box& box = written                          ? draft.out
                     : i == 0                         ? draft.source
                     : has_window(binding_->recipe()) ? draft.second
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
#pragma GCC unroll 6
  for (std::uint32_t i = 0; i < max_words; ++i) {
    if (i == views) break;
    const View& view = views_[i];
    const std::uint64_t pointer = view.entry < 0
                                      ? words[view.word]
                                      : read_as<const std::uint64_t*>(words[view.word])[view.entry];
    const std::uint64_t begin = record.word[i] = pointer + call.offsets[i];
    if (pointer == 0 || (begin & (view.alignment - 1)) != 0) return false;
    const ViewShape shape = shape_with(shape_bits(form, i), record);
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
