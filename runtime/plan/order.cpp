#include "runtime/plan/order.hpp"

#include <algorithm>

#include "runtime/plan/rising_cells.hpp"

namespace nppbatch::detail {
namespace {

/// A view in more pieces than this is ordered by its hull, which is safe and bounds the work.
constexpr std::uint64_t max_pieces = std::uint64_t{1} << 20U;

/// A map of a column's entries may have this many bits for each job.
constexpr std::uint64_t max_bits_per_job = 256;

/// From here on, past all that a check accepts, one byte stands for each block that is mapped
/// twice.
constexpr std::uint64_t first_block_byte = UINT64_MAX - max_range / 2;

bool unknown(const Opaque& opaque) { return !opaque.footprint.known(); }

bool unknown_footprint(const Recording& recording, std::size_t job) {
  return !recording.opaques.empty() && recording.form_of(job).op == Op::opaque &&
         unknown(recording.opaque_of(job));
}

Region region_of(const Recording& recording, std::size_t job, std::uint32_t argument) {
  if (recording.form_of(job).op == Op::opaque) {
    return ascending(recording.opaque_of(job).footprint.accesses()[argument].region);
  }
  Region region{};
  for_each_use(recording, job, [&](const Use& use) {
    if (use.argument == argument) region = use.region;
  });
  return region;
}

/// The unit in which an argument is written, if it is. A task's body commonly calls NPP.
std::uint8_t write_unit(const Recording& recording, const Analysis& analysis, std::size_t job,
                        std::uint32_t argument) {
  const Route route = analysis.sites[job].route;
  const bool widens =
      route == Route::twin
          ? argument < max_views && is_view(recording.form_of(job).word[argument].role)
          : route == Route::opaque &&
                !recording.opaque_of(job).footprint.accesses()[argument].exact;
  return widens ? npp_write_unit : 1;
}

/// No job of the cohort writes the column in larger units.
std::uint8_t write_unit(const Cohort& cohort, const Column& column) {
  return column.view && column.write && cohort.has_twins ? npp_write_unit : 1;
}

}  // namespace

void route_to_twin(const Recording& recording, std::size_t job, Strategy strategy,
                   Analysis& analysis) {
  const Form& form = recording.form_of(job);
  if (form.count > 1 && strategy != Strategy::sequential) {
    bool items_race = false;
    for_each_use(recording, job, [&](const Use& use) {
      items_race = items_race || (use.write && use.argument < max_views &&
                                  is_view(form.word[use.argument].role) &&
                                  blocks_share_unit(use.region, npp_write_unit));
    });
    if (items_race) return;
  }
  analysis.sites[job].route = Route::twin;
  analysis.survey.cohorts[recording.records[job].form].has_twins = true;
}

void Orderer::order(const Recording& recording, Analysis& analysis) {
  analysis.wave.clear();
  analysis.waves = 1;
  if (recording.records.size() < 2) return;

  rows_.clear();
  bool contested = find_contested_columns(recording, analysis);
  // With no columns, those claims were the uses already.
  if (contested && !analysis.survey.columns.empty()) {
    stacks_.clear();
    claim_uses(recording, analysis);
    contested = sift(uses_);
  }
  if (contested) {
    claim_rows(recording);
    sift(rows_);
  } else if (std::any_of(recording.opaques.begin(), recording.opaques.end(), unknown)) {
    uses_.clear();
  } else {
    return;
  }
  assign_waves(recording, number_cells(), analysis);
  if (analysis.waves == 1) analysis.wave.clear();
}

void Orderer::add_claim(std::vector<Claim>& claims, const Range& range, std::size_t owner,
                        std::uint32_t argument, bool write, std::uint8_t unit) {
  Claim& claim = claims.emplace_back();
  claim.unit = write ? unit : 1;
  claim.range = widened(range, claim.unit);
  claim.owner = static_cast<std::uint32_t>(owner);
  claim.argument = argument;
  claim.write = write;
}

/// Finds the Contest of each claim. Returns whether there is any.
bool Orderer::sift(std::vector<Claim>& claims) {
  keys_.clear();
  for (std::size_t i = 0; i < claims.size(); ++i) keys_.add(claims[i].range.begin, i);
  const std::vector<KeySort::Pair>& sorted = keys_.sorted();

  bool any = false;
  for (auto first = sorted.begin(), last = first; first != sorted.end(); first = last) {
    const Claim& lead = claims[first->value];
    bool write = lead.write, several = false;
    std::uint64_t end = lead.range.end;
    for (++last; last != sorted.end() && last->key < end; ++last) {
      const Claim& claim = claims[last->value];
      end = std::max(end, claim.range.end);
      write = write || claim.write;
      several = several || claim.owner != lead.owner;
    }
    if (!write || !several) continue;
    any = true;
    const bool stacked = first->key == (last - 1)->key;
    for (auto pair = first; pair != last; ++pair) {
      claims[pair->value].contest = stacked ? Contest::stacked : Contest::tangled;
      claims[pair->value].stack = static_cast<std::uint32_t>(stacks_.size());
    }
    if (stacked) stacks_.emplace_back();
  }
  return any;
}

/// The quick proof for most batches. Returns whether any column, or use of a loose job, might
/// conflict.
bool Orderer::find_contested_columns(const Recording& recording, const Analysis& analysis) {
  const Survey& survey = analysis.survey;
  const std::size_t jobs = recording.records.size();
  contested_words_.assign(survey.cohorts.size(), 0);
  stacks_.clear();
  uses_.clear();
  const auto loose = [](const Cohort& cohort) { return cohort.loose(); };
  if (std::any_of(survey.cohorts.begin(), survey.cohorts.end(), loose) ||
      !analysis.aliases.empty()) {
    claim_uses(recording, analysis);
  }

  const std::size_t first_column = uses_.size();
  for (std::uint32_t form = 0; form < survey.cohorts.size(); ++form) {
    const Cohort& cohort = survey.cohorts[form];
    const Column* columns = survey.columns_of(cohort);
    for (std::uint32_t word = 0; word < cohort.columns; ++word) {
      const Column& column = columns[word];
      const bool in_place = column.follows_last_view() && columns[cohort.last_view].write;
      if (!column.touched() || in_place) continue;
      add_claim(uses_, column.hull, jobs + cohort.first_column + word, form, column.write,
                write_unit(cohort, column));
    }
  }

  bool any = sift(uses_);
  for (std::size_t i = first_column; i < uses_.size(); ++i) {
    const Claim& claim = uses_[i];
    const std::uint32_t form = claim.argument;
    const Column& column = survey.columns[claim.owner - jobs];
    const auto word =
        static_cast<std::uint32_t>(claim.owner - jobs) - survey.cohorts[form].first_column;
    // Where every job begins on a unit, none is widened into the next.
    const bool rising = column.rising && (column.bits & (claim.unit - 1U)) == 0;
    if (claim.contest != Contest::none ||
        (column.write && !rising && !entries_distinct(recording, survey, form, word))) {
      contested_words_[form] |= 1U << word;
      any = true;
    }
  }
  return any;
}

/// Whether the jobs are sure to write different entries of one array, in whatever order.
bool Orderer::entries_distinct(const Recording& recording, const Survey& survey, std::uint32_t form,
                               std::uint32_t word) {
  const Cohort& cohort = survey.cohorts[form];
  const Column& column = survey.columns_of(cohort)[word];
  const std::uint64_t size = column.fixed;
  if (column.view || (size & (size - 1)) != 0 || (column.bits & (size - 1)) != 0) return false;
  const int log_size = __builtin_ctzll(size);
  const std::uint64_t origin = column.hull.begin, entries = (column.hull.end - origin) >> log_size;
  // The walk passes other forms' jobs too, so very many forms must not each make one.
  const std::uint64_t walk = cohort.last - cohort.first;
  if (entries > max_bits_per_job * cohort.jobs || walk > 16ULL * cohort.jobs) return false;

  taken_.assign(entries / 64 + 1, 0);
  for (std::size_t job = cohort.first; job <= cohort.last; ++job) {
    const Record& record = recording.records[job];
    if (record.form != form) continue;
    const std::uint64_t entry = (record.word[word] - origin) >> log_size;
    const std::uint64_t bit = std::uint64_t{1} << entry % 64;
    if ((taken_[entry / 64] & bit) != 0) return false;
    taken_[entry / 64] |= bit;
  }
  return true;
}

/// Claims the hull of each use in a loose job or a contested column, and the blocks of any job.
void Orderer::claim_uses(const Recording& recording, const Analysis& analysis) {
  const Survey& survey = analysis.survey;
  uses_.clear();
  for (std::size_t job = 0; job < recording.records.size(); ++job) {
    const Record& record = recording.records[job];
    const Cohort& cohort = survey.cohorts[record.form];
    if (cohort.loose()) {
      for_each_use(recording, job, [&](const Use& use) {
        add_claim(uses_, hull_of(use.region), job, use.argument, use.write,
                  write_unit(recording, analysis, job, use.argument));
      });
    }
    for (unsigned words = contested_words_[record.form]; words != 0; words &= words - 1) {
      const auto word = static_cast<std::uint32_t>(__builtin_ctz(words));
      const Column& column = survey.columns_of(cohort)[word];
      if (column.view && is_empty(record)) continue;
      add_claim(uses_, column.hull_in(record, word), job, word, column.write,
                write_unit(recording, analysis, job, word));
    }
    if (!analysis.aliases.empty()) claim_blocks(recording, job, analysis.aliases);
  }
}

/// Claims each block that the job touches and that is mapped twice. These claims always stack.
void Orderer::claim_blocks(const Recording& recording, std::size_t job,
                           const std::vector<Alias>& aliases) {
  for_each_use(recording, job, [&](const Use& use) {
    const Range hull = hull_of(use.region);
    const auto before = [&](const Alias& alias) { return alias.range.end <= hull.begin; };
    for (auto alias = std::partition_point(aliases.begin(), aliases.end(), before);
         alias != aliases.end() && alias->range.begin < hull.end; ++alias) {
      const std::uint64_t byte = first_block_byte + alias->block;
      add_claim(uses_, {byte, byte + 1}, job, use.argument, use.write);
    }
  });
}

/// Claims each row of the uses that are tangled.
void Orderer::claim_rows(const Recording& recording) {
  for (const Claim& claim : uses_) {
    if (claim.contest != Contest::tangled) continue;
    const auto add = [&](const Range& row) {
      add_claim(rows_, row, claim.owner, 0, claim.write, claim.unit);
    };
    const Region region = simplified(region_of(recording, claim.owner, claim.argument));
    if (saturating_product(region.count, region.height) > max_pieces ||
        rows_.size() > 64 * max_pieces) {
      add(claim.range);
    } else {
      for_each_piece(region, add);
    }
  }
}

/// Turns the range of each tangled row into a run of the cells that lie between neighbouring
/// bounds. Returns the number of cells.
std::uint64_t Orderer::number_cells() {
  keys_.clear();
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    if (rows_[i].contest != Contest::tangled) continue;
    keys_.add(rows_[i].range.begin, 2 * i);
    keys_.add(rows_[i].range.end, 2 * i + 1);
  }
  const std::vector<KeySort::Pair>& bounds = keys_.sorted();
  std::uint64_t cell = 0;
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    if (i != 0 && bounds[i].key != bounds[i - 1].key) ++cell;
    Range& cells = rows_[bounds[i].value / 2].range;
    (bounds[i].value % 2 == 0 ? cells.begin : cells.end) = cell;
  }
  return cell;
}

void Orderer::assign_waves(const Recording& recording, std::uint64_t cells, Analysis& analysis) {
  // Each holds the first wave that may follow.
  RisingCells after_use(last_use_, cells), after_write(last_write_, cells);
  const auto earliest_on_stack = [&](const Claim& claim) -> std::uint32_t {
    if (claim.contest != Contest::stacked) return 0;
    return claim.write ? stacks_[claim.stack].after_use : stacks_[claim.stack].after_write;
  };
  const auto raise_stack = [&](const Claim& claim, std::uint32_t next) {
    if (claim.contest != Contest::stacked) return;
    Stack& stack = stacks_[claim.stack];
    stack.after_use = std::max(stack.after_use, next);
    if (claim.write) stack.after_write = next;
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
      wave = std::max(wave, earliest_on_stack(*use));
    }
    for (; row != rows_.cend() && row->owner == job; ++row) {
      wave = std::max(wave, row->contest == Contest::tangled
                                ? (row->write ? after_use : after_write).highest(row->range)
                                : earliest_on_stack(*row));
    }
    for (; own_use != use; ++own_use) raise_stack(*own_use, wave + 1);
    for (; own_row != row; ++own_row) {
      raise_stack(*own_row, wave + 1);
      if (own_row->contest != Contest::tangled) continue;
      after_use.raise(own_row->range, wave + 1);
      if (own_row->write) after_write.raise(own_row->range, wave + 1);
    }
    analysis.wave[job] = wave;
    waves = std::max(waves, wave + 1);
  }
  analysis.waves = waves;
}

}  // namespace nppbatch::detail
