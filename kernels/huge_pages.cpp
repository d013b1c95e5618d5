#include <sys/mman.h>

#include <memory>

#include <nppbatch/detail/job/array.hpp>

namespace nppbatch::detail {

void prefer_huge_pages(void* data, std::size_t bytes) noexcept {
  constexpr std::size_t huge_page = 2 << 20;
  if (std::align(huge_page, huge_page, data, bytes) != nullptr) {
    madvise(data, bytes - bytes % huge_page, MADV_HUGEPAGE);  // Only a hint, so it may fail.
  }
}

}  // namespace nppbatch::detail
