#include "runtime/plan/chains.hpp"

#include <algorithm>

#include "runtime/plan/accumulations.hpp"
#include "runtime/plan/hazards.hpp"

namespace nppbatch::detail::plan {
namespace {

using kernels::ChainTraits, kernels::Link, kernels::Member, kernels::Part, kernels::PixelFormat,
    kernels::Store;

/// Stand in `Lead::pattern` for one that has not been looked for yet, or that cannot be had.
constexpr std::uint8_t untried = 254, patternless = 255;

/// These keep the work on patterns and on pairs of forms small beside that on the jobs.
constexpr std::uint32_t min_repeats = 8, max_forms_compared = 16;

/// Enough for the first iterations of a loop, which show all its kinds.
constexpr std::size_t max_unjoined = 16;

bool makes_a_value(Part part) { return part != Part::none && part != Part::reduction; }

bool are_alike(const PixelFormat& a, const PixelFormat& b) {
  return a.packing == b.packing && a.type == b.type && a.channels == b.channels;
}

}  // namespace

void ChainFinder::find(const jobs::Recording& recording, Analysis& analysis) {
  const auto jobs = static_cast<std::uint32_t>(recording.records.size());
  if (jobs < 2 || !analysis.aliases.empty()) return;
  recording_ = &recording;
  analysis_ = &analysis;
  traits_.reset(recording);
  find_accumulations(recording, traits_, analysis);

  std::uint32_t first = jobs, end = 0;
  leads_.resize(recording.forms.size());
  pattern_count_ = 0;
  for (std::size_t form = 0; form < leads_.size(); ++form) {
    const FormJobs& own = recording.jobs_of[form];
    leads_[form] = {may_lead(form), own.jobs < min_repeats ? patternless : untried, none};
    if (!leads_[form].possible) continue;
    first = std::min(first, own.first);
    end = std::max(end, std::min(own.last + 1, jobs - 1));
  }

  while (first < end) {
    Lead& lead = leads_[recording.records[first].form];
    if (!lead.possible || lead.refused == recording.records[first + 1].form) {
      ++first;
    } else if (lead.pattern < pattern_count_ &&
               patterns_[lead.pattern].matches(recording, analysis, first)) {
      first = repeat_chain(first, patterns_[lead.pattern]);
    } else {
      const std::uint32_t next = take_chain(first);
      if (next - first > 1 && lead.pattern == untried) take_pattern(lead);
      first = next;
    }
  }
}

/// False if the form's jobs begin no chain, as where no job that could follow reads their outputs.
bool ChainFinder::may_lead(std::size_t form) const {
  // The programs of one form differ, so its first job may be no sampler where a later one is.
  const ChainTraits& traits = traits_.of_form(form);
  if (!makes_a_value(traits.part) && !jobs::has_program(recording_->forms[form])) return false;
  const Summary& summary = analysis_->summary;
  const JobGroup& group = summary.groups[form];
  if (group.loose() || traits.part == Part::fill || views_in(traits.out) != 1 ||
      summary.groups.size() > max_forms_compared)
    return true;
  const Column& written = summary.columns_of(group)[group.last_view];
  for (const JobGroup& other : summary.groups) {
    const Column* const columns = summary.columns_of(other);
    const auto reads_it = [&](const Column& column) {
      const bool own_place = &other == &group && written.rising && column.differing_bits == 0;
      return column.effect != Effect::overwrite && column.bounds.overlaps(written.bounds) &&
             !own_place;
    };
    if (other.loose() || std::any_of(columns, columns + other.columns, reads_it)) return true;
  }
  return false;
}

/// Tries to make a pattern of the chain that was just found, for the later ones with this lead.
void ChainFinder::take_pattern(Lead& lead) {
  const bool taken =
      pattern_count_ < patterns_.size() &&
      patterns_[pattern_count_].take(*recording_, *analysis_, analysis_->chains.back());
  lead.pattern = taken ? pattern_count_++ : patternless;
}

/// Links the jobs from `first` on as the pattern's are. Returns the job after that chain.
NPPBATCH_INLINE std::uint32_t ChainFinder::repeat_chain(std::uint32_t first,
                                                        const ChainPattern& pattern) {
  const ChainedJobs& model = pattern.model();
  const std::uint32_t end = first + (model.end - model.first);
  Link* const links = analysis_->links.data();
  for (std::uint32_t job = first; job < end; ++job) links[job] = links[job - first + model.first];
  analysis_->chains.append() = {first, end, model.stop};
  return end;
}

/// Returns the job after the chain, or the next one if none begins here.
std::uint32_t ChainFinder::take_chain(std::uint32_t first) {
  const auto jobs = static_cast<std::uint32_t>(recording_->records.size());
  const Part part = traits_.of(first).part;
  if (!makes_a_value(part)) return first + 1;
  const bool may_convert = traits_.of(first).conversion != kernels::Conversion::none;
  std::uint32_t head = first;
  bool converts = false, inset = false;
  if (may_convert && first + 2 < jobs && is_inset(first + 2) && reads_through(first, first + 2)) {
    head += 2, converts = inset = true;
  } else if (may_convert && reads_through(first, first + 1)) {
    ++head, converts = true;
  } else if (part == Part::fill && is_inset(first + 1)) {
    ++head, inset = true;
  } else if (!feeds(first)) {
    return first + 1;
  }

  first_ = first;
  const bool maps = head == first && (part == Part::map || part == Part::fill);
  if (maps ? !begin_with_map(first) : !begin_with_head(first, head, converts, inset))
    return first + 1;
  std::uint32_t end = head + 1;
  Stop stop = Stop::unrelated;
  while (end < jobs && (stop = join(end)) == Stop::none) ++end;
  if (end == first + 1) {
    if (analysis_->unjoined.size() < max_unjoined && is_refusal(stop) && stop != Stop::term)
      analysis_->unjoined.append() = {first, end, stop};
    if (stop == Stop::after_head || stop == Stop::quicker_apart)
      leads_[recording_->records[first].form].refused = recording_->records[end].form;
    return end;
  }

  analysis_->make_links(jobs);
  std::copy_n(links_.begin(), end - first, analysis_->links.begin() + first);
  analysis_->chains.append() = {first, end, stop == Stop::none ? Stop::unrelated : stop};
  return end;
}

/// Whether the next job reads from where this one writes.
NPPBATCH_INLINE bool ChainFinder::feeds(std::uint32_t job) {
  const PixelFormat out = traits_.of(job).out;
  const ChainTraits& next = traits_.of(job + 1);
  if (next.part != Part::map && next.part != Part::reduction) return false;
  const Record &own = recording_->records[job], &other = recording_->records[job + 1];
  for (int word = out.view; word < out.view + views_in(out); ++word) {
    if (own.word[word] == other.word[next.a.view] ||
        (next.b.exists() && own.word[word] == other.word[next.b.view]))
      return true;
  }
  return false;
}

/// Whether the job feeds maps of which one writes more than bytes. Left out of a chain, it would
/// then only begin another.
bool ChainFinder::leads_to_wider_map(std::uint32_t job) {
  const std::size_t last = std::min(job + links_.size(), recording_->records.size() - 1);
  for (; job < last && feeds(job) && traits_.of(job + 1).part == Part::map; ++job) {
    if (traits_.of(job + 1).out.element_bytes > 1) return true;
  }
  return false;
}

/// Whether a map of bytes only copies, after a job that reads wider elements. It costs a chain only
/// its store, and that job would gain little from a kernel of its own. From bytes to bytes, nothing
/// but a copy `widens`.
bool ChainFinder::copies_from_wider_input(std::uint32_t job) {
  return traits_.of(job).conversion == kernels::Conversion::widens &&
         traits_.of(job - 1).a.element_bytes > 1;
}

/// Whether the job is a sampler that writes inside what the one before fills for it alone.
bool ChainFinder::is_inset(std::uint32_t sampler) {
  const std::uint32_t fill = sampler - 1;
  const ChainTraits filler = traits_.of(fill);
  if (filler.part != Part::fill) return false;
  const ChainTraits& own = traits_.of(sampler);
  const Record &outer = recording_->records[fill], &inner = recording_->records[sampler];
  return own.part == Part::sampler && own.out.packing == kernels::Packing::interleaved &&
         are_alike(filler.out, own.out) && filler.sets_channels &&
         recording_->jobs_of[outer.form].jobs >= recording_->jobs_of[inner.form].jobs &&
         recording_->forms[inner.form].shapes.count == nullptr &&
         kernels::corner_in({recording_->forms[outer.form], outer, filler.out.view},
                            {recording_->forms[inner.form], inner, own.out.view});
}

/// Whether the job is a sampler that reads the conversion's output, and does less work if it
/// converts each pixel that it needs. One conversion for many samplers is left to run once.
bool ChainFinder::reads_through(std::uint32_t conversion, std::uint32_t sampler) {
  const ChainTraits converter = traits_.of(conversion);
  const ChainTraits& own = traits_.of(sampler);
  if (own.part != Part::sampler || !are_alike(converter.out, own.a)) return false;
  const Record &outer = recording_->records[conversion], &inner = recording_->records[sampler];
  const std::uint64_t reads = inner.width * inner.height * own.taps;
  return (converter.conversion == kernels::Conversion::widens ||
          (own.taps != 0 && reads <= outer.width * outer.height)) &&
         recording_->jobs_of[outer.form].jobs >= recording_->jobs_of[inner.form].jobs &&
         recording_->forms[outer.form].shapes.source == ShapeSource::host &&
         kernels::corner_in({recording_->forms[outer.form], outer, converter.out.view},
                            {recording_->forms[inner.form], inner, 0});
}

void ChainFinder::begin(std::uint32_t shape_job) {
  shape_job_ = shape_job;
  touch_count_ = 0;
  value_ = {};
  head_ = Part::none;
  one_channel_only_ = false;
  steps_ = slots_ = constants_ = reductions_ = precision_ = 0;
}

bool ChainFinder::begin_with_map(std::uint32_t job) {
  begin(job);
  const bool joined = join(job) == Stop::none;
  links_[0].member = Member::first;
  return joined;
}

bool ChainFinder::begin_with_head(std::uint32_t first, std::uint32_t head, bool converts,
                                  bool inset) {
  begin(inset ? head - 1 : head);
  const ChainTraits traits = traits_.of(head);
  const Form& form = recording_->form_of(head);
  head_ = traits.part;
  one_channel_only_ = head_ == Part::filter && traits.out.channels == 1;
  // What a warp leaves out would have to be read.
  if (form.word[traits.out.view].role != Role::output && !inset) return false;
  if (views_in(traits.out) != 1) return false;
  for (std::uint32_t job = first; job <= head; ++job) {
    const Record& record = recording_->records[job];
    const Site site = analysis_->sites[job];
    if (!fits_a_chain(record) || site.route != Route::kernel ||
        site.device != analysis_->sites[head].device)
      return false;
    const ChainTraits& own = traits_.of(job);
    links_[job - first] = {Member::next, 0, words_in(own.out), Store::superseded};
    steps_ += own.steps;
    constants_ += own.constants + 3;  // Those of the next job begin at a multiple of four.
    slots_ += slots_in(own.a) + slots_in(own.out);
  }
  Link& link = links_[head - first];
  link.store = Store::needed;
  if (inset) link.member = Member::inset;
  links_[0].member = converts ? Member::source : Member::first;
  if (converts) {
    links_[0].store = Store::needed;
    link.forwarded = 1;  // Its source is its first word.
    link.held |= link.forwarded;
  }

  bool apart = true;
  const auto add_uses = [&](std::uint32_t job, std::uint32_t but) {
    for_each_use(*recording_, job, [&](const jobs::Use& use) {
      apart = apart && ((but >> use.argument & 1U) != 0 ||
                        add_touch({jobs::bounds_of(use.region), job, use.argument, none,
                                   use.writes(), false, false}) != nullptr);
    });
  };
  if (converts) add_uses(first, 0);
  add_uses(head, link.held);
  const PixelFormat out = traits_.of(shape_job_).out;
  value_ = {out, shape_job_,
            apart ? add_touch(touch_of(shape_job_, out.view, true, true)) : nullptr};
  if (value_.touch != nullptr) value_.touch->writer = head;
  return value_.touch != nullptr;
}

NPPBATCH_INLINE Stop ChainFinder::may_join(std::uint32_t job) {
  const ChainTraits& traits = traits_.of(job);
  const Site site = analysis_->sites[job];
  const bool reduces = traits.part == Part::reduction;
  if (reductions_ != 0 && !reduces) return Stop::reduced;
  if (!analysis_->links.empty() && analysis_->links[job].member == Member::term) return Stop::term;
  if (traits.part == Part::sampler || traits.part == Part::filter) return Stop::neighbours;
  if (traits.part == Part::none || site.route != Route::kernel ||
      site.device != analysis_->sites[first_].device)
    return Stop::no_step;

  const Record &record = recording_->records[job], &lead = recording_->records[shape_job_];
  const Form &form = recording_->forms[record.form], &lead_form = recording_->forms[lead.form];
  const DeviceShapes& shapes = form.shapes;
  if (!fits_a_chain(record)) return Stop::full;
  if (record.width != lead.width || record.height != lead.height || form.count != lead_form.count ||
      shapes.count != (head_ != Part::none ? lead_form.shapes.count : nullptr) ||
      (shapes.source != ShapeSource::host && (shapes.count == nullptr || shapes.report != nullptr ||
                                              shapes.count_type != lead_form.shapes.count_type)))
    return Stop::other_shape;
  if (one_channel_only_ && std::max(traits.a.channels, traits.out.channels) > 1)
    return Stop::no_step;
  if (reduces && head_ != Part::none) return Stop::after_head;
  // One answer for all the jobs of a form keeps the iterations of a ragged loop alike.
  const JobGroup& group = analysis_->summary.groups[record.form];
  const Record& largest = group.loose() ? record : group.largest;
  if (job != first_ && reductions_ == 0 &&
      kernels::is_quicker_apart(traits, form, largest.width * largest.height,
                                recording_->jobs_of[record.form].jobs) &&
      (reduces || !(leads_to_wider_map(job) || copies_from_wider_input(job))))
    return Stop::quicker_apart;
  return Stop::none;
}

Stop ChainFinder::join(std::uint32_t job) {
  if (const Stop stop = may_join(job); stop != Stop::none) return stop;
  const ChainTraits& traits = traits_.of(job);
  const Form& form = recording_->form_of(job);

  Link link{Member::next, 0, 0, Store::needed};
  bool reloads = false;
  int steps = steps_ + traits.steps, slots = slots_ + slots_in(traits.out);
  for (const PixelFormat* input : {&traits.a, &traits.b}) {
    if (!input->exists()) break;
    if (is_value(job, *input)) {
      link.forwarded |= words_in(*input);
      continue;
    }
    ++steps, slots += slots_in(*input);
    if (slots > kernels::max_chain_slots) return Stop::full;
    if (!add_inputs(job, *input, reloads)) return Stop::other_shape;
  }
  link.held = link.forwarded;
  const bool reduces = traits.part == Part::reduction;
  if (link.forwarded == 0 && job != first_ && (reduces || !reloads)) return Stop::unrelated;

  std::uint32_t results = 0;
  while (reduces && form.word[1 + results].role == Role::result) ++results;
  slots += reduces ? 1 + static_cast<int>(results) : 0;
  const int constants = constants_ + ceil_div<int>(traits.constants, 4) * 4;
  if (steps > kernels::max_chain_steps || slots > kernels::max_chain_slots ||
      constants > kernels::max_chain_constants || job - first_ == links_.size() ||
      reductions_ == kernels::max_chain_reductions)
    return Stop::full;
  if (precision_ * traits.precision < 0) return Stop::other_precision;
  steps_ = steps, slots_ = slots, constants_ = constants;

  for (std::uint32_t word = 1; word <= results; ++word) {
    if (add_touch(touch_of(job, word, true, false)) == nullptr) return Stop::other_shape;
  }
  if (reduces) {
    ++reductions_;
    precision_ += traits.precision;
  } else if (!add_outputs(job, traits.out, link)) {
    return Stop::other_shape;
  }
  links_[job - first_] = link;
  return Stop::none;
}

NPPBATCH_INLINE bool ChainFinder::is_value(std::uint32_t job, const PixelFormat& format) const {
  if (!are_alike(format, value_.format)) return false;
  for (int plane = 0; plane < views_in(format); ++plane) {
    if (!is_same_view(job, format.view + plane, value_.view_job, value_.format.view + plane))
      return false;
  }
  return true;
}

/// Notes what a job loads. False if that meets the chain's writes in any way but as the same view.
NPPBATCH_INLINE bool ChainFinder::add_inputs(std::uint32_t job, const PixelFormat& format,
                                             bool& reloads) {
  for (int word = format.view; word < format.view + views_in(format); ++word) {
    Touch* const touch = add_touch(touch_of(job, word, false, !format.shares_across()));
    if (touch == nullptr) return false;
    if (touch->writes) reloads = touch->loaded = true;
  }
  return true;
}

/// Makes a job's output the chain's value. Nothing but a view of one plane goes unstored.
NPPBATCH_INLINE bool ChainFinder::add_outputs(std::uint32_t job, const PixelFormat& format,
                                              Link& link) {
  const bool one_view = views_in(format) == 1;
  Touch* touch = value_.touch;
  if (!one_view || touch == nullptr || !is_value(job, format)) {
    for (int word = format.view; word < format.view + views_in(format); ++word) {
      touch = add_touch(touch_of(job, word, true, true));
      if (touch == nullptr) return false;
    }
  }

  const std::uint8_t words = words_in(format);
  const bool loads_it = recording_->form_of(job).word[format.view].role == Role::update &&
                        (link.forwarded & words) == 0;
  link.held = one_view && !loads_it ? link.held | words : link.held & ~words;
  if (one_view && touch->writer != none && !touch->loaded) {
    links_[touch->writer - first_].store = Store::superseded;
    --steps_, slots_ -= slots_in(format);
  }
  for (Touch* each = touches_.data(); !one_view && each != touches_.data() + touch_count_; ++each)
    each->writer = none;
  touch->writer = one_view ? job : none;
  touch->loaded = false;
  value_ = {format, job, one_view ? touch : nullptr};
  return true;
}

/// Returns the entry for that view, which may be an earlier one. Null if it would race with any.
NPPBATCH_INLINE ChainFinder::Touch* ChainFinder::add_touch(Touch touch) {
  Touch* same = nullptr;
  for (Touch* other = touches_.data(); other != touches_.data() + touch_count_; ++other) {
    if (!touch.bounds.overlaps(other->bounds)) continue;
    if (touch.in_step && other->in_step &&
        is_same_view(touch.job, touch.argument, other->job, other->argument)) {
      same = other;
    } else if ((touch.writes || other->writes) && overlap(touch, *other)) {
      return nullptr;
    }
  }
  if (same == nullptr)
    return touch_count_ == max_touches ? nullptr : &(touches_[touch_count_++] = touch);
  same->writes = same->writes || touch.writes;
  return same;
}

NPPBATCH_INLINE ChainFinder::Touch ChainFinder::touch_of(std::uint32_t job, std::uint32_t word,
                                                         bool writes, bool in_step) const {
  const Record& record = recording_->records[job];
  const Region region = jobs::region_of_word(recording_->forms[record.form], record, word);
  return {jobs::bounds_of(region), job, word, none, writes, in_step, false};
}

/// Whether two words name the same pixels. Their jobs must have one shape.
NPPBATCH_INLINE bool ChainFinder::is_same_view(std::uint32_t job, std::uint32_t word,
                                               std::uint32_t other_job,
                                               std::uint32_t other_word) const {
  const Record &a = recording_->records[job], &b = recording_->records[other_job];
  if (a.word[word] != b.word[other_word]) return false;
  const Form &own = recording_->forms[a.form], &other = recording_->forms[b.form];
  const std::uint32_t shape = shape_bits(own, word);
  return own.word[word].bytes == other.word[other_word].bytes &&
         shape == shape_bits(other, other_word) &&
         ((a.height == 1 && shape == 0) || own.pitch[word] == other.pitch[other_word]) &&
         (own.count == 1 || own.stride[word] == other.stride[other_word]);
}

__attribute__((noinline)) bool ChainFinder::overlap(const Touch& a, const Touch& b) const {
  const auto region = [&](const Touch& touch) {
    return region_of(*recording_, Reference::fixed({}, touch.job, touch.argument, Effect::read));
  };
  return jobs::overlap(region(a), region(b));
}

}  // namespace nppbatch::detail::plan
