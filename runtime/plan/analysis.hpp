#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <nppbatch/detail/device/launch.hpp>

#include "kernels/chaining.hpp"
#include "runtime/jobs/rows.hpp"
#include "runtime/plan/aliases.hpp"
#include "runtime/plan/summary.hpp"

namespace nppbatch::detail::plan {

enum class Route : std::uint8_t {
  kernel,    ///< The project's own.
  npp,       ///< The NPP function of the same meaning, once for each item.
  transfer,  ///< A copy to or from the host, by CUDA.
  opaque,
  /// A small copy from or to pageable memory. The host does its part in pinned staging memory, and
  /// a kernel the rest.
  upload,
  download,
};

inline bool is_staged(Route route) { return route == Route::upload || route == Route::download; }

inline bool has_kernel(Route route) { return route == Route::kernel || is_staged(route); }

/// Why a job must keep out of the runtime's graphs. The last three also keep it from overlapping
/// others.
enum class Restraint : std::uint8_t {
  none,
  uncapturable_task,
  capture_not_allowed,
  pageable_memory,
  unproven_function,
  unsafe_function
};

/// Where and how one job runs.
struct alignas(4) Site {
  std::int16_t device;
  Route route;
  Restraint restraint;
};

/// Why a job waits for an earlier one. From `updated` on, it is also why the memory that they share
/// was not renamed.
enum class Cause : std::uint8_t {
  value,              ///< It reads what the other writes.
  both_needed,        ///< It writes over what the other uses, and renaming would change nothing.
  unknown_footprint,  ///< Of either.
  updated,            ///< It may leave bytes as they are, and the other uses those.
  partly_overwritten,
  too_many_parts,
  fixed_address,  ///< A job cannot be pointed at other memory.
  not_device_memory,
  kept,  ///< Most of what is written is needed where it is.
  over_budget,
  no_gain,
};

inline constexpr Cause no_obstacle = Cause::value;

inline bool has_remedy(Cause cause) { return cause > Cause::both_needed; }

/// The most separate writes, or blocks of one write, that make up a renamed version. It bounds the
/// work for each reference.
inline constexpr int max_parts = 64;

/// An edge of the dependence graph.
struct Wait {
  std::uint32_t job, earlier;
  std::uint32_t argument;  ///< Of `job`, as in a Use.
  Cause cause;
  std::uint32_t culprit;  ///< The job that the cause lies with.
};

/// Whether an item of the job has at least one pixel, and no more than a chain or an accumulation
/// takes.
inline bool fits_a_chain(const Record& record) {
  return record.width * record.height - 1 < kernels::max_chain_pixels;
}

/// Why a job does not join the chain before it.
enum class Stop : std::uint8_t {
  none,
  unrelated,  ///< It reads no view of the chain.
  reduced,    ///< The chain has come to its reductions.
  // The rest are refusals.
  no_step,          ///< The chain's kernel cannot do its operation.
  neighbours,       ///< It reads the pixels round each one that it writes.
  other_shape,      ///< Its shape differs, or it overlaps a view of the chain and is not that view.
  after_head,       ///< It is a reduction, and the chain begins with a sampler or a filter.
  quicker_apart,    ///< At its size, a kernel of its own does it sooner.
  term,             ///< It is a term of an accumulation.
  full,             ///< The chain would pass one of its limits.
  other_precision,  ///< It is a reduction in another precision than the chain's.
};

/// Whether something about the job kept it out, where the chain could have gone on.
inline bool is_refusal(Stop stop) { return stop > Stop::reduced; }

/// The jobs from `first` up to `end` run as one kernel.
struct ChainedJobs {
  std::uint32_t first, end;
  Stop stop;
};

/// The runtime's own memory that jobs are pointed at on one device: sizes, or addresses.
struct Storage {
  std::uint64_t versions = 0;
  std::uint64_t staging = 0;  ///< Pinned.

  bool empty() const { return (versions | staging) == 0; }
};

/// Points arguments of a job at the Storage of its device.
struct Shift {
  std::uint64_t by;  ///< Added to their addresses, with that of the storage.
  std::uint32_t job;
  /// A bit for each word of a catalogue job; of an opaque job, a place in its footprint.
  std::uint32_t arguments;
};

/// A copy that the planner adds, of the bytes of a renamed version that the caller can still see.
struct WriteBack {
  jobs::Rows to;
  std::uint64_t shift;  ///< That of the version.
};

/// What is found out about a batch before it is scheduled. Unless it is `rewritten`, moving its
/// buffers leaves this true. The write-backs are numbered as jobs, after the caller's.
struct Analysis {
  std::vector<const Kernel*> kernels;  ///< For each form; null for an opaque or image one.
  Array<Site> sites;                   ///< For each job.
  bool only_kernels = true;            ///< Every job `has_kernel`.
  Summary summary;                     ///< The exception: it moves with them.
  std::vector<Alias> aliases;          ///< From the check, for the order that follows it.

  /// For each of the caller's jobs; empty where there is no chain and no accumulation.
  Array<kernels::Link> links;
  Array<ChainedJobs> chains;
  /// The first few jobs that feed the next, which could not join them.
  Array<ChainedJobs> unjoined;

  Array<std::uint32_t> wave;  ///< For each job; empty where there is only one.
  std::uint32_t waves = 1;
  Array<Wait> longest_path;  ///< From wave to wave.

  std::size_t versions = 0;  ///< That are renamed.
  Array<Shift> renamed, staged;
  Array<WriteBack> write_backs;
  std::vector<Storage> storage;  ///< For each device.

  /// Whether what runs differs from what was recorded.
  bool rewritten() const { return !renamed.empty() || !staged.empty(); }

  /// Of any job.
  kernels::Link link_of(std::size_t job) const {
    return job < links.size() ? links[job] : kernels::Link{};
  }

  /// The last job of the chain that this one is in, or else itself.
  std::uint32_t last_of_chain(std::uint32_t job) const {
    while (link_of(job + 1).joins()) ++job;
    return job;
  }

  /// Gives each job a link, unless it has one.
  void make_links(std::size_t jobs) {
    if (!links.empty()) return;
    links.resize(jobs);
    std::fill(links.begin(), links.end(), kernels::Link{});
  }

  /// Has a job that holds its output not store it.
  void drop_output(std::uint32_t job) {
    if (links[job].store == kernels::Store::needed) links[job].store = kernels::Store::dropped;
  }

  void forget_chains() {
    for (const ChainedJobs& chain : chains)
      std::fill(links.begin() + chain.first, links.begin() + chain.end, kernels::Link{});
    chains.clear();
  }

  /// Back to the caller's jobs in one wave, with nothing renamed.
  void forget_order(std::size_t jobs) {
    for (std::size_t job = 0; versions != 0 && job < links.size(); ++job) {
      if (links[job].store == kernels::Store::dropped) links[job].store = kernels::Store::needed;
    }
    sites.resize(jobs);
    wave.clear();
    waves = 1;
    longest_path.clear();
    versions = 0;
    renamed.clear();
    write_backs.clear();
    for (Storage& bytes : storage) bytes.versions = 0;
  }
};

/// How many jobs of a rewritten recording are the caller's, and so come before the write-backs.
inline std::size_t callers_jobs(const jobs::Recording& rewritten, const Analysis& analysis) {
  return rewritten.records.size() - analysis.write_backs.size();
}

}  // namespace nppbatch::detail::plan
