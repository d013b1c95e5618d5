#pragma once

#include <cstdint>

#include <nppbatch/lane.hpp>

#include "tests/npp/survey/trial.hpp"

namespace nppbatch::test::survey {

/// What the trials of one function at one placement showed. It lies in memory that processes share.
struct Findings {
  bool begun, finished;  ///< Only the first, if the process died.
  /// Trials that NPP accepted, that wrote something, and that wrote the same when repeated.
  int conclusive;
  int glitches;  ///< Trials whose result differed once, and never again.
  int refusal;   ///< The last status that NPP refused one with.
  /// A bit for each interpolation whose trials were, or were not, just kernels and memsets on their
  /// own stream.
  std::uint32_t captured, uncapturable;
  std::uint32_t write_unit;
  char trial[64];  ///< The one in progress.
  char flaw[192];  ///< The first thing that contradicts the footprint.
  char crash[64];  ///< Why the process gave up, if it could say.
};

/// Tries functions on the GPU. Throws std::runtime_error after a device fault, which no call of
/// this process recovers from.
class Examiner final : detail::ScratchSource {
 public:
  Examiner();

  void examine(const detail::npp::Binding& function, Placement placement, Findings& findings);

 private:
  void* reserve(std::size_t bytes) override;

  int call(const detail::npp::Binding& function, const Trial& trial,
           const NppStreamContext& context);
  void prepare(const detail::npp::Binding& function, const Trial& trial, Pass pass);
  int run_pass(const detail::npp::Binding& function, Trial& trial, Pass pass);
  bool replay(const detail::npp::Binding& function, Trial& trial);
  bool compare_passes(const detail::npp::Binding& function, Trial& trial);
  Observation observe_again(const detail::npp::Binding& function, Trial& trial);
  void race(const detail::npp::Binding& function, const Trial& trial);
  Observation observation();

  Arena arena_{};
  std::uint8_t* outputs_ = nullptr;
  Observation* seen_ = nullptr;
  cudaStream_t non_blocking_ = nullptr, blocking_ = nullptr, beside_ = nullptr;
  cudaStream_t stream_ = nullptr;  ///< One of the first two, for the function in hand.
  NppStreamContext context_{};
};

}  // namespace nppbatch::test::survey
