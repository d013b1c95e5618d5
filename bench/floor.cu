#include "bench/floor.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include <nppbatch/occupancy.hpp>

#include "bench/gpu.hpp"
#include "bench/grid.cuh"
#include "bench/replay.hpp"

namespace nppbatch::bench {
namespace {

struct Packs {
  const uint4* in;
  uint4* out;
  std::size_t reads, writes;
  unsigned* checksum;
};

// With `audit` it also folds all that it read into the checksum.
template <int unroll>
__global__ void move_kernel(Packs packs, bool audit) {
  const std::size_t tile = std::size_t{blockDim.x} * unroll;
  const std::size_t end = packs.reads > packs.writes ? packs.reads : packs.writes;
  unsigned folded = 0;
  for (std::size_t base = blockIdx.x * tile + threadIdx.x; base < end; base += gridDim.x * tile) {
    uint4 loaded[unroll];
#pragma unroll
    for (int k = 0; k < unroll; ++k) {
      const std::size_t i = base + k * blockDim.x;
      loaded[k] = i < packs.reads ? __ldg(packs.in + i) : uint4{};
    }
#pragma unroll
    for (int k = 0; k < unroll; ++k) {
      const std::size_t i = base + k * blockDim.x;
      folded ^= loaded[k].x ^ loaded[k].y ^ loaded[k].z ^ loaded[k].w;
      if (i < packs.writes) packs.out[i] = loaded[k];
    }
  }
  if (audit) {
    for (int lanes = 16; lanes > 0; lanes /= 2) folded ^= __shfl_xor_sync(~0U, folded, lanes);
    if (threadIdx.x % 32 == 0) atomicXor(packs.checksum, folded);
  } else if (folded == 0x9E3779B1) {
    // Next to never true, but the compiler has to keep the loads.
    *packs.checksum = folded;
  }
}

__global__ void checksum_kernel(std::size_t count, const unsigned* words, unsigned* checksum) {
  unsigned folded = 0;
  for (std::size_t i = grid_thread(); i < count; i += grid_threads()) folded ^= words[i];
  atomicXor(checksum, folded);
}

struct Mover {
  void (*kernel)(Packs, bool);
  unsigned blocks, threads;
  Packs packs;
  DeviceMemory memory;
  cudaStream_t stream;

  void launch(bool audit) const { kernel<<<blocks, threads, 0, stream>>>(packs, audit); }

  // Two checksums of the same words cancel.
  void check() const {
    unsigned checksum = 0;
    copy_bytes(packs.checksum, &checksum, sizeof checksum, stream);
    launch(true);
    launch_over(checksum_kernel, packs.reads * 4, stream,
                reinterpret_cast<const unsigned*>(packs.in), packs.checksum);
    copy_bytes(&checksum, packs.checksum, sizeof checksum, stream);
    if (checksum != 0) throw std::runtime_error("the floor did not read each byte once");
  }
};

}  // namespace

Forms floor_forms(const Traffic& traffic, cudaStream_t stream) {
  const std::size_t reads = (traffic.read + 15) / 16, writes = (traffic.written + 15) / 16;
  const DeviceMemory memory = allocate_device((writes + 1) * sizeof(uint4));
  auto* out = static_cast<uint4*>(memory.get());
  const Packs packs{static_cast<const uint4*>(traffic.input), out, reads, writes,
                    reinterpret_cast<unsigned*>(out + writes)};

  const struct {
    void (*kernel)(Packs, bool);
    unsigned unroll, threads;
  } shapes[] = {{move_kernel<1>, 1, 1024}, {move_kernel<2>, 2, 256}, {move_kernel<2>, 2, 1024},
                {move_kernel<4>, 4, 256},  {move_kernel<4>, 4, 512}, {move_kernel<8>, 8, 128},
                {move_kernel<8>, 8, 256}};

  Forms forms;
  for (const auto& shape : shapes) {
    const auto add = [&](unsigned blocks) {
      const Mover mover{shape.kernel, blocks, shape.threads, packs, memory, stream};
      forms.emplace_back(std::to_string(blocks) + " blocks of " + std::to_string(shape.threads) +
                             ", " + std::to_string(shape.unroll) + " loads in flight",
                         [mover] { mover.launch(false); });
      forms.back().check = [mover] { mover.check(); };
    };
    const std::size_t tile = shape.unroll * shape.threads;
    const auto tiles = static_cast<unsigned>((std::max(reads, writes) + tile - 1) / tile);
    const auto resident = static_cast<unsigned>(
        active_blocks_per_device(shape.kernel, static_cast<int>(shape.threads)));
    add(tiles);
    if (resident < tiles) add(resident);
  }
  return direct_and_replayed(std::move(forms), stream);
}

}  // namespace nppbatch::bench
