#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/targets.hpp"

namespace nppbatch::test {

/// For tests that spell jobs as a user does. It keeps their memory, so that they fit in a line.
class TypedTest : public TargetTest {
 protected:
  /// A copy of `values` on the backend.
  template <class T>
  T* data(const std::vector<T>& values) {
    return static_cast<T*>(keep(values.data(), values.size() * sizeof(T)));
  }

  template <class T>
  SignalView<T> signal_of(const std::vector<T>& values) {
    return signal(data(values), values.size());
  }

  /// `count` poisoned elements.
  template <class T>
  T* output(std::size_t count = 1) {
    return reinterpret_cast<T*>(data(std::vector<std::uint8_t>(count * sizeof(T), poison)));
  }

  /// All that a `data` or `output` holds now.
  template <class T>
  std::vector<T> all(const T* first) {
    const std::vector<std::uint8_t> bytes = contents(first);
    std::vector<T> values(bytes.size() / sizeof(T));
    std::memcpy(static_cast<void*>(values.data()), bytes.data(), bytes.size());
    return values;
  }

  template <class T>
  T one(const T* first) {
    return all(first).front();
  }

  /// Runs `job`, and returns what it left in `out`.
  template <class T>
  T result(const Job& job, const T* out) {
    run(job);
    return one(out);
  }

  template <class T>
  std::vector<T> results(const Job& job, const T* out) {
    run(job);
    return all(out);
  }

  static constexpr std::uint8_t poison = 0xa5;

 private:
  void* keep(const void* values, std::size_t size) {
    const auto* bytes = static_cast<const std::uint8_t*>(values);
    return buffers_.emplace_back(upload(std::vector<std::uint8_t>(bytes, bytes + size))).data();
  }

  std::vector<std::uint8_t> contents(const void* first) {
    for (const Buffer<std::uint8_t>& buffer : buffers_) {
      if (buffer.data() == first) return buffer.download();
    }
    throw std::logic_error("no buffer of this test starts there");
  }

  std::vector<Buffer<std::uint8_t>> buffers_;
};

}  // namespace nppbatch::test
