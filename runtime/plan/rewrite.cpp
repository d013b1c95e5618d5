#include "runtime/plan/rewrite.hpp"

#include <cstring>

namespace nppbatch::detail::plan {
namespace {

constexpr std::uint64_t max_staging_bytes = 64 << 20;

Region staged_region(const jobs::Recording& recording, std::size_t job, Route route) {
  return jobs::region_of_word(recording.form_of(job), recording.records[job], staged_word(route));
}

bool is_one_row(const Form& form, const Record& record) {
  return form.count == 1 && record.height == 1;
}

NPPBATCH_INLINE jobs::Range staged_bounds(const jobs::Recording& recording, std::size_t job,
                                          Route route) {
  const Record& record = recording.records[job];
  const Form& form = recording.forms[record.form];
  if (!is_one_row(form, record)) return jobs::bounds_of(staged_region(recording, job, route));
  const std::uint64_t begin = record.word[staged_word(route)];
  return {begin, begin + record.width * form.word[0].bytes};
}

void shift_access(const Shift& shift, std::uint64_t by, jobs::Recording& recording) {
  const jobs::Opaque& job = recording.opaque_of(shift.job);
  jobs::OpaqueAccess& access = recording.accesses[job.accesses.first + shift.arguments];
  access.move(by);
  if (access.is_operand()) recording.arguments[job.arguments.first + access.word] += by;
}

/// `storage_of(job)` gives the address that a shift counts from.
template <class StorageOf>
NPPBATCH_INLINE void apply(Slice<const Shift> shifts, StorageOf storage_of,
                           jobs::Recording& recording) {
  Record* const records = recording.records.data();
  FormJobs* const jobs_of = recording.jobs_of.data();
  const bool any_opaque = !recording.opaques.empty();
  for (const Shift& shift : shifts) {
    const std::uint64_t by = shift.by + storage_of(shift.job);
    Record& record = records[shift.job];
    if (any_opaque && recording.forms[record.form].op == Op::opaque) {
      shift_access(shift, by, recording);
      continue;
    }
    for (std::uint32_t words = shift.arguments; words != 0; words &= words - 1)
      record.word[__builtin_ctz(words)] += by;
    jobs_of[record.form].even = false;
  }
}

}  // namespace

void stage_transfers(const jobs::Recording& recording, Analysis& analysis) {
  for (std::uint32_t job = 0; job < recording.records.size(); ++job) {
    Site& site = analysis.sites[job];
    if (!is_staged(site.route)) continue;
    std::uint64_t& used = analysis.storage[site.device].staging;
    if (used >= max_staging_bytes) {
      site.route = Route::transfer;
      analysis.only_kernels = false;
      continue;
    }
    // With the caller's alignment, neighbours stay neighbours, and so one run.
    const jobs::Range bounds = staged_bounds(recording, job, site.route);
    const std::uint64_t offset = used + (bounds.begin - used) % vector_bytes;
    analysis.staged.append() = {offset - bounds.begin, job, 1U << staged_word(site.route)};
    used = offset + (bounds.end - bounds.begin);
  }
}

void rewrite(const jobs::Recording& recording, const Analysis& analysis,
             Slice<const Storage> addresses, jobs::Recording& rewritten) {
  rewritten.borrow(recording);
  const auto storage_of = [addresses, sites = analysis.sites.data()](std::size_t job) {
    return addresses[sites[job].device];
  };
  apply(
      analysis.renamed, [=](std::size_t job) { return storage_of(job).versions; }, rewritten);
  apply(
      analysis.staged, [=](std::size_t job) { return storage_of(job).staging; }, rewritten);
  for (const auto& [to, shift] : analysis.write_backs)
    rewritten.add(copy_to(to, to.begin + shift + storage_of(rewritten.records.size()).versions));
}

void copy_staged(const jobs::Recording& recording, const jobs::Recording& rewritten,
                 std::size_t first, std::size_t count, Route route) {
  const std::uint32_t word = staged_word(route);
  for (std::size_t job = first; job < first + count; ++job) {
    const Record& record = recording.records[job];
    const std::uint64_t shift = rewritten.records[job].word[word] - record.word[word];
    const auto copy_row = [&](const jobs::Range& row) {
      auto* const pageable = reinterpret_cast<void*>(row.begin);
      auto* const staging = reinterpret_cast<void*>(row.begin + shift);
      const bool up = route == Route::upload;
      std::memcpy(up ? staging : pageable, up ? pageable : staging, row.end - row.begin);
    };
    if (is_one_row(recording.forms[record.form], record)) {
      copy_row(staged_bounds(recording, job, route));
    } else {
      jobs::for_each_piece(staged_region(recording, job, route), copy_row);
    }
  }
}

}  // namespace nppbatch::detail::plan
