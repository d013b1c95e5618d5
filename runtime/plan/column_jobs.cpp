#include "runtime/plan/column_jobs.hpp"

#include <algorithm>
#include <utility>

namespace nppbatch::detail::plan {
namespace {

/// A map of a column's entries may have this many bits for each job.
constexpr std::uint64_t max_bits_per_job = 256;

}  // namespace

template <class Holds>
bool ColumnJobs::all_jobs(Holds holds) const {
  const FormJobs& own = recording_.jobs_of[form_];
  // The pass meets the jobs of other forms too, so very many forms must not each make one.
  if (own.last - own.first > 16ULL * own.jobs) return false;
  const Record* const records = recording_.records.data();
  return std::all_of(records + own.first, records + own.last + 1,
                     [&](const Record& record) { return record.form != form_ || holds(record); });
}

bool ColumnJobs::surely_misses(const jobs::Range& range) const {
  return all_jobs(
      [&](const Record& record) { return !column_.bounds_in(record, word_).overlaps(range); });
}

bool ColumnJobs::writes_are_distinct(std::vector<std::uint64_t>& taken) const {
  // Where every row begins on a unit, none is widened into another job's.
  if (((column_.bits | column_.pitch) & (group_.write_unit(column_) - 1U)) != 0) return false;
  return column_.rising || (column_.view ? tiles_are_distinct() : entries_are_distinct(taken));
}

/// Whether the jobs are sure to write different entries of one array, in whatever order.
bool ColumnJobs::entries_are_distinct(std::vector<std::uint64_t>& taken) const {
  const std::uint64_t size = column_.fixed;
  if ((size & (size - 1)) != 0 || (column_.bits & (size - 1)) != 0) return false;
  const int log_size = __builtin_ctzll(size);
  const std::uint64_t origin = column_.bounds.begin,
                      entries = (column_.bounds.end - origin) >> log_size;
  if (entries > max_bits_per_job * recording_.jobs_of[form_].jobs) return false;

  taken.assign(entries / 64 + 1, 0);
  return all_jobs([&](const Record& record) {
    const std::uint64_t entry = (record.word[word_] - origin) >> log_size;
    const std::uint64_t bit = std::uint64_t{1} << entry % 64;
    return (std::exchange(taken[entry / 64], taken[entry / 64] | bit) & bit) == 0;
  });
}

/// Whether the jobs write tiles of one image from left to right, and band by band from the top.
bool ColumnJobs::tiles_are_distinct() const {
  if (column_.pitch == 0 || column_.fixed != 0) return false;
  std::uint64_t band_top = 0, band_bottom = 0, right = 0;
  return all_jobs([&](const Record& record) {
    if (jobs::is_empty(record)) return true;
    const std::uint64_t offset = record.word[word_] - column_.bounds.begin;
    const std::uint64_t x = offset % column_.pitch, y = offset / column_.pitch;
    if (y >= band_bottom) {
      band_top = band_bottom;
    } else if (y < band_top || x < right) {
      return false;
    }
    const ViewShape shape = column_.shape_in(record);
    band_bottom = std::max(band_bottom, y + shape.height);
    right = x + shape.width * column_.element;
    return right <= column_.pitch;
  });
}

}  // namespace nppbatch::detail::plan
