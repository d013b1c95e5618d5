#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace nppbatch::test {

/// A max_index job for each of some rows. Each numbered frame puts the peaks elsewhere, so a stale
/// input or output shows. The rows differ in length and are long enough to be split, so that a
/// fused run needs tables, scratch and tickets, all of which a runtime could wrongly share or free.
class Peaks {
 public:
  /// With frame 0 loaded.
  explicit Peaks(Runtime& runtime, std::size_t rows = 8);

  const Batch& batch() const { return batch_; }
  void record(Batch& batch);

  /// Uploads a frame and poisons the outputs.
  void load(int frame);
  testing::AssertionResult found(int frame) const;

  /// The same in three steps, of which only the last waits. `produce` copies the staged frame in,
  /// and `consume` copies the outputs to where `consumed` looks.
  void stage(int frame);
  void produce(cudaStream_t stream);
  void consume(cudaStream_t stream);
  testing::AssertionResult consumed(int frame, cudaStream_t stream) const;

  /// Whether no job has written since `load`.
  bool untouched() const;

  /// What points a plan of this batch at the other's memory.
  std::vector<Move> moves_to(const Peaks& other) const;

 private:
  struct Outputs {
    Buffer<float> value;
    Buffer<int> index;
  };

  std::vector<float> samples(int frame) const;
  void poison(Outputs& outputs) const;
  testing::AssertionResult check(const Outputs& outputs, int frame) const;

  std::size_t rows_;
  Buffer<float> input_, staged_;
  Outputs outputs_, consumed_;
  Batch batch_;
};

}  // namespace nppbatch::test
