#include "runtime/cuda/locate.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "runtime/cuda/driver_api.hpp"
#include "runtime/cuda/status.hpp"

namespace nppbatch::detail::cuda {
namespace {

/// What the driver tells of an address.
struct Attributes {
  unsigned type = 0, managed = 0, access = 0;
  int device = -1;
  CUdeviceptr range_start = 0, mapping_start = 0, on_device = 0, on_host = 0;
  std::size_t range_size = 0, mapping_size = 0;
  unsigned long long allocation = 0, block = 0;
  CUcontext context = nullptr;
  CUmemoryPool pool = nullptr;
};

using Wanted = std::pair<CUpointer_attribute, void*>;

/// False for an address that CUDA does not know.
template <unsigned count>
bool query(const Wanted (&wanted)[count], std::uint64_t address) {
  CUpointer_attribute names[count];
  void* values[count];
  for (unsigned i = 0; i < count; ++i) std::tie(names[i], values[i]) = wanted[i];
  const CUresult status = driver_api().pointer_attributes(count, names, values, address);
  if (status == CUDA_ERROR_INVALID_VALUE) return false;
  check_driver(status, "cuPointerGetAttributes");
  return true;
}

/// The type is 0 for an address that CUDA does not know. Each attribute adds to the cost of a
/// query, so memory from cudaMalloc is asked only for those that it needs.
Attributes attributes_of(std::uint64_t address) {
  Attributes found;
  const Wanted basics[] = {{CU_POINTER_ATTRIBUTE_MEMORY_TYPE, &found.type},
                           {CU_POINTER_ATTRIBUTE_IS_MANAGED, &found.managed},
                           {CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, &found.device},
                           {CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, &found.range_start},
                           {CU_POINTER_ATTRIBUTE_RANGE_SIZE, &found.range_size},
                           {CU_POINTER_ATTRIBUTE_BUFFER_ID, &found.allocation},
                           {CU_POINTER_ATTRIBUTE_CONTEXT, &found.context}};
  const Wanted details[] = {{CU_POINTER_ATTRIBUTE_ACCESS_FLAGS, &found.access},
                            {CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, &found.mapping_start},
                            {CU_POINTER_ATTRIBUTE_MAPPING_SIZE, &found.mapping_size},
                            {CU_POINTER_ATTRIBUTE_DEVICE_POINTER, &found.on_device},
                            {CU_POINTER_ATTRIBUTE_HOST_POINTER, &found.on_host},
                            {CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID, &found.block},
                            {CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, &found.pool}};
  if (!query(basics, address) || found.type == 0) return {};
  const bool ordinary =
      found.type == CU_MEMORYTYPE_DEVICE && found.managed == 0 && found.context != nullptr;
  return ordinary || query(details, address) ? found : Attributes{};
}

bool is_virtual(std::uint64_t address) {
  CUmemGenericAllocationHandle handle = 0;
  if (driver_api().retain_handle(&handle, reinterpret_cast<void*>(address)) != CUDA_SUCCESS)
    return false;
  driver_api().release_handle(handle);
  return true;
}

/// The access flags among the attributes are those of the current device, but a job runs on the
/// device that owns its memory.
plan::Permission virtual_permission(std::uint64_t address, int device) {
  const CUmemLocation location{CU_MEM_LOCATION_TYPE_DEVICE, device};
  unsigned long long flags = 0;
  if (driver_api().get_access(&flags, &location, address) != CUDA_SUCCESS)
    return plan::Permission::write;
  return flags == CU_MEM_ACCESS_FLAGS_PROT_NONE   ? plan::Permission::none
         : flags == CU_MEM_ACCESS_FLAGS_PROT_READ ? plan::Permission::read
                                                  : plan::Permission::write;
}

/// Memory on the host has no owner, so it is refused only for what no device may do.
plan::Permission virtual_host_permission(std::uint64_t address) {
  int devices = 0;
  check_cuda(cudaGetDeviceCount(&devices), "cudaGetDeviceCount");
  plan::Permission most = plan::Permission::none;
  for (int device = 0; device < devices; ++device)
    most = std::max(most, virtual_permission(address, device));
  return most;
}

plan::Mapping piece_at(const jobs::Range& range) {
  const Attributes found = attributes_of(range.begin);
  if (found.type == 0) return {range, plan::MemoryKind::pageable, -1};

  const plan::MemoryKind kind = found.managed != 0                 ? plan::MemoryKind::managed
                                : found.type == CU_MEMORYTYPE_HOST ? plan::MemoryKind::pinned
                                                                   : plan::MemoryKind::device;
  // The range of cudaMalloc's memory lies inside its mapping, but that of virtual memory is the
  // whole reservation, mapped or not.
  jobs::Range extent{found.range_start, found.range_start + found.range_size};
  const jobs::Range mapped{found.mapping_start, found.mapping_start + found.mapping_size};
  if (mapped.holds({range.begin, range.begin + 1}) && extent.holds(mapped)) extent = mapped;
  if (!extent.holds({range.begin, range.begin + 1})) extent = range;  // The driver does not tell.
  plan::Mapping piece{extent, kind, found.device, found.allocation};

  // Ordinary allocations share blocks too, but side by side. Each has a context or a pool.
  if (found.context == nullptr && found.pool == nullptr && is_virtual(range.begin)) {
    piece.block = found.block;
    piece.permission = kind == plan::MemoryKind::device
                           ? virtual_permission(range.begin, found.device)
                           : virtual_host_permission(range.begin);
  } else if (kind == plan::MemoryKind::pinned) {
    if (found.access == CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ)
      piece.permission = plan::Permission::read;
    if (found.on_device != 0 && found.on_device != found.on_host) {
      piece.block = found.block;
      if (found.on_device != range.begin) piece.permission = plan::Permission::transfer;
    }
  }
  return piece;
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

plan::Mapping locate_with_driver(const jobs::Range& range) {
  plan::Mapping mapping = piece_at(range);
  while (mapping.range.end < range.end) {
    const std::uint64_t seam = mapping.range.end;
    const plan::Mapping next = piece_at({seam, range.end});
    if (next.kind != mapping.kind) break;
    if (!same_allocation(seam - 1, seam) && !(is_virtual(seam - 1) && is_virtual(seam))) break;
    mapping.range.end = next.range.end;
    mapping.permission = std::min(mapping.permission, next.permission);
    mapping.joined = true;
  }
  return mapping;
}

}  // namespace nppbatch::detail::cuda
