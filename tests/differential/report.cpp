#include "tests/differential/report.hpp"

#include <algorithm>
#include <cctype>
#include <ostream>
#include <vector>

namespace nppbatch::test::differential {
namespace {

constexpr std::size_t trials_shown = 8, bytes_shown = 6;
constexpr int repeats = 3;

/// A job that writes this near to a wrong byte may have rewritten it.
constexpr int reach = 16;

struct Byte {
  Zone zone;
  int offset;
  int expected, actual;
};

std::vector<Byte> differences(const Contents& expected, const Contents& actual) {
  std::vector<Byte> bytes;
  for (int index = 0; index < zone_count; ++index) {
    const auto zone = static_cast<Zone>(index);
    for (int offset = 0; offset < bytes_of(zone); ++offset) {
      const int at = start_of(zone) + offset;
      if (expected[at] != actual[at]) bytes.push_back({zone, offset, expected[at], actual[at]});
    }
  }
  return bytes;
}

bool touches(const Job& job, bool written, const Byte& byte, int within = 0) {
  return std::any_of(job.operands.begin(), job.operands.end(), [&](const Operand& operand) {
    return operand.slot.written == written &&
           operand.touches(byte.zone, byte.offset - within, byte.offset + 1 + within);
  });
}

void describe(std::ostream& out, const Trial& trial, const Byte& byte) {
  out << "  " << byte.zone << '+' << byte.offset << " is " << byte.actual << ", not "
      << byte.expected << ':';
  for (std::size_t i = 0; i < trial.jobs.size(); ++i) {
    if (touches(trial.jobs[i], true, byte)) {
      out << ' ' << i << " writes it;";
    } else if (touches(trial.jobs[i], true, byte, reach)) {
      out << ' ' << i << " writes beside it;";
    } else if (touches(trial.jobs[i], false, byte)) {
      out << ' ' << i << " reads it;";
    }
  }
  out << '\n';
}

std::string label(const Job& job) {
  const bool bottom_up = std::any_of(job.operands.begin(), job.operands.end(),
                                     [](const Operand& operand) { return operand.bottom_up; });
  return std::string(job.function->name) + (bottom_up ? ", bottom-up" : "");
}

/// Tries each job as a batch of its own, on what the loop has left before it. Names the first that
/// is wrong even so, which no mistake of order explains.
std::string wrong_alone(Machine& machine, const Trial& trial) {
  Contents before = initial_contents();
  Trial alone = trial;
  for (const Job& job : trial.jobs) {
    alone.jobs = {job};
    Contents expected = before, again = before, actual = before;
    machine.run_loop(alone, expected);
    machine.run_loop(alone, again);
    if (again != expected) return "NPP differs from itself in " + label(job);
    machine.run_batch(alone, actual);
    if (actual != expected) return "wrong alone: " + label(job);
    before = expected;
  }
  return {};
}

/// Later jobs spread a wrong byte, so the earliest that writes one is the nearest to the cause.
std::string first_writer(const Trial& trial, const std::vector<Byte>& bytes) {
  for (const Job& job : trial.jobs) {
    const auto written = [&](const Byte& byte) { return touches(job, true, byte); };
    if (std::any_of(bytes.begin(), bytes.end(), written)) {
      return "wrong in the batch, first in what is written by " + label(job);
    }
  }
  return "wrong in bytes that no job writes";
}

}  // namespace

bool Report::tally(const Trial& trial, const std::string& cause) {
  ++failures_;
  ++by_way_[trial.way];
  Tally& tally = by_cause_[cause];
  if (tally.count++ > 0) return false;
  tally.first_seed = trial.seed;
  return shown_++ < trials_shown;
}

void Report::add_mismatch(Machine& machine, const Trial& trial, const Contents& expected,
                          const Contents& actual) {
  int loop_agrees = 0, batch_agrees = 0;
  for (int i = 0; i < repeats; ++i) {
    Contents loop = initial_contents(), batch = initial_contents();
    machine.run_loop(trial, loop);
    machine.run_batch(trial, batch);
    loop_agrees += loop == expected;
    batch_agrees += batch == expected;
  }
  const std::vector<Byte> bytes = differences(expected, actual);
  std::string cause = wrong_alone(machine, trial);
  if (cause.empty()) cause = first_writer(trial, bytes);
  if (loop_agrees < repeats) cause = "the loop differs from itself; " + cause;
  if (!tally(trial, cause)) return;

  details_ << '\n'
           << trial << cause << "\nIn " << repeats << " more runs the loop agreed with itself "
           << loop_agrees << " times, and the batch with it " << batch_agrees << " times. "
           << bytes.size() << " bytes differ, among them:\n";
  const std::size_t shown = std::min(bytes_shown, bytes.size());
  for (std::size_t i = 0; i < shown; ++i)
    describe(details_, trial, bytes[i * bytes.size() / shown]);
}

void Report::add_error(const Trial& trial, const std::string& stage, const std::string& message) {
  // Messages that differ only in a job's number or an address have one cause.
  std::string cause = stage + " threw:";
  std::istringstream words(message);
  for (std::string word; words >> word;) {
    cause += ' ' + (std::isdigit(static_cast<unsigned char>(word[0])) != 0 ? "N" : word);
  }
  if (tally(trial, cause)) details_ << '\n' << trial << stage << " threw: " << message << '\n';
}

std::string Report::text() const {
  std::ostringstream out;
  out << details_.str() << "\nFailures by way:";
  for (const auto& [way, count] : by_way_) out << ' ' << way << ' ' << count << ';';
  out << "\nFailures by cause, each with its first seed:\n";
  for (const auto& [cause, tally] : by_cause_) {
    out << "  " << tally.count << " (" << tally.first_seed << ") " << cause << '\n';
  }
  return out.str();
}

}  // namespace nppbatch::test::differential
