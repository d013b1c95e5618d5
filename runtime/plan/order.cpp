#include "runtime/plan/order.hpp"

#include <algorithm>

#include "runtime/plan/rising_cells.hpp"

namespace nppbatch::detail::plan {
namespace {

/// A view in more pieces than this is ordered by its bounds, which is safe and limits the work.
constexpr std::uint64_t max_pieces = std::uint64_t{1} << 20U;

/// A map of a column's entries may have this many bits for each job.
constexpr std::uint64_t max_bits_per_job = 256;

/// From here on, past all that a check accepts, one byte stands for each block that is mapped
/// twice.
constexpr std::uint64_t first_block_byte = UINT64_MAX - jobs::max_range / 2;

bool unknown(const jobs::Opaque& opaque) { return !opaque.footprint.known(); }

bool unknown_footprint(const jobs::Recording& recording, std::size_t job) {
  return !recording.opaques.empty() && recording.form_of(job).op == Op::opaque &&
         unknown(recording.opaque_of(job));
}

Region region_of(const jobs::Recording& recording, std::size_t job, std::uint32_t argument) {
  if (recording.form_of(job).op == Op::opaque) {
    return jobs::ascending(recording.opaque_of(job).footprint.accesses()[argument].region);
  }
  Region region{};
  for_each_use(recording, job, [&](const jobs::Use& use) {
    if (use.argument == argument) region = use.region;
  });
  return region;
}

/// The unit in which an argument is written, if it is. A task's body commonly calls NPP.
std::uint8_t write_unit(const jobs::Recording& recording, const Analysis& analysis, std::size_t job,
                        std::uint32_t argument) {
  const Route route = analysis.sites[job].route;
  const bool widens =
      route == Route::npp
          ? argument < max_views && is_view(recording.form_of(job).word[argument].role)
          : route == Route::opaque &&
                !recording.opaque_of(job).footprint.accesses()[argument].exact;
  return widens ? jobs::npp_write_unit : 1;
}

/// No job of the group writes the column in larger units.
std::uint8_t write_unit(const JobGroup& group, const Column& column) {
  return column.view && column.write && group.calls_npp ? jobs::npp_write_unit : 1;
}

}  // namespace

void route_to_npp(const jobs::Recording& recording, std::size_t job, Strategy strategy,
                  Analysis& analysis) {
  const Form& form = recording.form_of(job);
  if (form.count > 1 && strategy != Strategy::sequential) {
    bool items_race = false;
    for_each_use(recording, job, [&](const jobs::Use& use) {
      items_race = items_race || (use.write && use.argument < max_views &&
                                  is_view(form.word[use.argument].role) &&
                                  jobs::blocks_share_unit(use.region, jobs::npp_write_unit));
    });
    if (items_race) return;
  }
  analysis.sites[job].route = Route::npp;
  analysis.summary.groups[recording.records[job].form].calls_npp = true;
}

void Orderer::order(const jobs::Recording& recording, Analysis& analysis) {
  analysis.wave.clear();
  analysis.waves = 1;
  if (recording.records.size() < 2) return;

  rows_.clear();
  bool hazards = find_column_hazards(recording, analysis);
  // With no columns, those intervals were the uses already.
  if (hazards && !analysis.summary.columns.empty()) {
    locations_.clear();
    list_uses(recording, analysis);
    hazards = find_hazards(uses_);
  }
  if (hazards) {
    list_rows(recording);
    find_hazards(rows_);
  } else if (std::any_of(recording.opaques.begin(), recording.opaques.end(), unknown)) {
    uses_.clear();
  } else {
    return;
  }
  assign_waves(recording, number_cells(), analysis);
  if (analysis.waves == 1) analysis.wave.clear();
}

std::vector<CellAccess> Orderer::accesses(const jobs::Recording& recording) const {
  // Cell 0 is all of memory, which an unknown footprint writes. The locations come next.
  const std::uint64_t first_row_cell = 1 + locations_.size();
  std::vector<CellAccess> all;
  const auto add_location = [&](const Interval& interval) {
    if (interval.hazard != Hazard::same_start) return;
    all.push_back(
        {interval.owner, {interval.location + 1ULL, interval.location + 2ULL}, interval.write});
  };
  auto use = uses_.begin(), row = rows_.begin();
  for (std::uint32_t job = 0; job < recording.records.size(); ++job) {
    all.push_back({job, {0, 1}, unknown_footprint(recording, job)});
    for (; use != uses_.end() && use->owner == job; ++use) add_location(*use);
    for (; row != rows_.end() && row->owner == job; ++row) {
      add_location(*row);
      if (row->hazard != Hazard::partial) continue;
      all.push_back(
          {job, {first_row_cell + row->range.begin, first_row_cell + row->range.end}, row->write});
    }
  }
  return all;
}

void Orderer::add_interval(std::vector<Interval>& intervals, const jobs::Range& range,
                           std::size_t owner, std::uint32_t argument, bool write,
                           std::uint8_t unit) {
  Interval& interval = intervals.emplace_back();
  interval.unit = write ? unit : 1;
  interval.range = widened(range, interval.unit);
  interval.owner = static_cast<std::uint32_t>(owner);
  interval.argument = argument;
  interval.write = write;
}

/// Finds the Hazard of each interval. Returns whether there is any.
bool Orderer::find_hazards(std::vector<Interval>& intervals) {
  keys_.clear();
  for (std::size_t i = 0; i < intervals.size(); ++i) keys_.add(intervals[i].range.begin, i);
  const std::vector<kernels::KeySort::Pair>& sorted = keys_.sorted();

  bool any = false;
  for (auto first = sorted.begin(), last = first; first != sorted.end(); first = last) {
    const Interval& lead = intervals[first->value];
    bool write = lead.write, several = false;
    std::uint64_t end = lead.range.end;
    for (++last; last != sorted.end() && last->key < end; ++last) {
      const Interval& interval = intervals[last->value];
      end = std::max(end, interval.range.end);
      write = write || interval.write;
      several = several || interval.owner != lead.owner;
    }
    if (!write || !several) continue;
    any = true;
    const bool same_start = first->key == (last - 1)->key;
    for (auto pair = first; pair != last; ++pair) {
      intervals[pair->value].hazard = same_start ? Hazard::same_start : Hazard::partial;
      intervals[pair->value].location = static_cast<std::uint32_t>(locations_.size());
    }
    if (same_start) locations_.emplace_back();
  }
  return any;
}

/// The quick proof for most batches. Returns whether any column, or use of a loose job, might
/// conflict.
bool Orderer::find_column_hazards(const jobs::Recording& recording, const Analysis& analysis) {
  const Summary& summary = analysis.summary;
  const std::size_t jobs = recording.records.size();
  hazard_words_.assign(summary.groups.size(), 0);
  locations_.clear();
  uses_.clear();
  const auto loose = [](const JobGroup& group) { return group.loose(); };
  if (std::any_of(summary.groups.begin(), summary.groups.end(), loose) ||
      !analysis.aliases.empty()) {
    list_uses(recording, analysis);
  }

  const std::size_t first_column = uses_.size();
  for (std::uint32_t form = 0; form < summary.groups.size(); ++form) {
    const JobGroup& group = summary.groups[form];
    const Column* columns = summary.columns_of(group);
    for (std::uint32_t word = 0; word < group.columns; ++word) {
      const Column& column = columns[word];
      const bool in_place = column.follows_last_view() && columns[group.last_view].write;
      if (!column.touched() || in_place) continue;
      add_interval(uses_, column.bounds, jobs + group.first_column + word, form, column.write,
                   write_unit(group, column));
    }
  }

  bool any = find_hazards(uses_);
  for (std::size_t i = first_column; i < uses_.size(); ++i) {
    const Interval& interval = uses_[i];
    const std::uint32_t form = interval.argument;
    const Column& column = summary.columns[interval.owner - jobs];
    const auto word =
        static_cast<std::uint32_t>(interval.owner - jobs) - summary.groups[form].first_column;
    // Where every job begins on a unit, none is widened into the next.
    const bool rising = column.rising && (column.bits & (interval.unit - 1U)) == 0;
    if (interval.hazard != Hazard::none ||
        (column.write && !rising && !entries_distinct(recording, summary, form, word))) {
      hazard_words_[form] |= 1U << word;
      any = true;
    }
  }
  return any;
}

/// Whether the jobs are sure to write different entries of one array, in whatever order.
bool Orderer::entries_distinct(const jobs::Recording& recording, const Summary& summary,
                               std::uint32_t form, std::uint32_t word) {
  const JobGroup& group = summary.groups[form];
  const Column& column = summary.columns_of(group)[word];
  const std::uint64_t size = column.fixed;
  if (column.view || (size & (size - 1)) != 0 || (column.bits & (size - 1)) != 0) return false;
  const int log_size = __builtin_ctzll(size);
  const std::uint64_t origin = column.bounds.begin,
                      entries = (column.bounds.end - origin) >> log_size;
  // The walk passes other forms' jobs too, so very many forms must not each make one.
  const std::uint64_t walk = group.last - group.first;
  if (entries > max_bits_per_job * group.jobs || walk > 16ULL * group.jobs) return false;

  taken_.assign(entries / 64 + 1, 0);
  for (std::size_t job = group.first; job <= group.last; ++job) {
    const Record& record = recording.records[job];
    if (record.form != form) continue;
    const std::uint64_t entry = (record.word[word] - origin) >> log_size;
    const std::uint64_t bit = std::uint64_t{1} << entry % 64;
    if ((taken_[entry / 64] & bit) != 0) return false;
    taken_[entry / 64] |= bit;
  }
  return true;
}

/// Lists the bounds of each use in a loose job or a column with a hazard, and the blocks of any
/// job.
void Orderer::list_uses(const jobs::Recording& recording, const Analysis& analysis) {
  const Summary& summary = analysis.summary;
  uses_.clear();
  for (std::size_t job = 0; job < recording.records.size(); ++job) {
    const Record& record = recording.records[job];
    const JobGroup& group = summary.groups[record.form];
    if (group.loose()) {
      for_each_use(recording, job, [&](const jobs::Use& use) {
        add_interval(uses_, jobs::bounds_of(use.region), job, use.argument, use.write,
                     write_unit(recording, analysis, job, use.argument));
      });
    }
    for (unsigned words = hazard_words_[record.form]; words != 0; words &= words - 1) {
      const auto word = static_cast<std::uint32_t>(__builtin_ctz(words));
      const Column& column = summary.columns_of(group)[word];
      if (column.view && jobs::is_empty(record)) continue;
      add_interval(uses_, column.bounds_in(record, word), job, word, column.write,
                   group.calls_npp ? write_unit(recording, analysis, job, word) : 1);
    }
    if (!analysis.aliases.empty()) list_blocks(recording, job, analysis.aliases);
  }
}

/// Lists each block that the job touches and that is mapped twice. These always have the same
/// start.
void Orderer::list_blocks(const jobs::Recording& recording, std::size_t job,
                          const std::vector<Alias>& aliases) {
  for_each_use(recording, job, [&](const jobs::Use& use) {
    const jobs::Range bounds = jobs::bounds_of(use.region);
    const auto before = [&](const Alias& alias) { return alias.range.end <= bounds.begin; };
    for (auto alias = std::partition_point(aliases.begin(), aliases.end(), before);
         alias != aliases.end() && alias->range.begin < bounds.end; ++alias) {
      const std::uint64_t byte = first_block_byte + alias->block;
      add_interval(uses_, {byte, byte + 1}, job, use.argument, use.write);
    }
  });
}

/// Lists each row of the uses that overlap in part.
void Orderer::list_rows(const jobs::Recording& recording) {
  for (const Interval& interval : uses_) {
    if (interval.hazard != Hazard::partial) continue;
    const auto add = [&](const jobs::Range& row) {
      add_interval(rows_, row, interval.owner, 0, interval.write, interval.unit);
    };
    const Region region = jobs::simplified(region_of(recording, interval.owner, interval.argument));
    if (saturating_product(region.count, region.height) > max_pieces ||
        rows_.size() > 64 * max_pieces) {
      add(interval.range);
    } else {
      jobs::for_each_piece(region, add);
    }
  }
}

/// Turns the range of each row that overlaps another in part into a run of the cells that lie
/// between neighbouring bounds. Returns the number of cells.
std::uint64_t Orderer::number_cells() {
  keys_.clear();
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    if (rows_[i].hazard != Hazard::partial) continue;
    keys_.add(rows_[i].range.begin, 2 * i);
    keys_.add(rows_[i].range.end, 2 * i + 1);
  }
  const std::vector<kernels::KeySort::Pair>& ends = keys_.sorted();
  std::uint64_t cell = 0;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (i != 0 && ends[i].key != ends[i - 1].key) ++cell;
    jobs::Range& cells = rows_[ends[i].value / 2].range;
    (ends[i].value % 2 == 0 ? cells.begin : cells.end) = cell;
  }
  return cell;
}

void Orderer::assign_waves(const jobs::Recording& recording, std::uint64_t cells,
                           Analysis& analysis) {
  // Each holds the first wave that may follow.
  RisingCells after_use(last_use_, cells), after_write(last_write_, cells);
  const auto earliest_at_location = [&](const Interval& interval) -> std::uint32_t {
    if (interval.hazard != Hazard::same_start) return 0;
    return interval.write ? locations_[interval.location].after_use
                          : locations_[interval.location].after_write;
  };
  const auto raise_location = [&](const Interval& interval, std::uint32_t next) {
    if (interval.hazard != Hazard::same_start) return;
    Location& location = locations_[interval.location];
    location.after_use = std::max(location.after_use, next);
    if (interval.write) location.after_write = next;
  };

  analysis.wave.resize(recording.records.size());
  std::uint32_t waves = 0, after_barrier = 0;
  auto use = uses_.cbegin(), row = rows_.cbegin();
  for (std::uint32_t job = 0; job < analysis.wave.size(); ++job) {
    std::uint32_t wave = after_barrier;
    if (unknown_footprint(recording, job)) {
      wave = waves;
      after_barrier = wave + 1;
    }
    auto own_use = use, own_row = row;
    for (; use != uses_.cend() && use->owner == job; ++use) {
      wave = std::max(wave, earliest_at_location(*use));
    }
    for (; row != rows_.cend() && row->owner == job; ++row) {
      wave = std::max(wave, row->hazard == Hazard::partial
                                ? (row->write ? after_use : after_write).highest(row->range)
                                : earliest_at_location(*row));
    }
    for (; own_use != use; ++own_use) raise_location(*own_use, wave + 1);
    for (; own_row != row; ++own_row) {
      raise_location(*own_row, wave + 1);
      if (own_row->hazard != Hazard::partial) continue;
      after_use.raise(own_row->range, wave + 1);
      if (own_row->write) after_write.raise(own_row->range, wave + 1);
    }
    analysis.wave[job] = wave;
    waves = std::max(waves, wave + 1);
  }
  analysis.waves = waves;
}

}  // namespace nppbatch::detail::plan
