#pragma once

#include <cstddef>

#include <nppbatch/runtime.hpp>

#include "bench/contender.hpp"

namespace nppbatch::bench {

/// Rows of floats with a peak to find in each, held in a runtime's own buffers, on either backend.
class BufferPeaks : public Workload {
 public:
  void wait() override { runtime_.synchronize(); }
  void poison() override;
  void check() override;
  std::size_t bytes() const override { return data_.size() * sizeof(float); }

 protected:
  /// Peaks lie in the first `reach` elements of each row.
  BufferPeaks(const Runtime& runtime, std::size_t count, std::size_t length, std::size_t reach);

  const float* row(std::size_t i) const { return data_.data() + i * length_; }

  Runtime runtime_;
  const std::size_t count_, length_, reach_;
  Buffer<float> data_, value_;
  Buffer<int> index_;
};

}  // namespace nppbatch::bench
