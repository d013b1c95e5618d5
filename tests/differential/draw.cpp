#include "tests/differential/draw.hpp"

#include <algorithm>
#include <optional>
#include <ostream>

#include "tests/differential/arena.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test::differential {
namespace {

/// Written rows of one job keep this far apart, or NPP's rewriting of whole words would race with
/// itself.
constexpr int row_gap = 16;

constexpr int max_jobs = 20;

int round_down(int value, int unit) { return value - value % unit; }
int round_up(int value, int unit) { return round_down(value + unit - 1, unit); }

/// A batch keeps to a theme, so that its jobs meet in one zone.
enum class Theme { bytes, integers, halves, floats, everything };

bool belongs(const Function& function, Theme theme) {
  const auto uses = [&](auto predicate) {
    return std::any_of(function.slots.begin(), function.slots.end(), predicate);
  };
  const bool halves = uses([](const Slot& slot) { return slot.zone == Zone::halves; });
  const bool floats = uses([](const Slot& slot) { return slot.zone == Zone::floats; });
  switch (theme) {
    case Theme::bytes:
      return !uses([](const Slot& slot) { return slot.alignment > 1; });
    case Theme::integers:
      return !halves && !floats;
    case Theme::halves:
      return halves;
    case Theme::floats:
      return floats;
    default:
      return true;
  }
}

bool allows(const Trial& trial, const Function& function) {
  if (trial.way == Way::rebind) return !function.has(is_task);
  const auto pageable = [](const Slot& slot) { return slot.zone == Zone::pageable; };
  return !trial.captured() || std::none_of(function.slots.begin(), function.slots.end(), pageable);
}

/// Whether the job's operands so far lie in their zones and keep clear of each other.
bool fits(const Job& job, const Operand& operand) {
  if (operand.offset < border_bytes || operand.end() > bytes_of(operand.slot.zone) - border_bytes) {
    return false;
  }
  if (operand.pitch < operand.row_bytes() + row_gap) return false;
  return std::none_of(job.operands.begin(), job.operands.end(), [&](const Operand& other) {
    if (!operand.slot.written && !other.slot.written) return false;
    return operand.comes_within(operand.slot.written && other.slot.written ? row_gap : 0, other);
  });
}

class JobSource {
 public:
  explicit JobSource(Random& random)
      : random_(random), usual_size_(any_size()), usual_pitch_(random_.integer(200, 640)) {
    usual_pitch_ = round_up(usual_pitch_, random.pick({1, 2, 4, 4, 16, 64}));
  }

  /// Nothing if no room was found.
  std::optional<Job> fresh(const Function& function) {
    Job job{
        &function, random_.one_in(3) ? any_size() : usual_size_, {}, random_.integer(1, 7), false};
    job.declared = random_.one_in(2);
    if (function.has(one_row))
      job.size = {random_.one_in(2) ? random_.integer(1, 700) : job.size.width, 1};
    for (const Slot& slot : function.slots) {
      if (!place(job, slot)) return std::nullopt;
    }
    return remembered(job);
  }

  /// The next iteration of a loop over tiles: the same job, with its operands each moved by their
  /// own width, but for some that stay as a reused temporary would.
  std::optional<Job> next_tile(const Job& last) {
    Job job{last.function, last.size, {}, random_.integer(1, 7), last.declared};
    for (Operand operand : last.operands) {
      if (!random_.one_in(8))
        operand.offset += round_up(operand.row_bytes(), operand.slot.alignment);
      if (!fits(job, operand)) return std::nullopt;
      job.operands.push_back(operand);
    }
    return remembered(job);
  }

  /// A statement of a loop body, whose inputs are where `body` wrote something, if that fits.
  std::optional<Job> statement(const Function& function, const std::vector<Job>& body) {
    std::optional<Job> job = fresh(function);
    if (!job || function.has(planar)) return job;
    job->size = {usual_size_.width, function.has(one_row) ? 1 : usual_size_.height};
    job->declared = job->declared || function.has(is_task);
    for (Operand& operand : job->operands) {
      const bool takes_a_value = !operand.slot.written || job->operands.size() == 1;
      for (const Job& earlier : body) {
        const Operand& written = earlier.operands.back();
        if (takes_a_value && written.slot.zone == operand.slot.zone && !random_.one_in(4) &&
            written.slot.pixel_bytes >= operand.slot.pixel_bytes &&
            written.slot.alignment >= operand.slot.alignment) {
          operand = {operand.slot, operand.size, written.offset, written.pitch,
                     written.bottom_up && !function.has(top_down)};
        }
      }
    }
    return iteration(*job, usual_size_, 0);
  }

  /// The statement at this size, with the operands that have a bit in `moving` moved on.
  std::optional<Job> iteration(const Job& statement, NppiSize size, unsigned moving, int turn = 0) {
    if (statement.function->has(one_row)) size.height = 1;
    Job job{statement.function, size, {}, random_.integer(1, 7), statement.declared};
    for (Operand operand : statement.operands) {
      operand.size = size_of(operand.slot, size);
      if ((moving >> job.operands.size() & 1U) != 0) operand.offset += 64 * turn;
      if (!fits(job, operand)) return std::nullopt;
      job.operands.push_back(operand);
    }
    return job;
  }

  /// Wide rows at round pitches, with what it only reads `skew` elements past a round address.
  Job skewed(const Function& function, int skew) {
    constexpr int round = 128;
    Job job{&function, {round + 7, function.has(one_row) ? 1 : 2}, {}, random_.integer(1, 7), true};
    int end[zone_count] = {};
    for (const Slot& slot : function.slots) {
      int& used = end[static_cast<int>(slot.zone)];
      Operand operand{slot, size_of(slot, job.size), round_up(used + border_bytes, round), 0,
                      false};
      operand.offset += slot.written ? 0 : skew * slot.alignment;
      operand.pitch = round_up(operand.row_bytes() + row_gap, round);
      used = operand.end();
      job.operands.push_back(operand);
    }
    return job;
  }

  NppiSize size(bool ragged) {
    return ragged ? NppiSize{random_.integer(1, usual_size_.width),
                             random_.integer(1, usual_size_.height)}
                  : usual_size_;
  }

 private:
  NppiSize any_size() {
    return {random_.integer(1, random_.pick({7, 40, 40, 150})), random_.integer(1, 32)};
  }

  NppiSize size_of(const Slot& slot, NppiSize job) {
    switch (slot.extent) {
      case Extent::with_margin:
        return {job.width + 2 * margin, job.height + 2 * margin};
      case Extent::any:
        return {random_.integer(2, 2 * job.width + 1), random_.integer(2, job.height + 4)};
      case Extent::one_pixel:
        return {1, 1};
      default:
        return job;
    }
  }

  const Job& remembered(const Job& job) {
    for (const Operand& operand : job.operands) {
      earlier_[static_cast<int>(operand.slot.zone)].push_back(operand);
    }
    return job;
  }

  /// On, beside or across an earlier operand of the batch.
  int near(const Operand& anchor, const Operand& operand) {
    const int unit = operand.slot.alignment;
    const int slack = random_.pick({0, 0, 0, 0, 1, 2, 3, -1}) * unit;
    const int row = anchor.offset +
                    (random_.one_in(4) ? random_.integer(0, anchor.size.height) : 0) * anchor.pitch;
    switch (random_.below(6)) {
      case 0:
        return round_down(row, unit);
      case 1:
        return round_down(row + random_.integer(-operand.row_bytes(), anchor.row_bytes()), unit);
      case 2:
      case 3:
        return round_down(row - operand.row_bytes(), unit) - slack;
      default:
        return round_up(row + anchor.row_bytes(), unit) + slack;
    }
  }

  Operand candidate(const Slot& slot, NppiSize size) {
    Operand operand{slot, size, 0, usual_pitch_, false};
    const std::vector<Operand>& earlier = earlier_[static_cast<int>(slot.zone)];
    if (earlier.empty() || random_.one_in(5)) {
      operand.offset = round_down(random_.integer(0, bytes_of(slot.zone) / 2), slot.alignment);
      if (random_.one_in(4)) operand.pitch = operand.row_bytes() + row_gap + random_.integer(0, 40);
    } else {
      const Operand& anchor = earlier[random_.below(earlier.size())];
      operand.offset = near(anchor, operand);
      if (anchor.size.height > 1) operand.pitch = anchor.pitch;
    }
    if (size.height == 1) operand.pitch = std::max(operand.pitch, operand.row_bytes() + row_gap);
    operand.pitch = round_up(operand.pitch, slot.alignment);
    return operand;
  }

  bool place(Job& job, const Slot& slot) {
    const NppiSize size = size_of(slot, job.size);
    for (int attempt = 0; attempt < 10; ++attempt) {
      Operand operand = candidate(slot, size);
      operand.bottom_up = size.height > 1 && !job.function->has(top_down) && random_.one_in(8);
      if (job.function->has(planar) && job.operands.size() > 1) {
        operand.pitch = job.operands[1].pitch;
        operand.bottom_up = job.operands[1].bottom_up;
      }
      if (!fits(job, operand)) continue;
      job.operands.push_back(operand);
      return true;
    }
    return false;
  }

  Random& random_;
  NppiSize usual_size_;
  int usual_pitch_;
  std::vector<Operand> earlier_[zone_count];
};

Way draw_way(Random& random, bool may_capture) {
  const std::size_t percent = random.below(100);
  if (percent < 10) return Way::plan;
  if (percent < 20) return Way::rebind;
  if (percent < 22 && may_capture) return Way::captured_submit;
  if (percent < 24 && may_capture) return Way::captured_plan;
  return Way::submit;
}

/// Any shift that keeps every operand aligned. For bytes, it moves seams into and out of words.
int draw_shift(Random& random, const std::vector<Job>& jobs) {
  int unit = 1;
  for (const Job& job : jobs) {
    for (const Slot& slot : job.function->slots) unit = std::max(unit, slot.alignment);
  }
  return unit * static_cast<int>(random.below(max_shift / unit + 1));
}

using Choices = std::vector<const Function*>;

void draw_neighbours(Random& random, const Choices& choices, std::vector<Job>& jobs) {
  JobSource source(random);
  const std::size_t count = 2 + random.below(max_jobs - 1);
  while (jobs.size() < count) {
    const bool loops = !jobs.empty() && random.one_in(3);
    std::optional<Job> job = loops ? source.next_tile(jobs.back())
                                   : source.fresh(*choices[random.below(choices.size())]);
    if (job) jobs.push_back(std::move(*job));
  }
}

void draw_iterations(Random& random, const Choices& choices, std::vector<Job>& jobs) {
  JobSource source(random);
  std::vector<Job> body;
  std::vector<unsigned> moving;
  for (const std::size_t statements = 2 + random.below(3); body.size() < statements;) {
    std::optional<Job> job = source.statement(*choices[random.below(choices.size())], body);
    if (!job) continue;
    // The first statement has its own input in each iteration, and the last its own output.
    const unsigned last_operand = 1U << (job->operands.size() - 1);
    moving.push_back(body.empty()                    ? last_operand - 1
                     : body.size() + 1 == statements ? last_operand
                                                     : 0);
    body.push_back(std::move(*job));
  }
  const bool ragged = random.one_in(2);
  for (int turn = 0, turns = 3 + static_cast<int>(random.below(5)); turn < turns; ++turn) {
    const NppiSize size = source.size(ragged);
    for (std::size_t i = 0; i < body.size(); ++i) {
      if (std::optional<Job> job = source.iteration(body[i], size, moving[i], turn))
        jobs.push_back(std::move(*job));
    }
  }
}

Trial draw(std::uint64_t seed, const Choices& functions, bool may_capture,
           void (*draw_jobs)(Random&, const Choices&, std::vector<Job>&)) {
  Random random(seed);
  Trial trial{seed, draw_way(random, may_capture), 0, random.one_in(2), {}};
  trial.capturable_tasks = trial.capturable_tasks || trial.captured();

  const Theme theme =
      random.pick({Theme::bytes, Theme::bytes, Theme::bytes, Theme::integers, Theme::integers,
                   Theme::halves, Theme::floats, Theme::everything});
  std::vector<const Function*> choices;
  for (const Function* function : functions) {
    if (belongs(*function, theme) && allows(trial, *function)) choices.push_back(function);
  }

  draw_jobs(random, choices, trial.jobs);
  if (trial.way == Way::rebind) trial.shift = draw_shift(random, trial.jobs);
  return trial;
}

}  // namespace

Trial draw_trial(std::uint64_t seed, const Choices& functions, bool may_capture) {
  return draw(seed, functions, may_capture, draw_neighbours);
}

Trial draw_loop(std::uint64_t seed, const Choices& functions, bool may_capture) {
  return draw(seed, functions, may_capture, draw_iterations);
}

Trial draw_skewed(std::uint64_t seed, const Choices& functions, bool /*may_capture*/) {
  Random random(seed);
  const Function& function = *functions[seed / skew_count % functions.size()];
  const int skew = static_cast<int>(seed % skew_count);
  return {seed, Way::submit, 0, false, {JobSource(random).skewed(function, skew)}};
}

std::ostream& operator<<(std::ostream& out, Way way) {
  constexpr const char* names[way_count] = {"submit", "plan", "rebind", "captured submit",
                                            "captured plan"};
  return out << names[static_cast<int>(way)];
}

std::ostream& operator<<(std::ostream& out, const Trial& trial) {
  out << "seed " << trial.seed << ", " << trial.way << ", shift " << trial.shift
      << (trial.capturable_tasks ? ", capturable tasks" : "") << '\n';
  for (std::size_t i = 0; i < trial.jobs.size(); ++i)
    out << "  " << i << ": " << trial.jobs[i] << '\n';
  return out;
}

}  // namespace nppbatch::test::differential
