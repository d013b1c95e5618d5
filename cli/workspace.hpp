#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "cli/jobs.hpp"
#include "cli/problem.hpp"

namespace nppbatch::cli {

/// One array of shape (items, columns) for each output of a problem.
using Results = std::vector<Array>;

/// A problem's samples and outputs in a runtime's memory. It borrows the problem. IQ pairs are held
/// as complex128, which every complex reduction takes and in which their powers are exact.
class Workspace {
 public:
  Workspace(Runtime& runtime, const Problem& problem);

  /// One job over a view of all items, or of each plane's labels. Ragged signals' offsets are read
  /// on the device.
  [[nodiscard]] Batch batch();

  /// A job for each item, so that every shape is on the host, where NPP needs it.
  [[nodiscard]] Batch batch_by_item();

  /// Overwrites the outputs, so that one run's answers cannot pass for the next one's.
  void poison();

  [[nodiscard]] Results results() const;

 private:
  Operands outputs_from(std::size_t item);
  [[nodiscard]] const std::byte* input_of(std::size_t item) const;

  const Problem& problem_;
  Results poison_;
  Buffer<std::byte> input_;
  Buffer<std::int64_t> offsets_;
  Buffer<std::byte> labels_;
  std::vector<Buffer<std::byte>> outputs_;
};

}  // namespace nppbatch::cli
