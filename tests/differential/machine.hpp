#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "tests/differential/arena.hpp"
#include "tests/differential/draw.hpp"
#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test::differential {

/// The memory under test, and the two ways of running jobs on it. Each begins from `contents`, and
/// leaves there what the jobs made of it.
class Machine {
 public:
  Machine(Runtime& runtime, Strategy strategy);

  /// The plain NPP loop on one stream. The CPU backend has no NPP, so there each job is a batch.
  void run_loop(const Trial& trial, Contents& contents);

  /// The jobs as one batch, in the trial's way.
  void run_batch(const Trial& trial, Contents& contents);

  bool most_captures_were_taken() const { return refused_captures_ <= captures_; }

  /// How many of the plans had renamed versions, and how many there were.
  std::size_t renamed_plans = 0, plans = 0;

 private:
  bool replayed(const std::function<void()>& enqueue);
  Addresses addresses(std::uint8_t* device);
  void copy(void* to, const void* from, std::size_t bytes);
  void wait();
  void load(const Contents& contents, int shift);
  void store(Contents& contents, int shift);

  Runtime& runtime_;
  Strategy strategy_;
  std::optional<OwnStream> own_stream_;
  cudaStream_t stream_ = nullptr;
  Buffer<std::uint8_t> device_;
  Buffer<std::uint8_t> before_rebind_;
  Buffer<std::uint8_t> scratch_;
  CudaMemory<std::uint8_t> pinned_;  ///< That zone, then a staging copy of the device's.
  std::vector<std::uint8_t> pageable_;
  std::size_t captures_ = 0, refused_captures_ = 0;
};

}  // namespace nppbatch::test::differential
