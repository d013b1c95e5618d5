#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "tests/plan/random_loop.hpp"

namespace nppbatch::test {

/// A loop that can be recorded on any memory, with what it finds there and what it must leave.
struct Workload {
  using Bytes = std::vector<std::uint8_t>;
  /// Gives the batch for the next job.
  using Next = std::function<Batch&()>;

  std::string name;
  std::size_t device_bytes = 0;
  /// The memory of the device, then the pageable memory that its copies name.
  Bytes initial, expected;
  std::function<void(std::uint8_t* device, std::uint8_t* host, const Next& next)> record;
  /// Zeroes what is declared temporary.
  std::function<void(Bytes&)> forget_temporaries = [](Bytes& /*bytes*/) {};

  Batch batch(std::uint8_t* device, std::uint8_t* host) const;

  /// Sets `expected` to what the jobs leave when each is a batch of its own.
  void run_one_by_one(Runtime& runtime);

  /// Empty if `got` is right; otherwise the first difference.
  std::string difference(Bytes got) const;
};

/// What a mixed loop has beside its fused jobs.
struct Extras {
  bool unfused_calls = false;  ///< One in each iteration, from one temporary to another.
  bool pageable_copies = false;
};

/// A loop over frames with a job of every family, fused image calls, gathered views, values for
/// each item and an output with its shapes on the device. They meet in reused temporaries, of which
/// one needs write-backs. The seed gives the pixels. It has no `expected` yet.
Workload mixed_loop(std::uint64_t seed, Extras extras);

/// Its `expected` is worked out with none of the library's code. All its jobs go to one batch.
Workload workload_of(const RandomLoop& loop, std::string name);

/// Adds a call that has no fused kernel and is safe to capture. It scales `width` pixels of three
/// `int`s by 1, -1 and 2.
void add_unfused_call(Batch& batch, const void* in, void* out, int width);

}  // namespace nppbatch::test
