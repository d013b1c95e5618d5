#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/launch_builder.hpp"

namespace nppbatch::detail {

/// Turns independent catalogue jobs into as few launches as it can: one for each kernel, with
/// reductions of one input in a shared pass and evenly spaced jobs in runs. It keeps its storage
/// from one batch to the next.
class Fuser {
 public:
  /// Appends the launches of `jobs`, which are in rising order.
  void fuse(const std::vector<std::uint32_t>& jobs, const Analysis& analysis,
            KernelFinder find_kernel, LaunchBuilder& builder);

 private:
  struct Group {
    const Kernel* kernel;
    std::vector<Entry> entries;
  };

  /// A reduction that might join a shared pass.
  struct Candidate {
    std::uint64_t address;
    std::uint32_t job;
  };

  std::vector<Entry>& entries_for(const Kernel* kernel);
  void share_passes(const std::vector<std::uint32_t>& jobs, KernelFinder find_kernel,
                    LaunchBuilder& builder);
  void add_pass(std::size_t first, std::size_t end, KernelFinder find_kernel,
                LaunchBuilder& builder);

  std::vector<Group> groups_;  ///< Those in use come first.
  std::size_t used_ = 0;
  std::vector<Candidate> candidates_;
  std::vector<std::uint32_t> shared_, unshared_;
};

}  // namespace nppbatch::detail
