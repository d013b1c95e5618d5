#include "runtime/plan/check_form.hpp"

#include <algorithm>
#include <string>

#include <nppbatch/detail/job/operand.hpp>
#include <nppbatch/error.hpp>
#include <nppbatch/limits.hpp>

#include "kernels/registry.hpp"
#include "runtime/jobs/names.hpp"
#include "runtime/jobs/regions.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::detail::plan {
namespace {

const char* cause_of(Fault fault) {
  switch (fault) {
    case Fault::bad_channels:
      return "an image has 1 to 4 channels";
    case Fault::region_outside:
      return "the region lies outside its image";
    case Fault::unequal_shapes:
      return "its shape differs from the first operand's";
    case Fault::unequal_counts:
      return "its count of items must be that of the other views, and 1 in a view that is repeated "
             "or cut into items";
    case Fault::unequal_masks:
      return "the mask does not fit: it must have its image's shape and one channel, be the same "
             "for both inputs, be the only one, and belong to a reduction";
    case Fault::not_an_image:
      return "only an image has x and y";
    case Fault::not_a_signal:
      return "this operation takes signals, not images";
    case Fault::reversed_bounds:
      return "the bounds are reversed, or not numbers";
    case Fault::bad_bins:
      return "a histogram has at least 1 bin";
    case Fault::bad_ddof:
      return "ddof is negative";
    case Fault::bad_scale:
      return "the scale factor is outside -64 to 64";
    case Fault::bad_mode:
      return "no such mode";
    case Fault::not_regions:
      return "only regions can be clipped";
    case Fault::bad_quantile:
      return "it is outside 0 to 1";
    case Fault::bad_labels:
      return "the label image must be one image of one channel with the size of its image, and "
             "neither may have a mask";
    case Fault::takes_no_labels:
      return "this operation does not take labels; counts, sums, means, deviations, extremes, "
             "quantiles, bounding boxes and centroids of real numbers do";
    case Fault::needs_labels:
      return "this operation takes only labels";
    case Fault::takes_no_finite:
      return "this operation cannot leave out the values that are not finite";
    case Fault::may_overlap:
      return "windows and regions can overlap, so a job that writes them must be `reporting`; an "
             "item that overlaps an earlier one is then skipped, and reported as bad";
    case Fault::not_pixels:
      return "this operation takes images of pixels, and a plane has one channel";
    case Fault::unequal_channels:
      return "its channels differ from the input's";
    case Fault::empty_source:
      return "it is empty, and the output is not";
    case Fault::bad_matrix:
      return "it is singular, or not finite";
    case Fault::only_for_resize:
      return "only a resize takes `area`, `antialias` and `letterbox`, and conversions and "
             "arithmetic take no regions";
    case Fault::bad_map:
      return "a map has two channels, x and y";
    case Fault::bad_destination:
      return "only `convert_color` writes NV12 or 4:2:0, and only from uint8";
    case Fault::empty_window:
      return "it has no pixels";
    case Fault::window_over_image:
      return "the window is larger than the input";
    case Fault::bad_anchor:
      return "it lies outside the window";
    case Fault::bad_sigma:
      return "it is negative, or not a number";
    case Fault::bad_region:
      return "it must lie in the input and have the size of `out`, and `regions` take none";
    case Fault::one_channel_only:
      return "it must have one channel";
    case Fault::template_over_image:
      return "the template is larger than its area";
    case Fault::bad_surface:
      return "its size is not the surface's, whose sides are area - template + 1 if `valid`, the "
             "area's if `same`, and area + template - 1 if `full`";
    case Fault::two_reports:
      return "a job has one report, and another view names a different one";
    default:
      return "a size or step is negative, or overflows";
  }
}

[[noreturn]] void refuse_excess(const jobs::Recording& recording, std::size_t job,
                                const std::string& argument, const std::string& what,
                                std::uint64_t limit) {
  throw LimitExceeded(job_label(recording, job) + ", argument `" + argument + "`: " + what +
                          " is over the limit of " + std::to_string(limit),
                      job);
}

/// Of a job of the catalogue, whose builder has left the two values in its first words. They are
/// equal if it had none to give.
std::string cause_of_mismatch(const Form& form, const Record& record) {
  const std::uint64_t given = record.word[0], wanted = record.word[1];
  if (form.fault == Fault::unequal_counts) {
    if (given == wanted) return cause_of(form.fault);
    return "its count of items is " + std::to_string(given) + ", but the views before it have " +
           std::to_string(wanted);
  }
  const std::string opening = std::string(cause_of(form.fault)) + ": ";
  const Word& word = form.word[form.fault_word];
  if (given == wanted) {
    const std::uint32_t channels = word.bytes / facts_of(word.type).bytes;
    if (channels == form.channels)
      return opening + "they are not the same kind of view, or are cut otherwise";
    return opening + jobs::count_of(channels, "channel") + ", against " +
           std::to_string(form.channels);
  }
  if (form.image) {
    return opening + jobs::size_of(given & UINT32_MAX, given >> 32U) + ", against " +
           jobs::size_of(wanted & UINT32_MAX, wanted >> 32U);
  }
  const bool hints = word.role == Role::input && jobs::has_scalar_form(form.op);
  return opening + jobs::count_of(given, "element") + " an item, against " +
         std::to_string(wanted) + (hints ? "; to give a value for each item, use `per_item`" : "");
}

/// The parameter of a fused call that has this fault, if it fills no word of the job.
const char* parameter_with(Fault fault, const jobs::NppFunction& function) {
  if (fault == Fault::bad_size) return function.size_parameter;
  if (fault == Fault::bad_scale) return function.scale_parameter;
  return fault == Fault::bad_mode || fault == Fault::bad_bins ? function.option_parameter : nullptr;
}

[[noreturn]] void refuse_fault(const jobs::Recording& recording, std::size_t job, Fault fault,
                               std::uint32_t argument) {
  // A pair of x and y goes by its first.
  if (fault == Fault::not_an_image && has_schema(recording.form_of(job).op) &&
      is_x(recording.form_of(job), static_cast<int>(argument) - 1)) {
    --argument;
  }
  if (fault == Fault::window_too_wide) {
    refuse_excess(recording, job, argument_name(recording, job, argument), "a side of the window",
                  limits::max_window_side);
  }
  if (fault == Fault::averaged_side_too_long) {
    refuse_excess(recording, job, argument_name(recording, job, argument),
                  "with `area` or `antialias`, a side", limits::max_averaged_side);
  }
  const char* name = fault == Fault::reversed_bounds ? "lower"
                     : fault == Fault::bad_anchor    ? "anchor"
                     : fault == Fault::bad_region    ? "region"
                     : fault == Fault::unequal_masks ? "mask"
                     : fault == Fault::bad_labels    ? "labels"
                     : fault == Fault::bad_bins      ? "bins"
                     : fault == Fault::bad_ddof      ? "ddof"
                     : fault == Fault::bad_scale     ? "scale"
                     : fault == Fault::bad_mode      ? "mode"
                     : fault == Fault::bad_matrix    ? "matrix"
                                                     : nullptr;
  const Form& form = recording.form_of(job);
  if (form.function != nullptr && has_schema(form.op)) name = parameter_with(fault, *form.function);
  std::string cause = cause_of(fault);
  if (const jobs::Mismatch& mismatch = recording.images().mismatch;
      !mismatch.cause.empty() && mismatch.job == job) {
    name = mismatch.argument;
    cause = mismatch.cause;
  } else if (has_schema(form.op) &&
             (fault == Fault::unequal_shapes || fault == Fault::unequal_counts)) {
    cause = cause_of_mismatch(form, recording.records[job]);
  }
  refuse(recording, job, name != nullptr ? name : argument_name(recording, job, argument), cause);
}

/// A size that no memory could hold is a mistake, such as a negative number, and no matter of
/// limits.
void check_size(const jobs::Recording& recording, std::size_t job, std::uint64_t size,
                const char* unit, std::uint64_t limit) {
  if (size <= limit) return;
  if (size > INT64_MAX / 64) refuse_fault(recording, job, Fault::bad_size, 0);
  const jobs::NppFunction* function = recording.form_of(job).function;
  const char* name = function != nullptr ? function->size_parameter : nullptr;
  refuse_excess(recording, job, name != nullptr ? name : argument_name(recording, job, 0),
                "a count of " + std::to_string(size) + " " + unit, limit);
}

const Word* find_word(const Form& form, Role role) {
  for (const Word& word : form.word) {
    if (word.role == role) return &word;
  }
  return nullptr;
}

const Kernel* resolve(const jobs::Recording& recording, std::size_t job) {
  const Form& form = recording.form_of(job);
  const bool masked = find_word(form, Role::mask) != nullptr;
  const Kernel* kernel = nullptr;
  if (form.op == Op::custom) {
    if (!form.has(finite_only) && (form.channels == 1 || form.kernel->gathers))
      kernel = form.kernel;
  } else {
    const Type a = form.word[0].type;
    Key key{form.op, a, form.word[1].role == Role::input ? form.word[1].type : a, a,
            Variant::plain};
    const Word* out = find_word(form, Role::output);
    if (out == nullptr) out = find_word(form, Role::update);
    if (out != nullptr) key.out = out->type;
    kernel = kernels::choose_kernel(form, key);
  }
  if (kernel == nullptr && form.has(finite_only))
    refuse_fault(recording, job, Fault::takes_no_finite, 0);
  if (kernel == nullptr) {
    refuse(recording, job, masked ? "mask" : argument_name(recording, job, 0),
           std::string("this operation does not take ") + (masked ? "masked " : "") +
               facts_of(form.word[0].type).name + " with " + std::to_string(form.channels) +
               (form.channels == 1 ? " channel" : " channels"));
  }
  return kernel;
}

/// The word of a result that holds an index or a count in 32 bits, or 0.
std::uint32_t narrow_output(const Form& form) {
  for (int word = 0; has_schema(form.op) && word < max_words; ++word) {
    if (form.word[word].role != Role::result || form.word[word].type != Type::s32) continue;
    if (slot_of(form, word)->counts_elements && !is_x(form, word)) return word;
  }
  return 0;
}

bool has_rows(const Form& form) { return form.image || form.has(in_columns); }

/// Rows keep apart, but that all those of an input may be one.
bool pitch_fits(std::uint64_t pitch, std::uint64_t row, bool write) {
  return jobs::magnitude_of(pitch) >= row || (pitch == 0 && !write);
}

void check_pitch(const jobs::Recording& recording, std::size_t job, std::uint32_t argument,
                 std::uint64_t pitch, std::uint64_t row, bool write) {
  if (pitch_fits(pitch, row, write)) return;
  refuse(recording, job, argument_name(recording, job, argument),
         "the pitch, " + std::to_string(static_cast<std::int64_t>(pitch)) + " bytes, is " +
             (jobs::is_bottom_up(pitch) ? "in magnitude " : "") + "below the row's " +
             std::to_string(row));
}

}  // namespace

const Kernel* check_form(const jobs::Recording& recording, std::size_t job) {
  const Form& form = recording.form_of(job);
  if (form.fault != Fault::none) refuse_fault(recording, job, form.fault, form.fault_word);
  check_size(recording, job, form.count, "items",
             form.shapes.source == ShapeSource::host ? limits::max_items
                                                     : limits::max_device_shaped_items);
  if (has_schema(form.op) && schema_of(form.op).operands.has(ShapeRule::bins) &&
      form.option > limits::max_bins) {
    refuse_excess(recording, job, "bins", "the count of bins", limits::max_bins);
  }

  for (std::uint32_t i = 0; i < max_words && is_view(form.word[i].role); ++i) {
    const Word& word = form.word[i];
    const std::uint32_t element =
        word.type == Type::none ? word.alignment : facts_of(word.type).bytes;
    const bool odd_pitch = jobs::magnitude_of(form.pitch[i]) % element != 0;
    if (odd_pitch || form.stride[i] % word.alignment != 0) {
      if (form.stride[i] > INT64_MAX) refuse_fault(recording, job, Fault::bad_size, i);
      refuse(recording, job, argument_name(recording, job, i),
             std::string(odd_pitch ? "the pitch" : "the stride") +
                 " is not a multiple of the element's " + std::to_string(element) + " bytes");
    }
  }
  if (may_write_twice(form) && form.count > limits::max_written_regions) {
    refuse_excess(recording, job, "out", "the count of windows or regions that are written",
                  limits::max_written_regions);
  }
  // Other families choose their own.
  if (form.shapes.source == ShapeSource::labels) return nullptr;
  return has_schema(form.op) || form.op == Op::custom ? resolve(recording, job) : nullptr;
}

void check_shape(const jobs::Recording& recording, std::size_t job) {
  const Record& record = recording.records[job];
  const Form& form = recording.forms[record.form];
  if (record.width > INT32_MAX || record.height > 1) {
    const std::uint64_t elements = saturating_product(record.width, record.height);
    check_size(recording, job, std::max(elements, record.width), "elements", limits::max_elements);
    if (form.shapes.source == ShapeSource::labels && elements > limits::max_label_pixels) {
      refuse_excess(recording, job, "labels", "a count of " + std::to_string(elements) + " pixels",
                    limits::max_label_pixels);
    }
    const std::uint64_t longest = longest_item(form, record);
    if (const std::uint32_t word = longest > INT32_MAX ? narrow_output(form) : 0; word != 0) {
      refuse(recording, job, argument_name(recording, job, word),
             "32 bits are too narrow for an item of " + std::to_string(longest) + " elements");
    }
  }
  for (std::uint32_t i = 0; has_rows(form) && i < max_words && is_view(form.word[i].role); ++i) {
    if (jobs::ImageJobs::has_margin(form, i)) continue;
    check_pitch(recording, job, i, form.pitch[i],
                shape_of_view(form, record, i).width * form.word[i].bytes,
                jobs::is_written(form.word[i].role));
  }
}

bool shapes_surely_pass(const Form& form, const Record& largest) {
  static_assert(limits::max_elements >= INT32_MAX && limits::max_label_pixels >= INT32_MAX);
  if (largest.width > INT32_MAX || largest.width * largest.height > INT32_MAX) return false;
  for (std::uint32_t i = 0; has_rows(form) && i < max_words && is_view(form.word[i].role); ++i) {
    if (!jobs::ImageJobs::has_margin(form, i) &&
        !pitch_fits(form.pitch[i], shape_of_view(form, largest, i).width * form.word[i].bytes,
                    jobs::is_written(form.word[i].role)))
      return false;
  }
  return true;
}

void check_clashes(const jobs::Recording& recording, std::size_t job) {
  const jobs::Opaque& call = recording.opaque_of(job);
  const Slice<const jobs::OpaqueAccess> accesses = recording.accesses_of(call);
  for (const jobs::OpaqueAccess& output : accesses) {
    if (output.clash == jobs::Clash::none) continue;
    const Region from = jobs::ascending(accesses[0].named), to = jobs::ascending(output.named);
    if (jobs::is_empty(from) || jobs::is_empty(to)) continue;
    const bool clashes =
        output.clash == jobs::Clash::any_byte
            ? jobs::overlap(from, to)
            : from.base == to.base && from.width == to.width && from.height == to.height;
    if (!clashes) continue;
    const std::string in_place(call.function->in_place_form);
    refuse(recording, job, output.name,
           "it overlaps the source, which this function would overwrite while it reads it; " +
               (in_place.empty() ? "give it another image" : "to work in place, call " + in_place));
  }
}

void check_opaque(const jobs::Recording& recording, std::size_t job) {
  const jobs::Opaque& opaque = recording.opaque_of(job);
  if (opaque.fault.size != 0) {
    throw InvalidArgument(
        job_label(recording, job) + ", " + std::string(recording.fault_of(opaque)), job);
  }
  std::uint32_t argument = 0;
  for (const jobs::OpaqueAccess& access : recording.accesses_of(opaque)) {
    if (access.fault != Fault::none) refuse_fault(recording, job, access.fault, argument);
    // NPP can read rows that overlap.
    const bool exempt = access.is_operand() && (!access.writes() || access.bound);
    if (access.region.height > 1 && !exempt) {
      check_pitch(recording, job, argument, access.region.pitch, access.region.width,
                  access.writes());
    }
    ++argument;
  }
}

void check_temporaries(const jobs::Recording& recording) {
  for (std::size_t i = 0; i < recording.temporaries.size(); ++i) {
    const auto& [region, effect, fault] = recording.temporaries[i];
    const char* cause = nullptr;
    if (fault != Fault::none) {
      cause = cause_of(fault);
    } else if (jobs::is_empty(region)) {
      continue;
    } else if (region.base == 0) {
      cause = "null pointer";
    } else if (jobs::overflows(jobs::ascending(region))) {
      cause = cause_of(Fault::bad_size);
    } else if (region.height > 1 && !pitch_fits(region.pitch, region.width, true)) {
      cause = "the pitch is below the row's bytes";
    }
    if (cause != nullptr) throw InvalidArgument("temporary " + std::to_string(i) + ": " + cause);
  }
}

}  // namespace nppbatch::detail::plan
