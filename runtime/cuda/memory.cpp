#include "runtime/cuda/memory.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/cuda/capture_lock.hpp"

namespace nppbatch::detail::cuda {

void* Heap::allocate(std::size_t bytes) {
  const Scope scope(*driver_, device_);
  void* memory = nullptr;
  if (allocator_ == nullptr) {
    memory = driver_->allocate(bytes, kind_);
  } else {
    try {
      const DeviceWideLock lock;  // A pool may free blocks or wait, to make room.
      memory = allocator_->allocate(bytes, device_);
    } catch (const std::bad_alloc&) {  // Reported below.
    }
    if (memory == nullptr) {
      throw OutOfMemory("the allocator has no " + std::to_string(bytes) + " bytes on device " +
                            std::to_string(device_),
                        cudaErrorMemoryAllocation);
    }
  }
  ++tally_.allocations;
  held() += bytes;
  return memory;
}

void Heap::free(void* memory, std::size_t bytes) noexcept {
  // It may run after this heap is gone.
  const auto release = [memory, bytes, driver = driver_, device = device_, kind = kind_,
                        allocator = allocator_] {
    // Memory is given back even if its device cannot be made current.
    std::optional<Scope> scope;
    attempt([&] { scope.emplace(*driver, device); });
    if (allocator == nullptr) {
      driver->free(memory, kind);
    } else {
      allocator->deallocate(memory, bytes, device);
    }
  };
  try {
    release_between_captures(release);
  } catch (const std::bad_alloc&) {
    // With no memory to put it off, it waits for the captures. It cannot wait for this thread's
    // own, and to lose the block does less harm than to break that.
    if (const DeviceWideLock lock; lock.held()) release();
  }
  held() -= bytes;
}

GrowingBlock::~GrowingBlock() {
  for (const Block& block : blocks_) heap_->free(block.data, block.bytes);
}

void* GrowingBlock::reserve(std::size_t bytes, std::size_t most) {
  if (!blocks_.empty() && bytes <= size()) return data();
  constexpr std::size_t least = 16 << 10;
  const std::size_t grown = std::max(bytes, std::min(std::max(2 * size(), least), most));
  blocks_.reserve(blocks_.size() + 1);
  blocks_.push_back({static_cast<std::byte*>(heap_->allocate(grown)), grown});
  return data();
}

}  // namespace nppbatch::detail::cuda
