#pragma once

#include <string_view>
#include <vector>

#include <nppbatch/plan.hpp>

#include "python/src/work.hpp"

namespace nppbatch::python {

/// A Plan, and the arrays that it names.
struct OwningPlan {
  Submission launch(nb::handle stream) const;

  Plan plan;
  Site site;
  std::vector<Loan> loans;
};

/// A Batch, and the arrays that it names.
class OwningBatch {
 public:
  /// Takes all the jobs, or raises and takes none.
  void append(const Work& work);

  const Work::Objects* immutable_results() const { return &immutable_results_; }

  void temporary(nb::handle array);
  void clear();
  std::size_t size() const { return batch_.size(); }

  Submission submit(nb::handle stream, std::string_view strategy, bool wait);
  OwningPlan plan(std::string_view strategy);

 private:
  class Reading;

  void require_no_readers() const;

  Batch batch_;
  Site site_;
  /// One object, so that a submit holds them all at the cost of one.
  nb::list owners_;
  Work::Objects immutable_results_;
  std::size_t bytes_ = 0;
  int readers_ = 0;  ///< Threads that use the batch without the GIL.
};

}  // namespace nppbatch::python
