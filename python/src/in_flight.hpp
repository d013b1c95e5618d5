#pragma once

#include <cstddef>
#include <deque>
#include <unordered_map>
#include <vector>

#include <nppbatch/submission.hpp>

#include "python/src/work.hpp"

namespace nppbatch::python {

/// Keeps arrays alive until the work that names them is done. The GIL is its lock.
class InFlight {
 public:
  /// It may wait for earlier work, with the GIL released.
  void hold(cudaStream_t stream, const Submission& submission, const std::vector<Loan>& loans);

  /// Lets go of what finished work held.
  void collect();

  /// For the thread of _reaper.py. Once this returns false, the next `hold` wakes that again.
  bool reap();

 private:
  struct Entry {
    Submission submission;
    std::vector<PyObject*> owners;
  };
  struct Held {
    Loan loan;
    std::size_t entries = 0;
  };

  std::size_t dropped_bytes() const;

  std::unordered_map<cudaStream_t, std::deque<Entry>> streams_;
  std::unordered_map<PyObject*, Held> held_;
  std::size_t bytes_ = 0, uncollected_ = 0;
  bool reaping_ = false;
};

}  // namespace nppbatch::python
