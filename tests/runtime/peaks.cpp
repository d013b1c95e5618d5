#include "tests/runtime/peaks.hpp"

#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t stride = 20'000;
constexpr int poison_value = -7;

std::size_t length_of(std::size_t row) { return stride - row % 5; }
float peak_of(std::size_t row, int frame) { return static_cast<float>(1 + row + 100 * frame); }

int position_of(std::size_t row, int frame) {
  return static_cast<int>((row * 2'477 + static_cast<std::size_t>(frame) * 7'919) % length_of(row));
}

template <class T>
void copy_buffer(Buffer<T>& to, const Buffer<T>& from, cudaStream_t stream) {
  copy_async(to.data(), from.data(), from.size() * sizeof(T), stream);
}

template <class T>
Move move_of(const Buffer<T>& from, const Buffer<T>& to) {
  return {from.data(), to.data(), from.size()};
}

}  // namespace

Peaks::Peaks(Runtime& runtime, std::size_t rows)
    : rows_(rows),
      input_(runtime.allocate<float>(rows * stride)),
      staged_(runtime.allocate<float>(rows * stride)),
      outputs_{runtime.allocate<float>(rows), runtime.allocate<int>(rows)},
      consumed_{runtime.allocate<float>(rows), runtime.allocate<int>(rows)} {
  load(0);
  record(batch_);
}

void Peaks::record(Batch& batch) {
  for (std::size_t row = 0; row < rows_; ++row) {
    batch.add(max_index(signal(input_.data() + row * stride, length_of(row)),
                        outputs_.value.data() + row, outputs_.index.data() + row));
  }
}

void Peaks::load(int frame) {
  input_.upload(samples(frame));
  poison(outputs_);
}

testing::AssertionResult Peaks::found(int frame) const { return check(outputs_, frame); }

void Peaks::stage(int frame) {
  staged_.upload(samples(frame));
  poison(outputs_);
  poison(consumed_);
}

void Peaks::produce(cudaStream_t stream) { copy_buffer(input_, staged_, stream); }

void Peaks::consume(cudaStream_t stream) {
  copy_buffer(consumed_.value, outputs_.value, stream);
  copy_buffer(consumed_.index, outputs_.index, stream);
}

testing::AssertionResult Peaks::consumed(int frame, cudaStream_t stream) const {
  synchronize(stream);
  return check(consumed_, frame);
}

bool Peaks::untouched() const {
  return outputs_.value.download() == std::vector<float>(rows_, poison_value) &&
         outputs_.index.download() == std::vector<int>(rows_, poison_value);
}

std::vector<Move> Peaks::moves_to(const Peaks& other) const {
  return {move_of(input_, other.input_), move_of(outputs_.value, other.outputs_.value),
          move_of(outputs_.index, other.outputs_.index)};
}

std::vector<float> Peaks::samples(int frame) const {
  std::vector<float> samples(rows_ * stride);
  for (std::size_t row = 0; row < rows_; ++row) {
    samples[row * stride + position_of(row, frame)] = peak_of(row, frame);
  }
  return samples;
}

void Peaks::poison(Outputs& outputs) const {
  outputs.value.upload(std::vector<float>(rows_, poison_value));
  outputs.index.upload(std::vector<int>(rows_, poison_value));
}

testing::AssertionResult Peaks::check(const Outputs& outputs, int frame) const {
  const std::vector<float> value = outputs.value.download();
  const std::vector<int> index = outputs.index.download();
  for (std::size_t row = 0; row < rows_; ++row) {
    if (value[row] == peak_of(row, frame) && index[row] == position_of(row, frame)) continue;
    return testing::AssertionFailure()
           << "frame " << frame << ", row " << row << ": expected " << peak_of(row, frame) << " at "
           << position_of(row, frame) << ", got " << value[row] << " at " << index[row]
           << " (poison is " << poison_value << ")";
  }
  return testing::AssertionSuccess();
}

}  // namespace nppbatch::test
