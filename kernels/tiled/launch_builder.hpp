#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/lowering.hpp"

namespace nppbatch::detail::kernels {

/// What becomes one record of a launch: a job, a run of jobs, or a pass that several share.
struct Entry {
  std::uint32_t job;  ///< The first, whose record it takes.
  std::uint32_t form;
  std::uint32_t jobs;
  std::uint32_t first_member;  ///< Of a pass, in the list of members.
};

/// Tiles entries, writes their tables and lays out their scratch. It keeps its storage from one
/// batch to the next.
class LaunchBuilder {
 public:
  void begin_batch(const CheckedBatch& batch, LaunchList& list);

  /// A form that no job has, numbered after the batch's.
  std::uint32_t add_form(const Form& form);

  /// Appends a launch to the list, unless there are no items. If there are `members`, every entry
  /// is a pass over some of those. Throws LimitExceeded for a grid that is too large.
  void add_launch(const Kernel* kernel, Slice<const Entry> entries, Jobs members);

  /// The same for a single job, whose shapes may be on the device.
  void add_alone(std::uint32_t job, const Kernel* kernel);

  /// Reserves the scratch of a job whose shapes are on the device, and gives its launch. One that
  /// has no blocks need not be made.
  static KernelLaunch device_shaped(const Record& whole, const Form& form, const Kernel* kernel,
                                    std::uint32_t job, LaunchList& list);

 private:
  const Form& form(std::uint32_t index) const;
  std::uint32_t local_form(std::uint32_t index);
  void place_entries(KernelLaunch& launch, Slice<const Entry> entries);
  void write_records(KernelLaunch& launch, Slice<const Entry> entries, Jobs members);

  const CheckedBatch* batch_ = nullptr;
  LaunchList* list_ = nullptr;

  std::vector<Form> extra_forms_;
  std::vector<std::uint32_t> forms_in_launch_, local_forms_;
  std::vector<Span> spans_;
  Array<std::uint32_t> places_;  ///< Of each entry among the records.
};

}  // namespace nppbatch::detail::kernels
