#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/config.hpp>

namespace nppbatch::detail {

/// Asks for huge pages behind as much of this memory as they fit. Touching fresh small ones would
/// cost more than all the rest of planning.
NPPBATCH_API void prefer_huge_pages(void* data, std::size_t bytes) noexcept;

/// A vector for the planner's inner loops. New elements hold anything, which saves a pass through
/// memory, and appending is always inline.
template <class T>
class Array {
  static_assert(std::is_trivial_v<T>);

 public:
  using value_type = T;

  Array() = default;
  Array(const Array& other) { *this = other; }
  Array(Array&& other) noexcept { swap(other); }
  ~Array() = default;

  Array& operator=(const Array& other) {
    if (this == &other) return *this;
    clear();
    reserve(other.size_);
    std::copy_n(other.data(), size_ = other.size_, data());
    return *this;
  }

  Array& operator=(Array&& other) noexcept {
    Array(std::move(other)).swap(*this);
    return *this;
  }

  void swap(Array& other) noexcept {
    data_.swap(other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  NPPBATCH_INLINE std::size_t size() const noexcept { return size_; }
  NPPBATCH_INLINE std::size_t capacity() const noexcept { return capacity_; }
  NPPBATCH_INLINE bool empty() const noexcept { return size_ == 0; }
  NPPBATCH_INLINE T* data() noexcept { return data_.get(); }
  NPPBATCH_INLINE const T* data() const noexcept { return data_.get(); }
  NPPBATCH_INLINE T& operator[](std::size_t i) noexcept { return data()[i]; }
  NPPBATCH_INLINE const T& operator[](std::size_t i) const noexcept { return data()[i]; }
  T* begin() noexcept { return data(); }
  T* end() noexcept { return data() + size_; }
  const T* begin() const noexcept { return data(); }
  const T* end() const noexcept { return data() + size_; }
  T& back() noexcept { return data()[size_ - 1]; }
  const T& back() const noexcept { return data()[size_ - 1]; }

  /// Keeps the storage.
  void clear() noexcept { size_ = 0; }

  /// Makes room for exactly that many, unless there is more.
  __attribute__((noinline)) void reserve(std::size_t capacity) {
    if (capacity <= capacity_) return;
    std::unique_ptr<T[]> grown(new T[capacity]);
    prefer_huge_pages(grown.get(), capacity * sizeof(T));
    std::copy_n(data(), size_, grown.get());
    data_ = std::move(grown);
    capacity_ = capacity;
  }

  NPPBATCH_INLINE void resize(std::size_t size) {
    // The few elements that often follow very many must not have those copied.
    if (size > capacity_) reserve(std::max(size + size / 8, 2 * capacity_));
    size_ = size;
  }

  /// Returns the new element.
  NPPBATCH_INLINE T& append() {
    resize(size_ + 1);
    return data()[size_ - 1];
  }

  /// The same where there is room for it.
  NPPBATCH_INLINE T& append_in_place() noexcept { return data()[size_++]; }

 private:
  std::unique_ptr<T[]> data_;
  std::size_t size_ = 0, capacity_ = 0;
};

}  // namespace nppbatch::detail
