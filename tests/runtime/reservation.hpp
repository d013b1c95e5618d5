#pragma once

#include <cstddef>
#include <vector>

#include "tests/runtime/driver_function.hpp"

namespace nppbatch::test {

/// Reserved addresses, of which chosen pieces have device memory behind them.
class Reservation {
 public:
  explicit Reservation(std::size_t pieces) : pieces_(pieces) {
    properties_.type = CU_MEM_ALLOCATION_TYPE_PINNED;
    properties_.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemGetAllocationGranularity)(
        &piece_bytes_, &properties_, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemAddressReserve)(&base_, pieces * piece_bytes_, 0, 0, 0));
  }

  ~Reservation() {
    cudaDeviceSynchronize();
    for (const CUdeviceptr piece : mapped_) NPPBATCH_DRIVER(cuMemUnmap)(piece, piece_bytes_);
    NPPBATCH_DRIVER(cuMemAddressFree)(base_, pieces_ * piece_bytes_);
  }

  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;

  /// Puts new memory behind a piece.
  void map(std::size_t piece) {
    CUmemGenericAllocationHandle handle = 0;
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemCreate)(&handle, piece_bytes_, &properties_, 0));
    adopt(piece, handle);
  }

  /// Puts behind a piece the memory that is behind `other`, in any reservation.
  void mirror(std::size_t piece, float* other) {
    CUmemGenericAllocationHandle handle = 0;
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemRetainAllocationHandle)(&handle, other));
    adopt(piece, handle);
  }

  void grant(std::size_t piece, CUmemAccess_flags flags) {
    const CUmemAccessDesc access{properties_.location, flags};
    NPPBATCH_CUDA_OK(
        NPPBATCH_DRIVER(cuMemSetAccess)(base_ + piece * piece_bytes_, piece_bytes_, &access, 1));
  }

  float* data() const { return reinterpret_cast<float*>(base_); }
  std::size_t floats_per_piece() const { return piece_bytes_ / sizeof(float); }

 private:
  void adopt(std::size_t piece, CUmemGenericAllocationHandle handle) {
    const CUdeviceptr address = base_ + piece * piece_bytes_;
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemMap)(address, piece_bytes_, 0, handle, 0));
    mapped_.push_back(address);
    NPPBATCH_CUDA_OK(NPPBATCH_DRIVER(cuMemRelease)(handle));
    grant(piece, CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
  }

  CUmemAllocationProp properties_{};
  std::size_t pieces_, piece_bytes_ = 0;
  CUdeviceptr base_ = 0;
  std::vector<CUdeviceptr> mapped_;
};

}  // namespace nppbatch::test
