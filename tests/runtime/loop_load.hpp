#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tests/runtime/workload.hpp"

namespace nppbatch::test {

/// Loops that are renamed and chained, with their answers: random chains, random loops over bytes,
/// and mixed loops. On a GPU most also have enough unfused calls for the graph cache. Its members
/// are thread safe, and throw at the first wrong result.
class LoopLoad {
 public:
  /// With this much scratch for versions, some of the loops run in groups.
  static constexpr std::size_t renamed_bytes = 16 << 10;

  explicit LoopLoad(Runtime& runtime);

  /// What the plans of all the loops say of themselves.
  std::string explain(Runtime& runtime) const;

  /// One thread's share: each loop once on a stream of its own, as a submit, a plan or a plan that
  /// has been moved.
  void run(Runtime& runtime, std::uint64_t seed) const;

  /// Submits some loops of each kind again and again, recorded anew each time, until the graph
  /// cache has replayed each often enough to keep its patience. The caller has linked
  /// cuda_census.cpp.
  void repeat(Runtime& runtime) const;

 private:
  std::vector<Workload> loops_;
  std::vector<std::size_t> repeated_;
};

}  // namespace nppbatch::test
