#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "tests/image/call_trial.hpp"

namespace nppbatch::test {

/// The trials of one function, side by side in one block of memory.
class CallSet {
 public:
  using Bytes = std::vector<std::uint8_t>;

  /// The recorded digests are of the `small` ones.
  enum class Sizes { small, also_large };

  /// Those whose fused calls owe NPP's bits: all of the image kernels' but template matching.
  static std::vector<const detail::npp::Binding*> functions();

  /// With `only_fused`, those that are left to NPP, or that it gets wrong, are left out.
  CallSet(const detail::npp::Binding& function, Sizes sizes, bool only_fused = true);

  std::size_t size() const { return trials_.size(); }

  /// The memory after plain calls of NPP. Throws unless each succeeds, or gives it in `statuses`.
  Bytes run_npp(Runtime& runtime, std::vector<int>* statuses = nullptr);

  /// The memory after one batch of all the trials, or after a batch for each.
  Bytes run_batch(Runtime& runtime, Strategy strategy, bool together = true);

  /// Empty if they are equal; otherwise the first element that differs, with its trial.
  std::string difference(const Bytes& expected, const Bytes& actual) const;

  static std::uint64_t digest_of(const Bytes& bytes);

 private:
  struct Placed {
    Placed(const detail::npp::Binding& function, int its_number, int magnification)
        : trial(function, its_number, magnification), number(its_number) {}

    CallTrial trial;
    int number;
    std::size_t offset = 0;
  };

  void record(Placed& placed, const std::uint8_t* base, Batch& batch) const;
  bool is_fused(Placed& placed) const;
  Bytes comparable(Bytes bytes) const;

  const detail::npp::Binding& function_;
  std::deque<Placed> trials_;
  Bytes initial_;
};

}  // namespace nppbatch::test
