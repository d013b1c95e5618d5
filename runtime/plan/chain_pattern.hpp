#pragma once

#include <cstdint>
#include <vector>

#include "runtime/plan/analysis.hpp"

namespace nppbatch::detail::plan {

/// What later jobs must have in common with a chain to be such a chain too. That is far quicker to
/// test than to find each chain of a loop afresh: the bounds of the columns show once that views
/// which differ never meet, so only those that are the same need to be compared.
class ChainPattern {
 public:
  /// False if the columns do not show that.
  bool take(const jobs::Recording& recording, const Analysis& analysis, const ChainedJobs& chain);

  const ChainedJobs& model() const { return model_; }

  /// Whether the jobs from `first` on are like the model's.
  bool matches(const jobs::Recording& recording, const Analysis& analysis,
               std::uint32_t first) const;

 private:
  /// Its job counts from the first of its chain.
  struct Pointer {
    std::uint32_t job, word;
  };

  struct Equal {
    Pointer a, b;
  };

  ChainedJobs model_{};
  std::vector<Pointer> pointers_;
  std::vector<Equal> equals_;
  std::vector<std::uint32_t> image_jobs_;
};

}  // namespace nppbatch::detail::plan
