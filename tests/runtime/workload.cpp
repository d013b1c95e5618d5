#include "tests/runtime/workload.hpp"

#include <nppi_arithmetic_and_logical_operations.h>
#include <nppi_data_exchange_and_initialization.h>
#include <nppi_filtering_functions.h>
#include <nppi_geometry_transforms.h>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <utility>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

constexpr int iterations = 8, frame_side = 10, side = 6, pixels = side * side, label_count = 3;

/// Every sum is of small multiples of a half, and so is exact in any order.
struct MixedMemory {
  // Inputs.
  std::uint8_t frames[iterations][frame_side * frame_side], pattern[4], label_image[pixels];
  int starts[3];

  // Temporaries.
  alignas(64) std::uint8_t tile[pixels];
  alignas(64) std::uint8_t blurred[pixels];
  std::uint8_t framed[frame_side * frame_side], eroded[pixels];
  float reals[pixels], centred[pixels], magnitudes[pixels], shrinking[2 * iterations];
  int scaled[pixels / 4];

  // Results.
  Peak peaks[iterations];
  float medians[iterations], column_sums[iterations][side], norms[iterations], dots[iterations];
  float total[pixels], label_means[label_count], label_medians[label_count], marks[12];
  float uploaded[iterations];
  int greatest[iterations];
  std::uint8_t warped[2][pixels];
  ShapeReport report;
};

struct MixedHostMemory {
  float in[iterations], out[iterations];
};

ImageView<std::uint8_t> square_image(std::uint8_t* data, int length) {
  return image(data, length, NppiSize{length, length});
}

/// Each of these takes several kernels, so one iteration has enough of them.
void add_device_shaped(MixedMemory& m, const Workload::Next& next) {
  const auto parts =
      labels(square_image(m.blurred, side), square_image(m.label_image, side), label_count);
  next().add(mean(parts, m.label_means));
  next().add(median(parts, m.label_medians));
  next().add(fill(
      7.0F, windows(signal(m.marks, std::size(m.marks)), m.starts, 4, 3).reporting(&m.report)));
}

/// Fused calls of NPP's image functions, one of them with an array on the host.
void add_image_calls(MixedMemory& m, int i, const Workload::Next& next) {
  constexpr NppiSize size{side, side}, frame_size{frame_side, frame_side};
  constexpr NppiRect whole{0, 0, side, side};
  const double turn[2][3] = {{0, 1, 0}, {-1, 0, side - 1}};
  next().call<nppiCopyConstBorder_8u_C1R_Ctx>(m.blurred, side, size, m.framed, frame_side,
                                              frame_size, 2, 1 + i, 200);
  next().call<nppiFilterMin_8u_C1R_Ctx>(m.framed + 2 * frame_side + 2, frame_side, m.eroded, side,
                                        size, {3, 3}, {1, 1});
  next().call<nppiAddC_8u_C1IRSfs_Ctx>(3, m.eroded, side, size, 0);
  next().call<nppiWarpAffine_8u_C1R_Ctx>(m.eroded, size, side, whole, m.warped[i], side, whole,
                                         turn, NPPI_INTER_NN);
}

void add_iteration(MixedMemory& m, int i, const Workload::Next& next) {
  const auto tile = square_image(m.tile, side), blurred = square_image(m.blurred, side);
  next().add(resize(square_image(m.frames[i], frame_side), tile));
  next().add(gaussian(tile, 0.6F, blurred));
  next().add(match_peak(blurred, square_image(m.pattern, 2), m.peaks + i));
  next().add(median(blurred, m.medians + i));
  if (i == 1) add_device_shaped(m, next);
  if (i < 2) add_image_calls(m, i, next);

  const auto reals = signal(m.reals, pixels), centred = signal(m.centred, pixels);
  next().add(convert(signal(m.blurred, pixels), reals));
  next().add(multiply(reals, 0.5F, reals));
  next().add(sum(columns(m.reals, side, side), m.column_sums[i]));
  next().add(subtract(rows(m.reals, side, side), per_item<float>(m.column_sums[i]),
                      rows(m.centred, side, side)));
  next().add(add(signal(m.total, pixels), centred, signal(m.total, pixels)));
  next().add(abs(centred, signal(m.magnitudes, pixels)));
  next().add(sum(signal(m.magnitudes, pixels), m.norms + i));

  const auto shrinking = signal(m.shrinking, std::size(m.shrinking) - i);
  next().add(fill(static_cast<float>(i + 1), shrinking));
  next().add(dot(shrinking, shrinking, m.dots + i));
}

template <class T>
void append_bytes(Workload::Bytes& bytes, const T& object) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(&object);
  bytes.insert(bytes.end(), first, first + sizeof object);
}

}  // namespace

Batch Workload::batch(std::uint8_t* device, std::uint8_t* host) const {
  Batch all;
  record(device, host, [&]() -> Batch& { return all; });
  return all;
}

void Workload::run_one_by_one(Runtime& runtime) {
  expected = initial;
  const auto device_end = initial.begin() + static_cast<std::ptrdiff_t>(device_bytes);
  Buffer<std::uint8_t> device = runtime.upload(Bytes(initial.begin(), device_end));
  std::vector<Batch> jobs;
  record(device.data(), expected.data() + device_bytes,
         [&]() -> Batch& { return jobs.emplace_back(); });
  for (const Batch& job : jobs) runtime.run(job);
  std::copy_n(device.download().begin(), device_bytes, expected.begin());
  forget_temporaries(expected);
}

std::string Workload::difference(Bytes got) const {
  forget_temporaries(got);
  const auto [actual, wanted] =
      std::mismatch(got.begin(), got.end(), expected.begin(), expected.end());
  if (actual == got.end() && wanted == expected.end()) return "";
  if (actual == got.end() || wanted == expected.end()) return name + ": the sizes differ";
  return name + ": byte " + std::to_string(actual - got.begin()) + " is " +
         std::to_string(*actual) + ", not " + std::to_string(*wanted);
}

Workload mixed_loop(std::uint64_t seed, Extras extras) {
  Random random(seed);
  const auto draw = [&](auto& values, std::size_t end) {
    for (auto& value : values) value = static_cast<std::uint8_t>(random.below(end));
  };
  MixedMemory memory;
  std::memset(&memory, 0, sizeof memory);  // With its padding.
  for (auto& frame : memory.frames) draw(frame, 256);
  draw(memory.pattern, 256);
  draw(memory.label_image, label_count + 1);
  memory.starts[1] = 7;
  memory.starts[2] = 2;  // It overlaps the first, and is skipped.

  Workload loop;
  loop.name = "mixed loop " + std::to_string(seed);
  append_bytes(loop.initial, memory);
  loop.device_bytes = loop.initial.size();
  if (extras.pageable_copies) {
    MixedHostMemory host{};
    draw(host.in, 256);
    append_bytes(loop.initial, host);
  }
  loop.record = [extras](std::uint8_t* device, std::uint8_t* host, const Workload::Next& next) {
    MixedMemory& m = *reinterpret_cast<MixedMemory*>(device);
    for (int i = 0; i < iterations; ++i) {
      add_iteration(m, i, next);
      if (extras.unfused_calls) {
        add_unfused_call(next(), m.tile, m.scaled, sizeof m.scaled / 12);
        next().add(max_value(signal(m.scaled, std::size(m.scaled)), m.greatest + i));
      }
      if (!extras.pageable_copies) continue;
      MixedHostMemory& pageable = *reinterpret_cast<MixedHostMemory*>(host);
      next().add(copy(signal(pageable.in + i, 1), signal(m.uploaded + i, 1)));
      next().add(copy(signal(m.norms + i, 1), signal(pageable.out + i, 1)));
    }
  };
  return loop;
}

Workload workload_of(const RandomLoop& loop, std::string name) {
  Workload made;
  made.name = std::move(name);
  made.device_bytes = RandomLoop::device_bytes;
  made.expected = made.initial = RandomLoop::initial_bytes();
  loop.run(made.expected);
  loop.forget_temporaries(made.expected);
  made.record = [loop](std::uint8_t* device, std::uint8_t* host, const Workload::Next& next) {
    next() = loop.record(device, host);
  };
  made.forget_temporaries = [loop](Workload::Bytes& bytes) { loop.forget_temporaries(bytes); };
  return made;
}

void add_unfused_call(Batch& batch, const void* in, void* out, int width) {
  constexpr Npp32s factors[] = {1, -1, 2};
  batch.call<nppiMulC_32s_C3RSfs_Ctx>(static_cast<const Npp32s*>(in), 12 * width, factors,
                                      static_cast<Npp32s*>(out), 12 * width, {width, 1}, 0);
}

}  // namespace nppbatch::test
