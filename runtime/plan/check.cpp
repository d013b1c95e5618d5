#include "runtime/plan/check.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/jobs/names.hpp"
#include "runtime/plan/check_form.hpp"
#include "runtime/plan/copy_route.hpp"
#include "runtime/plan/mapping_cache.hpp"
#include "runtime/plan/rewrite.hpp"

namespace nppbatch::detail::plan {
namespace {

constexpr std::uint64_t page_bytes = 4096;

/// Whether no write of a job of the group meets another of its own arguments, but for an input that
/// is exactly in place. `may_meet` tells of two words, in one job or in all.
template <class MayMeet>
NPPBATCH_INLINE bool arguments_keep_apart(const Form& form, const JobGroup& group,
                                          const Column* columns, MayMeet may_meet) {
  for (std::uint32_t b = 1; b < group.columns; ++b) {
    for (std::uint32_t a = 0; a < b; ++a) {
      if (!may_meet(a, b)) continue;
      const bool in_place = b == group.last_view && columns[a].follows_last_view() &&
                            works_in_place(form) &&
                            columns[a].shape_bits == columns[b].shape_bits &&
                            form.word[a].bytes == form.word[b].bytes &&
                            form.pitch[a] == form.pitch[b] && form.stride[a] == form.stride[b];
      if (!in_place && (columns[a].writes() || columns[b].writes())) return false;
    }
  }
  return true;
}

/// Compilers vectorize a fill of integers, but not one of structs.
void fill(Site* sites, std::size_t count, const Site& site) {
  std::uint32_t bits = 0;
  static_assert(sizeof bits == sizeof site);
  std::memcpy(&bits, &site, sizeof bits);
  for (std::size_t i = 0; i < count; ++i) std::memcpy(sites + i, &bits, sizeof bits);
}

/// Gives each job from `job` on the site of the first of its form.
void share_sites(const jobs::Recording& recording, std::size_t job, Site* sites) {
  const Record* const records = recording.records.data();
  const FormJobs* const forms = recording.jobs_of.data();
  for (const std::size_t end = recording.records.size(); job < end; ++job)
    sites[job] = sites[forms[records[job].form].first];
}

class Checker {
 public:
  Checker(const jobs::Recording& recording, const Machine& machine, MemoryMap& memory)
      : recording_(recording),
        machine_(machine),
        cache_(memory),
        gathers_(machine.gathers && has_many_copies(recording)) {}

  Site check_catalogue_job(std::size_t job) {
    job_ = job;
    device_ = -1;
    check_shape(recording_, job);
    const Form& form = recording_.form_of(job);
    const bool copy = may_transfer(form), locate = locates(form);

    std::array<jobs::Use, jobs::max_uses> uses;
    std::array<jobs::Range, jobs::max_uses> all_bounds;
    std::array<CopySide, jobs::max_uses> sides;
    std::size_t count = 0;
    for_each_use(
        recording_, job, [&](const jobs::Use& use) __attribute__((always_inline)) {
          const jobs::Range bounds = check_pointer(use);
          if (use.writes() && use.region.count > 1 && jobs::blocks_overlap(use.region)) {
            refuse_use(use, "its items overlap each other");
          }
          // Before overlaps: what runs past its allocation overlaps its neighbours only by chance.
          const jobs::Range sure = jobs::sure_bytes(recording_, job, use);
          if (locate && sure.end != 0) {
            check_sample(use, bounds, sure);
          } else if (locate) {
            const Mapping& mapping = check_mapping(use, bounds, copy);
            sides[count] = {mapping, bounds.end - bounds.begin};
            if (!copy || !sides[count].kernel_barred) check_permission(use, bounds, mapping);
          }
          for (std::size_t i = 0; i < count; ++i) {
            if (all_bounds[i].overlaps(bounds)) check_overlap(form, uses[i], use);
          }

          all_bounds[count] = bounds;
          uses[count++] = use;
        });

    return copy && count == 2 ? site_of_copy(sides[0], sides[1], device(), gathers_)
                              : Site{device(), Route::kernel, Restraint::none};
  }

  /// What is left to check of the rest of a group, whose first job has just passed at `site`. A job
  /// that passes that has the same site.
  JobGroup::Unchecked left_to_check(const Form& form, const FormJobs& own, JobGroup& group,
                                    Column* columns, const Site& site) {
    using Unchecked = JobGroup::Unchecked;
    const bool copy = may_transfer(form);
    if (group.loose() || !shapes_surely_pass(form, group.largest)) return Unchecked::all;
    // An empty job has fewer pointers to tell its site.
    if (group.has_empty && (site.device != machine_.default_device || copy)) return Unchecked::all;

    // Words of a run that move in step lie in every job as they do in the first.
    const auto may_meet = [&](std::uint32_t a, std::uint32_t b) {
      return columns[a].bounds.overlaps(columns[b].bounds) &&
             !(group.is_run && own.step[a] == own.step[b]);
    };
    bool whole = group.columns_apart = arguments_keep_apart(form, group, columns, may_meet);
    std::array<CopySide, max_words> sides;
    for (std::uint32_t i = 0; i < group.columns; ++i) {
      Column& column = columns[i];
      // No job has a higher or a worse aligned address, or a larger shape.
      const ViewShape largest = column.shape_in(group.largest);
      const jobs::Use worst = jobs::use_of(form, i, column.bits, largest.width, largest.height);
      if (column.bounds.begin == 0 || (column.bits & (worst.alignment - 1)) != 0 ||
          jobs::overflows(worst.region) || !column.touched() ||
          (worst.writes() && worst.region.count > 1 &&
           worst.region.stride < jobs::block_size(worst.region))) {
        return Unchecked::all;
      }
      column.located = true;
      if (!locates(form)) continue;
      // Asking for the whole bounds could join pieces of virtual memory from several devices.
      const Mapping mapping = cache_.locate({column.bounds.begin, column.bounds.begin + 1}, i);
      sides[i] = {mapping, jobs::bounds_of(worst.region).end - worst.region.base};
      column.located = mapping.range.holds(column.bounds) && agrees(mapping) &&
                       reachable(mapping, copy) && mapping.permits(column.writes());
      if (copy && mapping.kind == MemoryKind::pageable)
        column.located = all_pageable(column.bounds, i);
      whole = whole && column.located;
    }
    if (copy) {
      const bool alike = site_of_copy(sides[0], sides[1], device(), gathers_).route == site.route &&
                         (site.route != Route::transfer || !gathers_);
      return whole && alike ? Unchecked::nothing : Unchecked::all;
    }
    if (whole) return Unchecked::nothing;
    // A margin may begin outside its allocation, and the cache would call all of it pageable.
    return group.has_empty || (jobs::ImageJobs::has_margin(form, 0) && !columns[0].located)
               ? Unchecked::all
               : Unchecked::addresses;
  }

  /// Whether a job of a group with Unchecked::addresses is sure to pass, and on that device.
  bool addresses_pass(const Record& record, const JobGroup& group, const Column* columns,
                      int device) {
    for (std::uint32_t i = 0; i < group.columns; ++i) {
      if (columns[i].located) continue;
      const jobs::Range bounds = columns[i].bounds_in(record, i);
      const Mapping& mapping = cache_.locate(bounds, i);
      if (mapping.kind != MemoryKind::device || mapping.device != device ||
          bounds.end > mapping.range.end || !mapping.permits(columns[i].writes())) {
        return false;
      }
    }
    if (group.columns_apart) return true;
    std::array<jobs::Range, max_words> bounds;
    for (std::uint32_t i = 0; i < group.columns; ++i) bounds[i] = columns[i].bounds_in(record, i);
    return arguments_keep_apart(
        recording_.forms[record.form], group, columns,
        [&](std::uint32_t a, std::uint32_t b) { return bounds[a].overlaps(bounds[b]); });
  }

  /// Whether this is a call whose every access is an ordinary image or signal, well inside ordinary
  /// memory of the only device. Most are, and the general checks take several times as long.
  bool is_plain_call(const jobs::Opaque& call) {
    if (call.is_task() || call.fault.size != 0 || machine_.devices != 1 || !machine_.check_memory)
      return false;
    std::uint32_t argument = 0;
    for (const jobs::OpaqueAccess& access : recording_.accesses_of(call)) {
      const Region& region = access.region;
      // Then none of its sums can overflow.
      const bool small = ((region.width - 1) | (region.height - 1) | region.pitch) <= INT32_MAX &&
                         region.base - 1 < jobs::max_range;
      if (!small || region.count != 1 || access.fault != Fault::none ||
          (region.height > 1 && region.pitch < region.width))
        return false;
      const jobs::Range bounds = jobs::bounds_of(region);
      // A bound may begin outside its allocation, and the cache would call all of it pageable.
      const std::uint64_t first = access.bound ? access.named.base : bounds.begin;
      const Mapping& mapping = cache_.locate({first, bounds.end}, argument++);
      if (mapping.kind != MemoryKind::device || !mapping.range.holds(bounds) ||
          !mapping.is_ordinary() || bounds.end - bounds.begin >= jobs::max_range) {
        return false;
      }
    }
    return true;
  }

  Site check_opaque_job(std::size_t job) {
    const jobs::Opaque& opaque = recording_.opaque_of(job);
    if (is_plain_call(opaque)) {
      if (opaque.may_clash) check_clashes(recording_, job);
      return {0, Route::opaque, Restraint::none};
    }
    job_ = job;
    check_opaque(recording_, job);
    const Task::Detail* task = opaque.is_task() ? &recording_.task_of(opaque) : nullptr;
    if (machine_.devices == 0 ? !opaque.skipped && (task == nullptr || !task->cpu_body)
                              : task != nullptr && !task->body) {
      const char* cause = ": only a GPU can run it, and this is the CPU backend";
      if (task == nullptr && opaque.function->has_kernel()) {
        check_clashes(recording_, job);
        cause =
            ": these arguments are left to NPP, which may refuse them, so only a GPU can run it, "
            "and this is the CPU backend";
      }
      throw Unsupported(job_label(recording_, job) +
                            (machine_.devices == 0 ? cause : ": it has no body for the GPU"),
                        job);
    }
    const bool placed = machine_.devices != 0 && task != nullptr && task->device;
    device_ = placed ? *task->device : -1;
    if (placed && (device_ < 0 || device_ >= machine_.devices)) {
      refuse(recording_, job, "device", "there is no device " + std::to_string(device_));
    }

    for_each_use(recording_, job, [&](const jobs::Use& use) {
      const jobs::Range bounds = check_pointer(use);
      // What the caller declares may be host memory that the job copies.
      const auto accesses = recording_.accesses_of(opaque);
      const jobs::OpaqueAccess& access = accesses[use.argument];
      const bool declared = !access.is_operand();
      if (!machine_.check_memory && machine_.devices < 2) return;
      if (access.bound)
        return check_sample(use, bounds, {access.named.base, access.named.base + 1});
      const Mapping& mapping = check_mapping(use, bounds, declared);
      // The host may be what touches it, but NPP's kernels write its outputs.
      const bool maybe_on_host =
          declared && mapping.kind == MemoryKind::pinned && !(use.writes() && opaque.is_npps_own());
      if (!maybe_on_host) check_permission(use, bounds, mapping);
    });
    check_clashes(recording_, job);
    for (std::size_t i = 0; machine_.devices > 1 && i < opaque.pointers.size; ++i) {
      const std::uint64_t pointer =
          recording_.arguments_of(opaque)[recording_.pointers_of(opaque)[i]];
      if (pointer != 0 && !agrees(cache_.locate({pointer, pointer + 1}, i))) {
        throw InvalidArgument(job_label(recording_, job) + ": its pointers mix devices", job);
      }
    }
    return {device(), Route::opaque,
            task != nullptr && !task->capturable ? Restraint::uncapturable_task : Restraint::none};
  }

 private:
  /// Nothing tells how far pageable memory extends, so each page is asked after. It does not matter
  /// to a copy if some bytes of one are registered.
  bool all_pageable(const jobs::Range& bounds, std::uint32_t argument) {
    if (bounds.end - bounds.begin > recording_.records.size() * page_bytes) return false;
    for (std::uint64_t byte = bounds.begin; byte < bounds.end;
         byte = (byte | (page_bytes - 1)) + 1) {
      if (cache_.locate({byte, byte + 1}, argument).kind != MemoryKind::pageable) return false;
    }
    return true;
  }

  bool may_transfer(const Form& form) const { return machine_.devices != 0 && is_copy(form); }

  bool locates(const Form& form) const {
    return machine_.check_memory || machine_.devices > 1 || may_transfer(form);
  }

  bool reachable(const Mapping& mapping, bool host_allowed) const {
    return mapping.kind != MemoryKind::pageable || host_allowed || machine_.reaches_pageable_memory;
  }

  std::int16_t device() const {
    return static_cast<std::int16_t>(device_ >= 0 ? device_ : machine_.default_device);
  }

  [[noreturn]] __attribute__((noinline)) void refuse_use(const jobs::Use& use,
                                                         const char* cause) const {
    refuse(recording_, job_, argument_name(recording_, job_, use.argument), cause);
  }

  NPPBATCH_INLINE jobs::Range check_pointer(const jobs::Use& use) const {
    const Region& region = use.region;
    if (region.base == 0) refuse_use(use, "null pointer");
    if ((region.base & (use.alignment - 1)) != 0) refuse_use(use, "the pointer is misaligned");
    if (jobs::overflows(region)) refuse_use(use, "a size or step is negative, or overflows");
    return jobs::bounds_of(region);
  }

  void check_overlap(const Form& form, const jobs::Use& earlier, const jobs::Use& use) const {
    if (!earlier.writes() && !use.writes()) return;
    const Region &a = earlier.region, &b = use.region;
    const bool view =
        use.argument < max_words && is_view(form.word[use.argument].role) && works_in_place(form);
    // The form's pitches have their signs: an image and its flip are the same bytes, but not in
    // place.
    const bool in_place =
        view && earlier.writes() != use.writes() &&
        (shape_bits(form, earlier.argument) & not_cut) ==
            (shape_bits(form, use.argument) & not_cut) &&
        a.base == b.base && a.width == b.width && a.height == b.height && a.count == b.count &&
        (a.height == 1 || form.pitch[earlier.argument] == form.pitch[use.argument]) &&
        (a.count == 1 || a.stride == b.stride);
    if (in_place || !jobs::overlap(a, b)) return;
    std::string cause = "it overlaps `" + argument_name(recording_, job_, earlier.argument) + "`";
    if (view) {
      cause += ", and is not exactly in place";
    } else if (form.function != nullptr && !form.function->in_place_form.empty()) {
      cause += "; to work in place, call " + std::string(form.function->in_place_form);
    }
    refuse_use(use, cause.c_str());
  }

  /// Notes the device that owns the memory. False if the job has another already.
  bool agrees(const Mapping& mapping) {
    if (mapping.kind != MemoryKind::device) return true;
    if (device_ < 0) device_ = mapping.device;
    return device_ == mapping.device;
  }

  /// The result is good until the next query.
  NPPBATCH_INLINE const Mapping& check_mapping(const jobs::Use& use, const jobs::Range& bounds,
                                               bool host_allowed) {
    if (use.bottom_up && machine_.check_memory) check_start(use, bounds);
    const Mapping& mapping = cache_.locate(bounds, use.argument);
    if (!agrees(mapping)) refuse_mixed(use, mapping);
    if (!machine_.check_memory) return mapping;
    if (!reachable(mapping, host_allowed)) {
      refuse_use(use,
                 "it is pageable host memory, or freed, and the GPU cannot reach it; upload it or "
                 "pin it");
    }
    if (bounds.end > mapping.range.end) refuse_overrun(use, bounds.end - mapping.range.end);
    return mapping;
  }

  /// Checks a part of a region that only bounds what NPP touches.
  void check_sample(const jobs::Use& bound, const jobs::Range& bounds, const jobs::Range& sample) {
    const jobs::Use use{
        {sample.begin, sample.end - sample.begin, 1, 0, 1, 0}, bound.argument, 1, bound.effect};
    const Mapping& mapping = check_mapping(use, sample, false);
    check_permission(use, sample, mapping);
    // On a GPU such a margin does what it does in NPP's loop. On the CPU it could end the process.
    if (machine_.devices == 0 && machine_.check_memory && mapping.kind != MemoryKind::pageable &&
        !mapping.range.holds(bounds) &&
        jobs::ImageJobs::has_margin(recording_.form_of(job_), bound.argument))
      refuse_use(use, "the filter's margin lies outside its allocation; use a `Border` function");
    // Further pieces of virtual memory may be mapped twice.
    if (mapping.kind == MemoryKind::device) cache_.locate({sample.begin, bounds.end}, use.argument);
  }

  /// A bottom-up image belongs to the allocation of its row 0, and may run out of that downwards.
  __attribute__((noinline)) void check_start(const jobs::Use& use, const jobs::Range& bounds) {
    const std::uint64_t row = bounds.begin + (use.region.height - 1) * use.region.pitch;
    const Mapping own = cache_.locate({row, row + 1}, use.argument);
    if (own.kind == MemoryKind::pageable || own.range.begin <= bounds.begin) return;
    const Mapping& lowest = cache_.locate(bounds, use.argument);
    if (lowest.kind == own.kind && lowest.range.end > row) return;
    refuse_use(use, ("with its negative pitch, the range runs " +
                     std::to_string(own.range.begin - bounds.begin) +
                     " bytes before the start of its allocation")
                        .c_str());
  }

  NPPBATCH_INLINE void check_permission(const jobs::Use& use, const jobs::Range& bounds,
                                        const Mapping& mapping) const {
    if (!mapping.permits(use.writes()) && machine_.check_memory) check_own_pieces(use, bounds);
  }

  /// A cached mapping may have pieces that this use does not touch.
  __attribute__((noinline)) void check_own_pieces(const jobs::Use& use,
                                                  const jobs::Range& bounds) const {
    const Mapping mapping = machine_.memory.locate(bounds);
    if (mapping.permits(use.writes())) return;
    if (mapping.permission == Permission::read) {
      refuse_use(use, "it is written, but some of it is read-only to the GPU");
    }
    refuse_use(use, mapping.permission == Permission::transfer
                        ? "the GPU has another address for this host memory; pass the one from "
                          "cudaHostGetDevicePointer"
                        : "some of it is virtual memory to which the GPU has no access; grant that "
                          "with cuMemSetAccess");
  }

  [[noreturn]] void refuse_mixed(const jobs::Use& use, const Mapping& mapping) const {
    refuse_use(use, ("it lies on device " + std::to_string(mapping.device) +
                     " and the rest of the job on device " + std::to_string(device_) +
                     "; a job cannot mix devices")
                        .c_str());
  }

  [[noreturn]] __attribute__((noinline)) void refuse_overrun(const jobs::Use& use,
                                                             std::uint64_t bytes) const {
    refuse_use(use,
               ("the range runs " + std::to_string(bytes) + " bytes past the end of its allocation")
                   .c_str());
  }

  const jobs::Recording& recording_;
  const Machine& machine_;
  MappingCache cache_;
  const bool gathers_;
  std::size_t job_ = 0;
  int device_ = -1;
};

}  // namespace

void check(const jobs::Recording& recording, const Machine& machine, Analysis& analysis) {
  check_temporaries(recording);
  analysis.kernels.assign(recording.forms.size(), nullptr);
  analysis.only_kernels = true;
  analysis.links.clear();
  analysis.chains.clear();
  analysis.unjoined.clear();
  analysis.forget_order(recording.records.size());
  analysis.staged.clear();
  analysis.storage.assign(std::max(machine.devices, 1), {});
  Summary& summary = analysis.summary;
  summary.take(recording);

  AliasFinder finder(machine.memory, analysis.aliases);
  Checker checker(recording, machine, finder);
  Site* const sites = analysis.sites.data();
  bool any_staged = false;
  std::size_t job = 0;
  // Most loops leave nothing to check after their first iteration.
  for (std::size_t unchecked = recording.records.size(); unchecked != 0; ++job) {
    const Record& record = recording.records[job];
    const FormJobs& own = recording.jobs_of[record.form];
    JobGroup& group = summary.groups[record.form];
    const bool passed = group.unchecked == JobGroup::Unchecked::nothing;
    unchecked -= passed ? 0 : 1;
    if (passed || (group.unchecked == JobGroup::Unchecked::addresses &&
                   checker.addresses_pass(record, group, summary.columns_of(group),
                                          sites[own.first].device))) {
      sites[job] = sites[own.first];
      continue;
    }

    const Form& form = recording.forms[record.form];
    const bool opaque = form.op == Op::opaque;
    if (!opaque && job == own.first) analysis.kernels[record.form] = check_form(recording, job);
    const Site site = sites[job] =
        opaque ? checker.check_opaque_job(job) : checker.check_catalogue_job(job);
    analysis.only_kernels = analysis.only_kernels && has_kernel(site.route);
    any_staged = any_staged || is_staged(site.route);
    if (opaque || job != own.first) continue;
    group.unchecked = checker.left_to_check(form, own, group, summary.columns_of(group), site);
    if (group.unchecked != JobGroup::Unchecked::nothing) continue;
    unchecked -= own.jobs - 1;
    if (own.unbroken()) {
      fill(sites + job, own.jobs, site);
      job = own.last;
    }
  }
  share_sites(recording, job, sites);
  finder.finish();
  if (any_staged) stage_transfers(recording, analysis);
}

}  // namespace nppbatch::detail::plan
