#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "runtime/plan/key_sort.hpp"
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
    /// Its width, height, type, count, stride and pitch.
    std::array<std::uint64_t, 6> input;
    int precision;
    std::int32_t needs;
    std::uint32_t job;

    bool reads_as(const Candidate& other) const {
      std::uint64_t differs = 0;
      for (std::size_t i = 0; i < input.size(); ++i) differs |= input[i] ^ other.input[i];
      return differs == 0;
    }
  };

  std::vector<Entry>& entries_for(const Kernel* kernel);
  void add_run(const std::uint32_t* jobs, std::size_t length, const Analysis& analysis,
               LaunchBuilder& builder);
  void add_singly(const std::uint32_t* jobs, std::size_t count, const Analysis& analysis,
                  LaunchBuilder& builder);
  void share_passes(const std::vector<std::uint32_t>& jobs, KernelFinder find_kernel,
                    LaunchBuilder& builder);
  void add_passes(KernelFinder find_kernel, LaunchBuilder& builder);
  void add_pass(std::size_t first, std::size_t end, KernelFinder find_kernel,
                LaunchBuilder& builder);

  std::vector<Group> groups_;  ///< Those in use come first.
  std::size_t used_ = 0;
  KeySort inputs_;
  std::vector<Candidate> candidates_;  ///< Of one address.
  std::vector<std::uint32_t> shared_, unshared_;
  std::vector<std::uint8_t> in_pass_;  ///< For each job; all zero between calls.
};

}  // namespace nppbatch::detail
