#pragma once

#include <deque>
#include <memory>

#include "runtime/cuda/completion.hpp"
#include "runtime/cuda/memory.hpp"
#include "runtime/plan/schedule.hpp"

namespace nppbatch::detail::cuda {

/// The memory that one schedule uses on one device while it runs.
class Workspace {
 public:
  Workspace(Heap& heap, Heap& pinned_heap)
      : heap_(heap),
        tables_(heap),
        scratch_(heap),
        zeroed_(heap),
        versions_(heap),
        transfers_(pinned_heap) {}

  /// As StorageSource::reserve. The versions never need more than `budget`.
  plan::Storage reserve(const plan::Storage& bytes, std::size_t budget) {
    return {bytes.versions == 0 ? 0 : address_of(versions_.reserve(bytes.versions, budget)),
            bytes.staging == 0 ? 0 : address_of(transfers_.reserve(bytes.staging))};
  }

  /// Grows to `needs`, after which its addresses are those that the schedule will run with.
  void reserve(const kernels::Needs& needs) {
    if (!needs.tables.empty()) tables_.reserve(needs.tables.size());
    if (needs.scratch != 0) scratch_.reserve(needs.scratch);
    if (needs.zeroed > zeroed_.size()) {
      zeroed_.reserve(needs.zeroed);
      is_zero_ = false;
    }
  }

  /// NPP, which a task may call too, loads the words at the ends of a row that it writes. In new
  /// memory, compute-sanitizer's initcheck would report that in the user's program.
  bool must_zero_versions(const plan::Schedule& schedule) const {
    return schedule.calls != 0 && versions_.size() > initialised_version_bytes_;
  }

  /// Grows to what the schedule needs on that device. Then, in order on `stream`, zeroes what is
  /// new and fills the tables from `host_tables`.
  void prepare(Driver& driver, const plan::Schedule& schedule, int device, const void* host_tables,
               cudaStream_t stream) {
    const kernels::Needs& needs = schedule.needs[device];
    reserve(needs);
    if (must_zero_versions(schedule)) {
      driver.zero(versions_.data(), versions_.size(), stream);
      initialised_version_bytes_ = versions_.size();
    }
    restore_zeroes(driver, needs, stream);
    if (needs.tables.empty()) return;
    driver.copy({tables_.data(), 0, host_tables, 0, needs.tables.size(), 1}, stream);
  }

  /// After a failure to enqueue. One kernel of a job may have been left with no other to clear what
  /// it wrote in the zeroed memory.
  void distrust_zeroes() { is_zero_ = false; }

  /// In order on `stream`, unless that memory is known to be zero.
  void restore_zeroes(Driver& driver, const kernels::Needs& needs, cudaStream_t stream) {
    if (needs.zeroed == 0 || is_zero_) return;
    driver.zero(zeroed_.data(), zeroed_.size(), stream);
    is_zero_ = true;
  }

  kernels::Bases bases() const { return {tables_.data(), scratch_.data(), zeroed_.data()}; }

  GrowingBlock& lane_scratch(std::size_t lane) {
    while (lanes_.size() <= lane) lanes_.emplace_back(heap_);
    return lanes_[lane];
  }

  /// But for the lanes' scratch, which follows the size of one call and not that of a batch.
  std::size_t size() const {
    return tables_.size() + scratch_.size() + zeroed_.size() + versions_.size() + transfers_.size();
  }

  /// Of the last submit that used it; null if that is known to be over.
  std::shared_ptr<const Completion> last_use;

 private:
  Heap& heap_;
  GrowingBlock tables_, scratch_, zeroed_, versions_, transfers_;
  bool is_zero_ = false;
  std::size_t initialised_version_bytes_ = 0;
  std::deque<GrowingBlock> lanes_;
};

/// Pinned memory from which a one-shot submit's tables are copied.
struct Staging {
  explicit Staging(Heap& heap) : block(heap) {}

  std::size_t size() const { return block.size(); }

  GrowingBlock block;
  std::shared_ptr<const Completion> last_use;
};

}  // namespace nppbatch::detail::cuda
