#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

#include <nppbatch/detail/job/type.hpp>

// The kernels that set up the memory round an NPP call, and see what the call did to it.
namespace nppbatch::test::survey {

/// What an operand must hold for its function to do ordinary work.
enum class Contents : std::uint8_t { samples, negatives, flags, rising, taps };

/// The part of the arena that has one operand in its middle. Offsets count from the arena's start.
struct Slot {
  std::uint32_t begin, end;
  std::uint32_t base, width, height, pitch;  ///< Of the footprint, lowest row first.
  detail::Type type;
  Contents contents;
  bool written;
  bool overwritten;
};

struct Slots {
  static constexpr int capacity = 12;
  Slot slot[capacity];
  int count;
};

/// Each pass makes the call once. All but the first must give the outputs of the first.
enum Pass : int {
  baseline,
  repeated,
  poisoned,  ///< With other bytes outside the footprint.
  stale,     ///< With other bytes in the overwritten outputs.
  replayed,  ///< From a captured graph.
  pass_count,
};

struct Observation {
  std::uint32_t changed;                  ///< Bytes of the outputs, in the first pass.
  std::uint32_t differing[pass_count];    ///< Bytes of the outputs, against the first pass.
  std::uint32_t strays, last_stray;       ///< Bytes written outside the outputs, and the highest.
  std::uint32_t write_unit;               ///< The least that covers every rewritten byte, or 0.
  std::uint32_t watching, stop, gave_up;  ///< Between the watchers and the stream of the calls.
};

void fill(const Slots& slots, Pass pass, std::uint8_t* arena, cudaStream_t stream);

/// `outputs` is as large as the arena, and keeps those of the first pass.
void judge(const Slots& slots, Pass pass, const std::uint8_t* arena, std::uint8_t* outputs,
           Observation* seen, cudaStream_t stream);

/// Races the calls on `stream` from here until `stop_watching`: threads on `beside` keep changing
/// the bytes next to the outputs' rows, and notice when an old value comes back. Unlike a guard
/// that is compared afterwards, this shows a store of what was just loaded.
void start_watching(const Slots& slots, std::uint8_t* arena, Observation* seen, cudaStream_t stream,
                    cudaStream_t beside);
void stop_watching(Observation* seen, cudaStream_t stream);

}  // namespace nppbatch::test::survey
