#include "kernels/tables.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <utility>

namespace nppbatch::detail::kernels {

void prefer_huge_pages(void* data, std::size_t bytes) noexcept {
  constexpr std::size_t huge_page = 2 << 20;
  if (std::align(huge_page, huge_page, data, bytes) != nullptr) {
    madvise(data, bytes - bytes % huge_page, MADV_HUGEPAGE);  // Only a hint, so it may fail.
  }
}

Tables& Tables::operator=(const Tables& other) {
  if (this == &other) return *this;
  clear();
  append(other.size_, 0);
  std::copy_n(other.data(), size_, data_.get());
  return *this;
}

std::size_t Tables::append(std::size_t bytes, std::size_t padding) {
  const std::size_t size = size_ + bytes + padding;
  if (size > capacity_) {
    // The small tables that follow a huge one must not have it copied.
    const std::size_t capacity = std::max(size + size / 8, 2 * capacity_);
    std::unique_ptr<std::byte[]> grown(new std::byte[capacity]);
    prefer_huge_pages(grown.get(), capacity);
    std::copy_n(data(), size_, grown.get());
    data_ = std::move(grown);
    capacity_ = capacity;
  }
  std::fill_n(data_.get() + size_ + bytes, padding, std::byte{0});
  return std::exchange(size_, size);
}

}  // namespace nppbatch::detail::kernels
