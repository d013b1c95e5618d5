#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "runtime/npp/binding.hpp"
#include "tests/npp/cases.hpp"

namespace nppbatch::test {

using Bytes = std::vector<std::uint8_t>;

/// Rows of elements in the memory of some Trials.
struct Span {
  Type type;
  std::size_t offset, width, height = 1, pitch = 0;

  std::size_t row_bytes() const { return width * bytes_of(type); }
  std::size_t size() const { return width * height; }
  std::size_t offset_of(std::size_t element) const {
    return offset + element / width * pitch + element % width * bytes_of(type);
  }
};

/// A Case, laid out as the arguments of one function.
struct Trial {
  Case spec;
  std::vector<std::uint64_t> words;  ///< With offsets for pointers.
  std::vector<int> pointer_words;
  std::vector<Span> inputs, masks, outputs;
  std::string scalars;  ///< For people to read.

  /// The arguments, for a copy of the memory at `base`.
  std::vector<std::uint64_t> arguments(const std::uint8_t* base) const;
};

/// What became of a Trial.
struct Outcome {
  int status = 0;  ///< An NppStatus; NPP_BAD_ARGUMENT_ERROR for any refusal by nppbatch.
  Bytes outputs;   ///< End to end, and none after an error.
};

/// Calls of one function, each with inputs and outputs of its own in one block of memory.
struct Trials {
  Trials(const detail::npp::Binding& binding, const std::vector<Case>& cases);

  /// The outcome of a trial whose call returned `status` and left the memory as `after`.
  Outcome outcome(const Trial& trial, int status, const Bytes& after) const;

  /// Whether `after` differs from `memory` anywhere but in the outputs.
  bool strays(Bytes after) const;

  /// Changes with any input or argument.
  std::uint32_t checksum() const;

  const detail::npp::Binding& function;
  std::vector<Trial> trials;
  Bytes memory;  ///< Before any call; poison surrounds every row.
};

/// Runs the trials as one batch of calls, but for those `skipped`, which count as refused. Throws
/// what the runtime does, and std::runtime_error if a byte outside the outputs changed.
std::vector<Outcome> run_as_batch(const Trials& trials, Runtime& runtime, Strategy strategy,
                                  const std::vector<bool>& skipped = {});

}  // namespace nppbatch::test
