#pragma once

#include <cstdint>
#include <vector>

#include "kernels/lowering.hpp"

namespace nppbatch::detail::kernels::image {

/// Numbers the entries of one of the batch's lists in the order in which a launch needs them.
class Selection {
 public:
  void clear(std::size_t entries) {
    for (const std::uint32_t entry : chosen_) places_[entry] = unplaced;
    chosen_.clear();
    if (places_.size() < entries) places_.resize(entries, unplaced);
  }

  std::uint32_t place_of(std::uint32_t entry) {
    if (places_[entry] == unplaced) {
      chosen_.push_back(entry);
      places_[entry] = static_cast<std::uint32_t>(chosen_.size() - 1);
    }
    return places_[entry];
  }

  /// Returns the offset of a table of those entries.
  template <class T>
  std::size_t write(Slice<const T> entries, LaunchList& list) const {
    const std::size_t offset = list.reserve_table(chosen_.size() * sizeof(T));
    auto* next = reinterpret_cast<T*>(list.table_at(offset));
    for (const std::uint32_t entry : chosen_) *next++ = entries[entry];
    return offset;
  }

 private:
  static constexpr std::uint32_t unplaced = UINT32_MAX;
  std::vector<std::uint32_t> places_, chosen_;
};

/// Serves each family whose jobs have image programs, with one launch for each of its kernels.
class ProgramLowering : public Lowering {
 public:
  void lower(Jobs jobs) final;

 protected:
  /// Of each item of a job, as a JobSpan has them.
  struct ItemBlocks {
    std::uint64_t count;
    std::uint32_t layout;
  };

  ProgramLowering(const Launcher& launcher, std::uint32_t kernels)
      : launcher_(launcher), groups_(kernels) {}

  /// It may depend on the job's program, form and size, and on its addresses modulo `pack_bytes`.
  virtual std::uint32_t kernel_for(std::uint32_t job) const = 0;

  /// For each launch these are called in this order, the second for each of its jobs.
  virtual void prepare(Jobs jobs, KernelLaunch::Images& launch) = 0;
  virtual ItemBlocks blocks_for(std::uint32_t job, KernelLaunch::Images& launch) = 0;
  virtual void finish(KernelLaunch& /*launch*/) {}

  const ImageProgram& program_of(std::uint32_t job) const {
    return batch().programs[batch().program_of[job]];
  }

 private:
  bool is_like(std::uint32_t job, std::uint32_t other) const;
  void add_launch(std::uint32_t kernel, Jobs jobs);
  void write_tables(Jobs jobs, KernelLaunch& launch);
  void count_job(std::uint32_t job, KernelLaunch& launch);

  const Launcher& launcher_;
  std::vector<std::vector<std::uint32_t>> groups_;  ///< For each kernel.
  std::vector<std::uint32_t> used_;                 ///< The kernels whose groups have jobs.
  Selection forms_, programs_;
};

}  // namespace nppbatch::detail::kernels::image
