#pragma once

#include <cstddef>
#include <memory>

namespace nppbatch::detail::kernels {

/// Asks for huge pages behind as much of this memory as they fit. Touching fresh small ones would
/// cost more than all the rest of planning.
void prefer_huge_pages(void* data, std::size_t bytes) noexcept;

/// The bytes of the tables that a schedule's kernels read. Unlike a vector it does not zero what is
/// about to be written, which for a large batch would be one more pass through memory.
class Tables {
 public:
  Tables() = default;
  Tables(const Tables& other) { *this = other; }
  Tables& operator=(const Tables& other);
  ~Tables() = default;

  /// Adds `bytes`, all of which the caller must write, then `padding` zeros. Returns their offset.
  std::size_t append(std::size_t bytes, std::size_t padding);

  /// Keeps the storage.
  void clear() noexcept { size_ = 0; }

  bool empty() const noexcept { return size_ == 0; }
  std::size_t size() const noexcept { return size_; }
  const std::byte* data() const noexcept { return data_.get(); }
  std::byte& operator[](std::size_t offset) noexcept { return data_[offset]; }

 private:
  std::unique_ptr<std::byte[]> data_;
  std::size_t size_ = 0, capacity_ = 0;
};

}  // namespace nppbatch::detail::kernels
