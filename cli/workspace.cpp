#include "cli/workspace.hpp"

#include <algorithm>

namespace nppbatch::cli {
namespace {

Buffer<std::byte> upload(Runtime& runtime, const Array& array) {
  if (info_of(array.dtype).is_iq()) return runtime.upload(widened(array).bytes);
  return runtime.upload(array.bytes);
}

}  // namespace

Workspace::Workspace(Runtime& runtime, const Problem& problem)
    : problem_(problem),
      input_(upload(runtime, problem.samples.array)),
      offsets_(runtime.upload(problem.samples.offsets)) {
  if (problem.samples.labels) labels_ = runtime.upload(problem.samples.labels->image().bytes);
  for (const Output& output : problem.outputs) {
    Array& array =
        poison_.emplace_back(zeros(output.dtype, {problem.samples.items, output.columns.size()}));
    std::fill(array.bytes.begin(), array.bytes.end(), std::byte{0x5a});
    outputs_.push_back(runtime.allocate<std::byte>(array.bytes.size()));
  }
}

Operands Workspace::outputs_from(std::size_t item) {
  Operands operands;
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    const Output& output = problem_.outputs[i];
    operands.outputs[i] =
        outputs_[i].data() + item * output.columns.size() * info_of(output.dtype).size;
  }
  return operands;
}

const std::byte* Workspace::input_of(std::size_t item) const {
  const DtypeInfo& type = info_of(problem_.samples.array.dtype);
  const std::size_t element = type.is_iq() ? info_of(Dtype::complex128).size : type.size;
  return input_.data() + problem_.samples.span(item).first * element;
}

Batch Workspace::batch() {
  const Samples& samples = problem_.samples;
  Batch batch;
  if (samples.items == 0) return batch;
  if (samples.labels) {
    for (std::size_t item = 0; item < samples.items; item += samples.labels->count()) {
      Operands operands = outputs_from(item);
      operands.input = input_of(item);
      operands.items = samples.labels->count();
      operands.width = samples.width;
      operands.labels = labels_.data();
      batch.add(make_job(problem_, operands));
    }
    return batch;
  }
  Operands operands = outputs_from(0);
  operands.input = input_.data();
  operands.items = samples.items;
  operands.width = samples.ragged() ? samples.array.size() : samples.width;
  operands.offsets = offsets_.data();
  batch.add(make_job(problem_, operands));
  return batch;
}

Batch Workspace::batch_by_item() {
  const Samples& samples = problem_.samples;
  Batch batch;
  for (std::size_t item = 0; item < samples.items; ++item) {
    const Span span = samples.span(item);
    Operands operands = outputs_from(item);
    operands.input = input_of(item);
    operands.items = 1;
    operands.width = samples.ragged() ? span.length : samples.width;
    batch.add(make_job(problem_, operands));
  }
  return batch;
}

void Workspace::poison() {
  for (std::size_t i = 0; i < outputs_.size(); ++i) outputs_[i].upload(poison_[i].bytes);
}

Results Workspace::results() const {
  Results results;
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    results.push_back({poison_[i].dtype, poison_[i].shape, outputs_[i].download()});
  }
  return results;
}

}  // namespace nppbatch::cli
