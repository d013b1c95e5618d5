#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>

#include "runtime/cuda/gpu_executable.hpp"
#include "runtime/cuda/transcript.hpp"

namespace nppbatch::detail::cuda {

/// Decides which of the batches that are submitted again and again get a graph, and keeps those
/// graphs. Thread safe.
class GraphCache {
 public:
  /// With fewer calls there is little to gain.
  static constexpr std::size_t min_calls = 4;

  struct Entry {
    Transcript transcript;
    plan::Schedule schedule;
    std::unique_ptr<GpuExecutable> executable;  ///< Null until its first holder has built it.

   private:
    friend class GraphCache;

    std::uint64_t hash_ = 0, last_seen_ = 0, replays_ = 0;
    bool on_loan_ = false;
  };

  struct PutBack {
    GraphCache* cache;
    void operator()(Entry* entry) const noexcept { cache->put_back(*entry); }
  };
  /// If it ends with no executable in its entry, the entry is dropped as a failure.
  using Loan = std::unique_ptr<Entry, PutBack>;

  explicit GraphCache(std::size_t capacity) : capacity_(capacity) {}

  /// Whether such a batch is worth a transcript.
  bool considers(const jobs::Recording& recording, Strategy strategy) const;

  /// Notes that this batch was submitted, and lends its entry. Null if it has not earned one, or
  /// another thread has it.
  Loan sight(const Transcript& transcript);

  /// Forgets every batch, but for those whose entries are on loan.
  void clear();

 private:
  /// Building a graph costs up to about three submits without one, so a batch is given one when it
  /// has cost that much.
  static constexpr std::uint32_t least_patience = 3, most_patience = 384;

  /// A batch that has no entry. Two with one hash at worst get their graphs too soon.
  struct Candidate {
    std::uint64_t hash = 0, first_seen = 0, last_seen = 0;
    std::uint32_t sightings = 0;
  };

  Candidate& count_sighting(std::uint64_t hash);
  bool make_room(std::uint64_t idle_since, std::list<Entry>& evicted);
  void grow_patience();
  Loan lend(Entry& entry);
  void put_back(Entry& entry) noexcept;

  const std::size_t capacity_;
  std::mutex mutex_;
  std::list<Entry> entries_;
  std::array<Candidate, 64> candidates_{};
  std::uint64_t clock_ = 0;                  ///< Counts sightings.
  std::uint32_t patience_ = least_patience;  ///< How many of them earn a graph.
};

}  // namespace nppbatch::detail::cuda
