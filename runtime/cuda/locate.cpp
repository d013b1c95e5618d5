#include "runtime/cuda/locate.hpp"

#include <array>

#include "runtime/cuda/driver_api.hpp"

namespace nppbatch::detail {
namespace {

Mapping piece_at(const Range& range) {
  unsigned type = 0, managed = 0;
  int device = -1;
  CUdeviceptr range_start = 0, mapping_start = 0;
  std::size_t range_size = 0, mapping_size = 0;
  unsigned long long allocation = 0;
  std::array attributes{CU_POINTER_ATTRIBUTE_MEMORY_TYPE,    CU_POINTER_ATTRIBUTE_IS_MANAGED,
                        CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                        CU_POINTER_ATTRIBUTE_RANGE_SIZE,     CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR,
                        CU_POINTER_ATTRIBUTE_MAPPING_SIZE,   CU_POINTER_ATTRIBUTE_BUFFER_ID};
  std::array<void*, attributes.size()> values{&type,         &managed,    &device,
                                              &range_start,  &range_size, &mapping_start,
                                              &mapping_size, &allocation};
  const CUresult status = driver_api().pointer_attributes(attributes.size(), attributes.data(),
                                                          values.data(), range.begin);
  if (status == CUDA_ERROR_INVALID_VALUE || (status == CUDA_SUCCESS && type == 0)) {
    return {range, MemoryKind::pageable, -1};
  }
  check_driver(status, "cuPointerGetAttributes");

  const MemoryKind kind = managed != 0                 ? MemoryKind::managed
                          : type == CU_MEMORYTYPE_HOST ? MemoryKind::pinned
                                                       : MemoryKind::device;
  // The range of cudaMalloc's memory lies inside its mapping, but that of virtual memory is the
  // whole reservation, mapped or not.
  Range extent{range_start, range_start + range_size};
  const Range mapped{mapping_start, mapping_start + mapping_size};
  if (mapped.holds({range.begin, range.begin + 1}) && extent.holds(mapped)) extent = mapped;
  if (!extent.holds({range.begin, range.begin + 1})) extent = range;  // The driver does not tell.
  return {extent, kind, device, allocation};
}

bool is_virtual(std::uint64_t address) {
  CUmemGenericAllocationHandle handle = 0;
  if (driver_api().retain_handle(&handle, reinterpret_cast<void*>(address)) != CUDA_SUCCESS)
    return false;
  driver_api().release_handle(handle);
  return true;
}

/// Whether the driver counts both addresses to one allocation, which a pool may map in pieces.
bool same_allocation(std::uint64_t a, std::uint64_t b) {
  const auto start_of = [](std::uint64_t address) {
    CUdeviceptr start = 0;
    CUpointer_attribute attribute = CU_POINTER_ATTRIBUTE_RANGE_START_ADDR;
    void* value = &start;
    driver_api().pointer_attributes(1, &attribute, &value, address);
    return start;
  };
  return start_of(a) == start_of(b);
}

}  // namespace

Mapping locate_with_driver(const Range& range) {
  Mapping mapping = piece_at(range);
  while (mapping.range.end < range.end) {
    const std::uint64_t seam = mapping.range.end;
    const Mapping next = piece_at({seam, range.end});
    if (next.kind != mapping.kind) break;
    if (!same_allocation(seam - 1, seam) && !(is_virtual(seam - 1) && is_virtual(seam))) break;
    mapping.range.end = next.range.end;
  }
  return mapping;
}

}  // namespace nppbatch::detail
