#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include <nppbatch/lane.hpp>
#include <nppbatch/options.hpp>

#include "runtime/cuda/driver.hpp"
#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::cuda {

/// One device's memory, or the pinned memory that feeds it, with the counters kept. Thread safe.
class Heap {
 public:
  /// `allocator` may be null.
  Heap(std::shared_ptr<Driver> driver, int device, plan::MemoryKind kind,
       std::shared_ptr<Allocator> allocator, engine::Tally& tally)
      : driver_(std::move(driver)),
        device_(device),
        kind_(kind),
        allocator_(std::move(allocator)),
        tally_(tally) {}

  void* allocate(std::size_t bytes);
  void free(void* memory, std::size_t bytes) noexcept;

 private:
  std::atomic<std::uint64_t>& held() {
    return kind_ == plan::MemoryKind::pinned ? tally_.pinned_bytes : tally_.device_bytes;
  }

  std::shared_ptr<Driver> driver_;
  int device_;
  plan::MemoryKind kind_;
  std::shared_ptr<Allocator> allocator_;
  engine::Tally& tally_;
};

/// Memory that grows as needed. What it outgrows is kept, since work in flight may use it and
/// freeing would wait for the whole device; it at least doubles, so that is less than it has.
class GrowingBlock final : public ScratchSource {
 public:
  explicit GrowingBlock(Heap& heap) : heap_(&heap) {}
  GrowingBlock(GrowingBlock&& other) noexcept = default;
  GrowingBlock& operator=(GrowingBlock&&) = delete;
  ~GrowingBlock();

  /// The contents are lost if it grows.
  void* reserve(std::size_t bytes) override { return reserve(bytes, SIZE_MAX); }

  /// The same, but it does not double past `most`.
  void* reserve(std::size_t bytes, std::size_t most);

  std::byte* data() const { return blocks_.empty() ? nullptr : blocks_.back().data; }
  std::size_t size() const { return blocks_.empty() ? 0 : blocks_.back().bytes; }

 private:
  struct Block {
    std::byte* data;
    std::size_t bytes;
  };

  Heap* heap_;
  std::vector<Block> blocks_;
};

}  // namespace nppbatch::detail::cuda
