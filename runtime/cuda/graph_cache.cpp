#include "runtime/cuda/graph_cache.hpp"

#include <algorithm>
#include <utility>

namespace nppbatch::detail::cuda {
namespace {

/// These keep a transcript small, and cheap beside the calls that a replay would save.
constexpr std::size_t max_cached_jobs = 1 << 16, max_jobs_per_call = 32;

/// A graph that was replayed this often has surely paid for itself.
constexpr std::uint64_t paying_replays = 8;

}  // namespace

bool GraphCache::considers(const jobs::Recording& recording, Strategy strategy) const {
  const std::size_t calls = recording.opaques.size();
  return calls >= min_calls && capacity_ != 0 &&
         (strategy == Strategy::automatic || strategy == Strategy::graph) &&
         recording.records.size() <= std::min(max_cached_jobs, calls * max_jobs_per_call);
}

GraphCache::Loan GraphCache::sight(const Transcript& transcript) {
  const std::uint64_t hash = hash_of(transcript);
  std::list<Entry> evicted;  // Destroyed once the lock is released.
  const std::lock_guard lock(mutex_);
  ++clock_;
  for (Entry& entry : entries_) {
    if (entry.hash_ != hash || entry.transcript != transcript) continue;
    entry.last_seen_ = clock_;
    if (entry.on_loan_) return {};
    ++entry.replays_;
    return lend(entry);
  }

  Candidate& candidate = count_sighting(hash);
  if (candidate.sightings < patience_) return {};
  if (!make_room(std::exchange(candidate, {}).first_seen, evicted)) return {};
  Transcript own = transcript;
  Entry& entry = entries_.emplace_back();
  entry.transcript = std::move(own);
  entry.hash_ = hash;
  entry.last_seen_ = clock_;
  return lend(entry);
}

GraphCache::Candidate& GraphCache::count_sighting(std::uint64_t hash) {
  auto* candidate = std::find_if(candidates_.begin(), candidates_.end(), [&](const Candidate& c) {
    return c.sightings != 0 && c.hash == hash;
  });
  if (candidate == candidates_.end()) {
    candidate = std::min_element(
        candidates_.begin(), candidates_.end(),
        [](const Candidate& a, const Candidate& b) { return a.last_seen < b.last_seen; });
    *candidate = {hash, clock_};
  }
  candidate->last_seen = clock_;
  ++candidate->sightings;
  return *candidate;
}

/// Only an entry that went unused all the while its rival was counted gives way, so a cycle that is
/// longer than the cache keeps the graphs that it has.
bool GraphCache::make_room(std::uint64_t idle_since, std::list<Entry>& evicted) {
  if (entries_.size() < capacity_) return true;
  const auto oldest =
      std::min_element(entries_.begin(), entries_.end(),
                       [](const Entry& a, const Entry& b) { return a.last_seen_ < b.last_seen_; });
  if (oldest->on_loan_ || oldest->last_seen_ > idle_since) return false;
  if (oldest->replays_ < paying_replays) {
    grow_patience();
  } else {
    patience_ = least_patience;
  }
  evicted.splice(evicted.end(), entries_, oldest);
  return true;
}

/// After a build that was in vain, so that batches which come in short bursts soon get none.
void GraphCache::grow_patience() { patience_ = std::min(2 * patience_, most_patience); }

GraphCache::Loan GraphCache::lend(Entry& entry) {
  entry.on_loan_ = true;
  return Loan(&entry, {this});
}

void GraphCache::put_back(Entry& entry) noexcept {
  const std::lock_guard lock(mutex_);
  entry.on_loan_ = false;
  if (entry.executable) return;
  grow_patience();
  entries_.remove_if([&](const Entry& other) { return &other == &entry; });
}

void GraphCache::clear() {
  const std::lock_guard lock(mutex_);
  entries_.remove_if([](const Entry& entry) { return !entry.on_loan_; });
  candidates_.fill({});
  patience_ = least_patience;
}

}  // namespace nppbatch::detail::cuda
