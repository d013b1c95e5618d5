#include "recorder.hpp"

#include <cuda_runtime_api.h>

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <stdexcept>

namespace bits {
namespace {

bool has_any(const std::string& name, std::initializer_list<const char*> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const char* part) { return name.find(part) != std::string::npos; });
}

/// Whether the CPU backend takes this group through exp, log or hypot. The last bit of a double
/// from those depends on the processor and on the C library's version.
bool uses_libm(const std::string& name) {
  return has_any(name, {"exp/", "log/", "Exp_", "Ln_"}) ||
         (has_any(name, {"complex", "fc", "sc"}) &&
          has_any(name, {"_inf", "_l1", "error", "magnitude", "sqrt", "clamp", "replace", "_Inf",
                         "_L1", "Error", "Sqrt", "Threshold"}));
}

}  // namespace

// Some shapes on the device are empty, and the last window and rectangle are bad.
Recorder::Recorder(const npb::Runtime& runtime)
    : runtime_(runtime),
      arena_(runtime_.allocate<std::uint8_t>(32 << 20)),
      count_(runtime_.upload<int>({11})),
      starts_(runtime_.upload<int>({0, 1, 16, 7, 64, 999, 1000, 2048, 3, 500, 3699, 3900})),
      lengths_(runtime_.upload<int>({4000, 1, 0, 2, 16, 33, 100, 256, 700, 1500, 5, 101})),
      rects_(runtime_.upload<npb::Rect>({{0, 0, 90, 60},
                                         {5, 5, 1, 1},
                                         {9, 9, 0, 4},
                                         {16, 0, 16, 16},
                                         {3, 7, 5, 3},
                                         {1, 2, 33, 17},
                                         {89, 0, 1, 60},
                                         {0, 59, 90, 1},
                                         {32, 8, 48, 40},
                                         {11, 13, 70, 9},
                                         {50, 30, 8, 8},
                                         {80, 50, 11, 5}})) {}

void Recorder::run(const std::vector<Shape>& shapes, const Case& record) {
  npb::Batch batch;
  turn_ = 0;
  for (const Shape& shape : shapes) {
    batch.clear();
    record(batch, shape);
    runtime_.run(batch, npb::Strategy::fused);
    ++turn_;
  }
}

void Recorder::end_group(const std::string& name) {
  std::vector<std::uint8_t> host(used_);
  copy(host.data(), arena_.data(), used_);
  const bool coarse = runtime_.backend() == npb::Backend::cpu && uses_libm(name);
  std::uint64_t hash = 0;
  for (const Output& output : outputs_) {
    hash = hash_elements(hash, *output.element, host.data() + output.offset, output.bytes, coarse);
  }
  std::printf("%s %08" PRIx64 "\n", name.c_str(), hash >> 32);
  outputs_.clear();
  used_ = 0;
}

void* Recorder::data(const Element& element, Operand operand, const Shape& shape) {
  const Values values = operand == Operand::mask ? Values::mask : shape.values;
  // In every other case `b` is aligned unlike `a`.
  const std::size_t shift = operand == Operand::b ? turn(2) : 0;
  void* const start = operand == Operand::out ? results(element, shape.elements())
                                              : pool(element, operand, values,
                                                     (shape.elements() + shift) * element.bytes());
  return static_cast<std::uint8_t*>(start) + (shape.offset + shift) * element.bytes();
}

void* Recorder::results(const Element& element, std::size_t count) {
  const std::size_t offset = (used_ + 255) / 256 * 256, bytes = count * element.bytes();
  used_ = offset + bytes;
  if (used_ > arena_.size()) throw std::length_error("a group's outputs do not fit the arena");
  outputs_.push_back({&element, offset, bytes});
  copy(arena_.data() + offset, pool(element, Operand::out, Values::ordinary, bytes), bytes);
  return arena_.data() + offset;
}

std::uint8_t* Recorder::pool(const Element& element, Operand operand, Values values,
                             std::size_t bytes) {
  // A longer pool begins with the values of a shorter, which stays for the jobs that name it.
  std::size_t capacity = 64 << 10;
  while (capacity < bytes) capacity *= 4;
  npb::Buffer<std::uint8_t>& buffer = pools_[{element.name, operand, values, capacity}];
  if (buffer.empty()) {
    const int seed = 1 + 8 * static_cast<int>(operand) + static_cast<int>(values);
    buffer = runtime_.upload(generate(element, values, seed, capacity));
  }
  return buffer.data();
}

const std::int64_t* Recorder::offsets(const Shape& shape) {
  npb::Buffer<std::int64_t>& buffer = offsets_[shape.width];
  if (buffer.empty()) {
    const auto end = static_cast<std::int64_t>(shape.width);
    buffer =
        runtime_.upload<std::int64_t>({0, 1, 1, 4, 16, 48, 117, 250, 512, 1100, 2000, end, end});
  }
  return buffer.data();
}

void Recorder::copy(void* to, const void* from, std::size_t bytes) const {
  if (runtime_.backend() == npb::Backend::cpu) {
    std::memcpy(to, from, bytes);
  } else if (const cudaError_t status = cudaMemcpy(to, from, bytes, cudaMemcpyDefault)) {
    throw std::runtime_error(cudaGetErrorString(status));
  }
}

}  // namespace bits
