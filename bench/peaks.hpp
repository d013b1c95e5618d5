#pragma once

#include <cstddef>
#include <vector>

#include "bench/suite.hpp"

namespace nppbatch::bench {

/// A max-index workload: its items, and how they are handed to nppbatch.
struct PeakShape {
  enum Recording {
    jobs,      ///< One job an item, in address order.
    shuffled,  ///< The same, in random order.
    separate,  ///< The same, each item in an allocation of its own.
    rows,      ///< One job.
    segments,  ///< One job, with `offsets` on the device.
  };

  std::size_t count = 0, length = 0;
  Recording recording = jobs;
  std::size_t skipped = 0;     ///< Elements before the first item, to misalign it.
  std::vector<int> offsets{};  ///< If the items are ragged, `count + 1` of these.
  bool outputs_count = false;  ///< Whether the floor also writes as much as the outputs hold.
};

/// For `float` and `std::uint8_t`. NPP has a max-index of the first only.
template <class T>
Factory peak_workload(Suite& suite, const PeakShape& shape);

}  // namespace nppbatch::bench
