#include "runtime/cuda/locate.hpp"

#include <algorithm>

#include "runtime/cuda/driver_api.hpp"
#include "runtime/cuda/status.hpp"

namespace nppbatch::detail::cuda {
namespace {

/// What the driver tells of any address. The type is 0 for one that CUDA does not know.
struct Basics {
  unsigned type = 0, managed = 0;
  int device = -1;
  CUdeviceptr range_start = 0;
  std::size_t range_size = 0;
  CUcontext context = nullptr;
};

/// Each attribute adds to the cost of a query, so memory from cudaMalloc is not asked for these.
struct Details {
  unsigned access = 0;
  CUdeviceptr mapping_start = 0, on_device = 0, on_host = 0;
  std::size_t mapping_size = 0;
  unsigned long long block = 0;
  CUmemoryPool pool = nullptr;
};

/// False for an address that CUDA does not know.
template <CUpointer_attribute... wanted, class... Value>
bool query(std::uint64_t address, Value&... value) {
  CUpointer_attribute names[] = {wanted...};
  void* values[] = {&value...};
  const CUresult status = driver_api().pointer_attributes(sizeof...(value), names, values, address);
  if (status == CUDA_SUCCESS || status == CUDA_ERROR_INVALID_VALUE) return status == CUDA_SUCCESS;
  check_driver(status, "cuPointerGetAttributes");
  return false;
}

bool ask(std::uint64_t address, Basics& found) {
  return query<CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
               CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
               CU_POINTER_ATTRIBUTE_RANGE_SIZE, CU_POINTER_ATTRIBUTE_CONTEXT>(
             address, found.type, found.managed, found.device, found.range_start, found.range_size,
             found.context) &&
         found.type != 0;
}

bool ask(std::uint64_t address, Details& found) {
  return query<CU_POINTER_ATTRIBUTE_ACCESS_FLAGS, CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR,
               CU_POINTER_ATTRIBUTE_MAPPING_SIZE, CU_POINTER_ATTRIBUTE_DEVICE_POINTER,
               CU_POINTER_ATTRIBUTE_HOST_POINTER, CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID,
               CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE>(address, found.access, found.mapping_start,
                                                    found.mapping_size, found.on_device,
                                                    found.on_host, found.block, found.pool);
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

plan::Mapping unusual_piece_at(const jobs::Range& range, const Basics& found) {
  Details more;
  if (!ask(range.begin, more)) return {range, plan::MemoryKind::pageable, -1};

  const plan::MemoryKind kind = found.managed != 0                 ? plan::MemoryKind::managed
                                : found.type == CU_MEMORYTYPE_HOST ? plan::MemoryKind::pinned
                                                                   : plan::MemoryKind::device;
  // The range of cudaMalloc's memory lies inside its mapping, but that of virtual memory is the
  // whole reservation, mapped or not.
  jobs::Range extent{found.range_start, found.range_start + found.range_size};
  const jobs::Range mapped{more.mapping_start, more.mapping_start + more.mapping_size};
  if (mapped.holds({range.begin, range.begin + 1}) && extent.holds(mapped)) extent = mapped;
  if (!extent.holds({range.begin, range.begin + 1})) extent = range;  // The driver does not tell.
  plan::Mapping piece{extent, kind, found.device};

  // Ordinary allocations share blocks too, but side by side. Each has a context or a pool.
  if (found.context == nullptr && more.pool == nullptr && is_virtual(range.begin)) {
    piece.block = more.block;
    piece.permission = kind == plan::MemoryKind::device
                           ? virtual_permission(range.begin, found.device)
                           : virtual_host_permission(range.begin);
  } else if (kind == plan::MemoryKind::pinned) {
    if (more.access == CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ)
      piece.permission = plan::Permission::read;
    if (more.on_device != 0 && more.on_device != more.on_host) {
      piece.block = more.block;
      if (more.on_device != range.begin) piece.permission = plan::Permission::transfer;
    }
  }
  return piece;
}

NPPBATCH_INLINE plan::Mapping piece_at(const jobs::Range& range) {
  Basics found;
  if (!ask(range.begin, found)) return {range, plan::MemoryKind::pageable, -1};
  const jobs::Range extent{found.range_start, found.range_start + found.range_size};
  const bool ordinary = found.type == CU_MEMORYTYPE_DEVICE && found.managed == 0 &&
                        found.context != nullptr && extent.has(range.begin);
  return ordinary ? plan::Mapping{extent, plan::MemoryKind::device, found.device}
                  : unusual_piece_at(range, found);
}

/// Whether the driver counts both addresses to one allocation, which a pool may map in pieces.
bool same_allocation(std::uint64_t a, std::uint64_t b) {
  const auto start_of = [](std::uint64_t address) {
    CUdeviceptr start = 0;
    query<CU_POINTER_ATTRIBUTE_RANGE_START_ADDR>(address, start);
    return start;
  };
  return start_of(a) == start_of(b);
}

}  // namespace

std::uint64_t allocation_with_driver(std::uint64_t address) {
  unsigned long long id = 0;
  query<CU_POINTER_ATTRIBUTE_BUFFER_ID>(address, id);
  return id;
}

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
