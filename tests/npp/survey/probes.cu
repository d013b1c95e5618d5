#include "tests/npp/survey/probes.hpp"

#include <cuda_fp16.h>

namespace nppbatch::test::survey {
namespace {

using detail::Type;

constexpr int threads = 256, blocks_a_slot = 64;
constexpr unsigned watched_rows = 16, watched_words = 16;
/// About half a second, so that a call which waits for the whole device cannot hang.
constexpr long long patience = 1'000'000'000;

struct Sized {
  Slots slots;
  std::uint8_t component[Slots::capacity];
};

Sized with_sizes(const Slots& slots) {
  Sized sized{slots, {}};
  for (int i = 0; i < slots.count; ++i) {
    sized.component[i] = detail::facts_of(slots.slot[i].type).alignment;
  }
  return sized;
}

__device__ bool in_footprint(const Slot& slot, unsigned at) {
  const unsigned offset = at - slot.base;
  if (at < slot.base) return false;
  const unsigned row = slot.pitch == 0 ? 0 : min(offset / slot.pitch, slot.height - 1);
  return offset - row * slot.pitch < slot.width;
}

__device__ unsigned scramble(unsigned x) {
  x = (x ^ x >> 16) * 0x45d9f3bU;
  x = (x ^ x >> 16) * 0x45d9f3bU;
  return x ^ x >> 16;
}

/// What lies outside is below every sample in most passes and above them all in one, so that it
/// shows in a minimum and in a maximum.
__device__ float value_at(const Slot& slot, unsigned at, unsigned bytes, Pass pass, bool real) {
  if (!in_footprint(slot, at)) return pass == poisoned ? 127 : 0;
  const unsigned random = scramble(at + (slot.overwritten && pass == stale ? 1U << 30 : 0));
  switch (slot.contents) {
    case Contents::negatives:
      return -1.0F - random % 100;
    case Contents::flags:
      return random % 4 != 0;
    case Contents::rising: {
      const std::uint32_t entry = (at - slot.base) / bytes;
      return 1 + 7 * entry;
    }
    case Contents::taps:
      return real ? 0.01F * (1 + random % 4) : 1 + random % 3;
    default:
      return real ? 1 + random % 120 / 8.0F : 1 + random % 100;
  }
}

__device__ std::uint8_t byte_at(const Slot& slot, unsigned at, unsigned bytes, Pass pass) {
  const Type type = slot.type;
  const bool real = type == Type::f16 || type == Type::f32 || type == Type::f64 ||
                    type == Type::cf32 || type == Type::cf64;
  const float value = value_at(slot, at - at % bytes, bytes, pass, real);
  auto bits = static_cast<unsigned long long>(static_cast<long long>(value));
  if (real && bytes == 2) bits = __half_as_ushort(__float2half(value));
  if (real && bytes == 4) bits = __float_as_uint(value);
  if (real && bytes == 8) bits = __double_as_longlong(value);
  return static_cast<std::uint8_t>(bits >> 8 * (at % bytes));
}

__global__ void fill_kernel(const __grid_constant__ Sized sized, Pass pass, std::uint8_t* arena) {
  const Slot slot = sized.slots.slot[blockIdx.y];
  for (unsigned at = slot.begin + blockIdx.x * threads + threadIdx.x; at < slot.end;
       at += blocks_a_slot * threads) {
    arena[at] = byte_at(slot, at, sized.component[blockIdx.y], pass);
  }
}

__global__ void judge_kernel(const __grid_constant__ Sized sized, Pass pass,
                             const std::uint8_t* arena, std::uint8_t* outputs, Observation* seen) {
  const Slot slot = sized.slots.slot[blockIdx.y];
  for (unsigned at = slot.begin + blockIdx.x * threads + threadIdx.x; at < slot.end;
       at += blocks_a_slot * threads) {
    const bool changed = arena[at] != byte_at(slot, at, sized.component[blockIdx.y], pass);
    if (!slot.written || !in_footprint(slot, at)) {
      if (!changed) continue;
      atomicAdd(&seen->strays, 1);
      atomicMax(&seen->last_stray, at);
    } else if (pass == baseline) {
      outputs[at] = arena[at];
      if (changed) atomicAdd(&seen->changed, 1);
    } else if (outputs[at] != arena[at]) {
      atomicAdd(&seen->differing[pass], 1);
    }
  }
}

__device__ unsigned load(const std::uint32_t& flag) {
  return *static_cast<const volatile std::uint32_t*>(&flag);
}

/// A thread watches one word at one end of one row. It flips the bytes that are outside the row
/// with an atomic, which leaves the others alone and returns what was there.
__global__ void watch_kernel(const __grid_constant__ Slots slots, std::uint8_t* arena,
                             Observation* seen) {
  if (threadIdx.x == 0) atomicAdd(&seen->watching, 1);
  const Slot slot = slots.slot[blockIdx.x];
  const unsigned row = threadIdx.x / (2 * watched_words), nth = threadIdx.x % watched_words;
  if (!slot.written || row >= slot.height) return;
  const unsigned first = slot.base + row * slot.pitch, last = first + slot.width - 1;
  const bool left = threadIdx.x / watched_words % 2 == 0;
  const unsigned at = 4 * (left ? first / 4 - nth : last / 4 + nth);
  unsigned outside = 0;
  for (unsigned i = 0; i < 4; ++i) {
    if (left ? at + i < first : at + i > last) outside |= 0xffU << 8 * i;
  }

  auto* word = reinterpret_cast<unsigned*>(arena + at);
  unsigned expected = atomicXor(word, 0), rewritten = 0;
  const long long deadline = clock64() + patience;
  bool stopped = false;
  for (unsigned count = 1; !stopped; ++count) {
    stopped = load(seen->stop) != 0;
    if (clock64() > deadline) stopped = seen->gave_up = 1;
    const unsigned flip = (1 + count % 255) * 0x01010101U & outside;
    const unsigned found = atomicXor(word, flip);
    rewritten |= (found ^ expected) & outside;
    expected = found ^ flip;
  }
  for (unsigned i = 0; i < 4; ++i) {
    if ((rewritten >> 8 * i & 0xff) == 0) continue;
    atomicMax(&seen->write_unit, 1U << (32 - __clz((at + i) ^ (left ? first : last))));
  }
}

__global__ void await_watchers_kernel(const Observation* seen, unsigned blocks) {
  const long long deadline = clock64() + patience;
  while (load(seen->watching) < blocks && clock64() < deadline) {
  }
}

__global__ void stop_kernel(Observation* seen, unsigned stop) { seen->stop = stop; }

}  // namespace

void fill(const Slots& slots, Pass pass, std::uint8_t* arena, cudaStream_t stream) {
  fill_kernel<<<dim3(blocks_a_slot, slots.count), threads, 0, stream>>>(with_sizes(slots), pass,
                                                                        arena);
}

void judge(const Slots& slots, Pass pass, const std::uint8_t* arena, std::uint8_t* outputs,
           Observation* seen, cudaStream_t stream) {
  judge_kernel<<<dim3(blocks_a_slot, slots.count), threads, 0, stream>>>(with_sizes(slots), pass,
                                                                         arena, outputs, seen);
}

void start_watching(const Slots& slots, std::uint8_t* arena, Observation* seen, cudaStream_t stream,
                    cudaStream_t beside) {
  // Loading a kernel may wait for the device, so these two are loaded before the watchers start.
  stop_kernel<<<1, 1, 0, stream>>>(seen, 0);
  await_watchers_kernel<<<1, 1, 0, stream>>>(seen, 0);
  watch_kernel<<<slots.count, 2 * watched_rows * watched_words, 0, beside>>>(slots, arena, seen);
  await_watchers_kernel<<<1, 1, 0, stream>>>(seen, slots.count);
}

void stop_watching(Observation* seen, cudaStream_t stream) {
  stop_kernel<<<1, 1, 0, stream>>>(seen, 1);
}

}  // namespace nppbatch::test::survey
