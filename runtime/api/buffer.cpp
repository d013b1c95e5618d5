#include <nppbatch/buffer.hpp>

#include <string>

#include <nppbatch/error.hpp>

#include "runtime/engine/engine.hpp"

namespace nppbatch::detail {

Allocation::Allocation(std::shared_ptr<engine::Engine> engine, std::size_t count,
                       std::size_t element_bytes, Place place)
    : engine_(std::move(engine)) {
  if (saturating_product(count, element_bytes) > PTRDIFF_MAX) {
    throw InvalidArgument("allocate, argument `count`: the size of " + std::to_string(count) +
                          " elements overflows");
  }
  const engine::Engine::Memory memory = engine_->allocate(count * element_bytes, place);
  data_ = memory.data;
  bytes_ = memory.bytes;
  device_ = memory.device;
}

Allocation::~Allocation() {
  if (data_ != nullptr) engine_->deallocate({data_, bytes_, device_});
}

void Allocation::upload(const void* host, std::size_t bytes, Place place) {
  if (bytes != bytes_) {
    throw InvalidArgument("upload, argument `values`: " + std::to_string(bytes) +
                          " bytes for a buffer of " + std::to_string(bytes_));
  }
  if (data_ != nullptr) engine_->upload({data_, bytes_, device_}, host, place);
}

void Allocation::download(void* host, Place place) const {
  if (data_ != nullptr) engine_->download(host, {data_, bytes_, device_}, place);
}

void Allocation::swap(Allocation& other) noexcept {
  std::swap(engine_, other.engine_);
  std::swap(data_, other.data_);
  std::swap(bytes_, other.bytes_);
  std::swap(device_, other.device_);
}

}  // namespace nppbatch::detail
