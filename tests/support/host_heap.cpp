#include "tests/support/host_heap.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

#include "tests/support/stand_in.hpp"

namespace nppbatch::test {
namespace {

std::atomic<std::size_t> live_blocks{0};
thread_local HostShortage* shortage = nullptr;
thread_local int sparing_locks = 0;

void* try_allocate(std::size_t bytes, std::align_val_t alignment = {}) noexcept {
  if (shortage != nullptr && sparing_locks == 0 && shortage->refuses()) return nullptr;
  void* memory = nullptr;
  if (posix_memalign(&memory,
                     std::max(static_cast<std::size_t>(alignment), alignof(std::max_align_t)),
                     std::max<std::size_t>(bytes, 1)) != 0)
    return nullptr;
  live_blocks.fetch_add(1, std::memory_order_relaxed);
  return memory;
}

void* allocate(std::size_t bytes, std::align_val_t alignment = {}) {
  if (void* memory = try_allocate(bytes, alignment)) return memory;
  throw std::bad_alloc();
}

void release(void* memory) noexcept {
  if (memory != nullptr) live_blocks.fetch_sub(1, std::memory_order_relaxed);
  std::free(memory);
}

}  // namespace

std::size_t live_host_blocks() { return live_blocks; }

HostShortage::HostShortage(std::size_t n, bool lasts) : left_(n), lasts_(lasts) { shortage = this; }
HostShortage::~HostShortage() { shortage = nullptr; }

bool HostShortage::refuses() {
  if (met_) return lasts_;
  return met_ = --left_ == 0;
}

void SparingMutex::lock() {
  mutex_.lock();
  ++sparing_locks;
}

void SparingMutex::unlock() {
  --sparing_locks;
  mutex_.unlock();
}

}  // namespace nppbatch::test

// A sanitizer has its own of each form, so none may be left to call another.
#define NPPBATCH_HEAP(new_form, delete_form)                                                      \
  NPPBATCH_STAND_IN void* new_form(std::size_t bytes) { return nppbatch::test::allocate(bytes); } \
  NPPBATCH_STAND_IN void* new_form(std::size_t bytes, std::align_val_t alignment) {               \
    return nppbatch::test::allocate(bytes, alignment);                                            \
  }                                                                                               \
  NPPBATCH_STAND_IN void* new_form(std::size_t bytes, const std::nothrow_t&) noexcept {           \
    return nppbatch::test::try_allocate(bytes);                                                   \
  }                                                                                               \
  NPPBATCH_STAND_IN void* new_form(std::size_t bytes, std::align_val_t alignment,                 \
                                   const std::nothrow_t&) noexcept {                              \
    return nppbatch::test::try_allocate(bytes, alignment);                                        \
  }                                                                                               \
  NPPBATCH_STAND_IN void delete_form(void* memory) noexcept { nppbatch::test::release(memory); }  \
  NPPBATCH_STAND_IN void delete_form(void* memory, std::size_t) noexcept {                        \
    nppbatch::test::release(memory);                                                              \
  }                                                                                               \
  NPPBATCH_STAND_IN void delete_form(void* memory, std::align_val_t) noexcept {                   \
    nppbatch::test::release(memory);                                                              \
  }                                                                                               \
  NPPBATCH_STAND_IN void delete_form(void* memory, std::size_t, std::align_val_t) noexcept {      \
    nppbatch::test::release(memory);                                                              \
  }

NPPBATCH_HEAP(operator new, operator delete)
NPPBATCH_HEAP(operator new[], operator delete[])
