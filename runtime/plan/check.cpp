#include "runtime/plan/check.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/jobs/names.hpp"
#include "runtime/plan/check_form.hpp"
#include "runtime/plan/mapping_cache.hpp"

namespace nppbatch::detail::plan {
namespace {

NPPBATCH_INLINE bool overflows(const Region& region) {
  return region.width >= jobs::max_range || region.base >= UINT64_MAX - 4 * jobs::max_range ||
         ((region.count | region.height) != 1 &&
          (saturating_product(region.count - 1, region.stride) >= jobs::max_range ||
           saturating_product(region.height - 1, region.pitch) >= jobs::max_range));
}

/// Whether no job of the group can have a write that meets another of its own arguments, but for
/// an input that is exactly in place.
bool arguments_keep_apart(const Form& form, const JobGroup& group, const Column* columns) {
  for (std::uint32_t b = 1; b < group.columns; ++b) {
    for (std::uint32_t a = 0; a < b; ++a) {
      if (!columns[a].write && !columns[b].write) continue;
      const bool in_place = b == group.last_view && columns[a].follows_last_view() &&
                            form.word[a].bytes == form.word[b].bytes &&
                            form.pitch[a] == form.pitch[b] && form.stride[a] == form.stride[b];
      if (!in_place && columns[a].bounds.overlaps(columns[b].bounds)) return false;
    }
  }
  return true;
}

class Checker {
 public:
  Checker(const jobs::Recording& recording, const Machine& machine, MemoryMap& memory)
      : recording_(recording), machine_(machine), cache_(memory) {}

  Site check_catalogue_job(std::size_t job) {
    job_ = job;
    device_ = -1;
    check_shape(recording_, job);
    const Form& form = recording_.form_of(job);
    const bool copy = may_transfer(form), locate = locates(form);

    std::array<jobs::Use, jobs::max_uses> uses;
    std::array<jobs::Range, jobs::max_uses> all_bounds;
    std::array<MemoryKind, jobs::max_uses> kinds;
    std::size_t count = 0;
    bool kernel_barred = false;
    for_each_use(
        recording_, job, [&](const jobs::Use& use) __attribute__((always_inline)) {
          const jobs::Range bounds = check_pointer(use);
          if (use.write && use.region.count > 1 && jobs::blocks_overlap(use.region)) {
            refuse_use(use, "its items overlap each other");
          }
          // Before overlaps: what runs past its allocation overlaps its neighbours only by chance.
          if (locate) {
            const Mapping& mapping = check_mapping(use, bounds, copy);
            kinds[count] = mapping.kind;
            if (copy && mapping.permission == Permission::transfer) {
              kernel_barred = true;
            } else {
              check_permission(use, bounds, mapping);
            }
          }
          for (std::size_t i = 0; i < count; ++i) {
            if (all_bounds[i].overlaps(bounds)) check_overlap(form, uses[i], use);
          }

          all_bounds[count] = bounds;
          uses[count++] = use;
        });

    Site site{device(), Route::kernel, Restraint::none};
    if (copy && count == 2) {
      const bool pageable = kinds[0] == MemoryKind::pageable || kinds[1] == MemoryKind::pageable;
      if (pageable) site.restraint = Restraint::pageable_memory;
      if (pageable || kernel_barred ||
          (kinds[0] == MemoryKind::pinned) != (kinds[1] == MemoryKind::pinned)) {
        site.route = Route::transfer;
      }
    }
    return site;
  }

  /// Whether the rest of the group is sure to pass, and at the same site, as its first job has
  /// just done.
  bool covers(const JobGroup& group, const Column* columns) {
    const Form& form = recording_.form_of(group.first);
    if (group.loose() || !shapes_surely_pass(form, group.widest, group.tallest)) return false;

    for (std::uint32_t i = 0; i < group.columns; ++i) {
      const Column& column = columns[i];
      // No job has a higher or a worse aligned address, or a larger shape.
      const jobs::Use worst = jobs::use_of(form, i, column.bits, group.widest, group.tallest);
      if (column.bounds.begin == 0 || (column.bits & (worst.alignment - 1)) != 0 ||
          overflows(worst.region) || !column.touched() ||
          (worst.write && worst.region.count > 1 &&
           worst.region.stride < jobs::block_size(worst.region))) {
        return false;
      }
      if (!locates(form)) continue;
      // Asking for the whole bounds could join pieces of virtual memory from several devices.
      const Mapping& mapping = cache_.locate({column.bounds.begin, column.bounds.begin + 1}, i);
      if (!mapping.range.holds(column.bounds) || !agrees(mapping) ||
          !reachable(mapping, may_transfer(form)) || !mapping.permits(column.write)) {
        return false;
      }
    }
    // An empty job has fewer pointers to tell its site.
    if (group.has_empty && (device() != machine_.default_device || may_transfer(form)))
      return false;
    return arguments_keep_apart(form, group, columns);
  }

  Site check_opaque_job(std::size_t job) {
    job_ = job;
    check_opaque(recording_, job);
    const jobs::Opaque& opaque = recording_.opaque_of(job);
    if (machine_.devices == 0 ? !opaque.cpu_body : !opaque.body) {
      throw Unsupported(
          job_label(recording_, job) + (machine_.devices == 0
                                            ? ": only a GPU can run it, and this is the CPU backend"
                                            : ": it has no body for the GPU"),
          job);
    }
    device_ = machine_.devices == 0 ? -1 : opaque.device.value_or(-1);
    if (machine_.devices != 0 && opaque.device && (device_ < 0 || device_ >= machine_.devices)) {
      refuse(recording_, job, "device", "there is no device " + std::to_string(device_));
    }

    for_each_use(recording_, job, [&](const jobs::Use& use) {
      const jobs::Range bounds = check_pointer(use);
      // What the caller declares may be host memory that the job copies.
      const bool declared = opaque.operand(use.argument) == nullptr;
      if (!machine_.check_memory && machine_.devices < 2) return;
      if (opaque.is_bound(use.argument)) {
        return check_sample(use, bounds, opaque.operand(use.argument)->named.base);
      }
      const Mapping& mapping = check_mapping(use, bounds, declared);
      // The host may be what touches it, but NPP's kernels write its outputs.
      const bool maybe_on_host =
          declared && mapping.kind == MemoryKind::pinned && !(use.write && opaque.is_npps_own());
      if (!maybe_on_host) check_permission(use, bounds, mapping);
    });
    check_clashes(recording_, job);
    for (std::size_t i = 0; machine_.devices > 1 && i < opaque.pointer_words.size(); ++i) {
      const std::uint64_t pointer = opaque.arguments[opaque.pointer_words[i]];
      if (pointer != 0 && !agrees(cache_.locate({pointer, pointer + 1}, i))) {
        throw InvalidArgument(job_label(recording_, job) + ": its pointers mix devices", job);
      }
    }
    const bool task = opaque.function == nullptr;
    return {device(), Route::opaque,
            task && !opaque.capturable ? Restraint::uncapturable_task : Restraint::none};
  }

 private:
  bool may_transfer(const Form& form) const {
    return machine_.devices != 0 && has_schema(form.op) && schema_of(form.op).operands.transfers;
  }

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
    if (overflows(region)) refuse_use(use, "a size or step is negative, or overflows");
    return jobs::bounds_of(region);
  }

  void check_overlap(const Form& form, const jobs::Use& earlier, const jobs::Use& use) const {
    if (!earlier.write && !use.write) return;
    const Region &a = earlier.region, &b = use.region;
    const bool view =
        use.argument < max_views && is_view(form.word[use.argument].role) && !has_own_shapes(form);
    // The form's pitches have their signs: an image and its flip are the same bytes, but not in
    // place.
    const bool in_place =
        view && a.base == b.base && a.width == b.width && a.count == b.count &&
        (a.height == 1 || form.pitch[earlier.argument] == form.pitch[use.argument]) &&
        (a.count == 1 || a.stride == b.stride);
    if (in_place || !jobs::overlap(a, b)) return;
    refuse_use(use, ("it overlaps `" + argument_name(recording_, job_, earlier.argument) +
                     (view ? "`, and is not exactly in place" : "`"))
                        .c_str());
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

  /// Checks one byte of a region that only bounds what NPP touches.
  void check_sample(const jobs::Use& bound, const jobs::Range& bounds, std::uint64_t sample) {
    const jobs::Use use{{sample, 1, 1, 0, 1, 0}, bound.argument, 1, bound.write};
    const jobs::Range byte{sample, sample + 1};
    const Mapping& mapping = check_mapping(use, byte, false);
    check_permission(use, byte, mapping);
    // Further pieces of virtual memory may be mapped twice.
    if (mapping.kind == MemoryKind::device) cache_.locate({sample, bounds.end}, use.argument);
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
    if (!mapping.permits(use.write) && machine_.check_memory) check_own_pieces(use, bounds);
  }

  /// A cached mapping may have pieces that this use does not touch.
  __attribute__((noinline)) void check_own_pieces(const jobs::Use& use,
                                                  const jobs::Range& bounds) const {
    const Mapping mapping = machine_.memory.locate(bounds);
    if (mapping.permits(use.write)) return;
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

  [[noreturn]] void refuse_overrun(const jobs::Use& use, std::uint64_t bytes) const {
    refuse_use(use,
               ("the range runs " + std::to_string(bytes) + " bytes past the end of its allocation")
                   .c_str());
  }

  const jobs::Recording& recording_;
  const Machine& machine_;
  MappingCache cache_;
  std::size_t job_ = 0;
  int device_ = -1;
};

}  // namespace

void check(const jobs::Recording& recording, const Machine& machine, Analysis& analysis) {
  analysis.kernels.assign(recording.forms.size(), nullptr);
  analysis.sites.resize(recording.records.size());
  analysis.wave.clear();
  analysis.waves = 1;

  analysis.summary.take(recording);

  AliasFinder finder(machine.memory, analysis.aliases);
  Checker checker(recording, machine, finder);
  std::vector<Site>& sites = analysis.sites;
  for (std::size_t job = 0; job < sites.size(); ++job) {
    const std::uint32_t form = recording.records[job].form;
    JobGroup& group = analysis.summary.groups[form];
    if (group.checked_whole) {
      sites[job] = sites[group.first];
    } else if (recording.forms[form].op == Op::opaque) {
      sites[job] = checker.check_opaque_job(job);
    } else if (job != group.first) {
      sites[job] = checker.check_catalogue_job(job);
    } else {
      analysis.kernels[form] = check_form(recording, job);
      const Site site = sites[job] = checker.check_catalogue_job(job);
      group.checked_whole = checker.covers(group, analysis.summary.columns_of(group));
      if (group.checked_whole && group.unbroken()) {
        std::fill_n(&sites[job], group.jobs, site);
        job = group.last;
      }
    }
  }
  finder.finish();
}

}  // namespace nppbatch::detail::plan
