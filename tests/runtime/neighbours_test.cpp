// NPP loads and stores again the bytes beside a row that it writes. Neighbours must not lose by it.
#include <algorithm>
#include <cstdint>

#include "tests/runtime/fixtures.hpp"

namespace nppbatch::test {
namespace {

constexpr int across = 12, down = 8, tile_height = 135, height = down * tile_height, pitch = 4096;

class Neighbours : public RuntimeTest {
 protected:
  /// A race is lost only now and then, so the batch runs often: as a plan, and in submits.
  template <class T>
  void expect_always(const Batch& batch, Buffer<T>& memory, const std::vector<T>& before,
                     const std::vector<T>& after) {
    const Plan plan = runtime().plan(batch, strategy());
    for (int launch = 0; launch < (quick() ? 2 : 50); ++launch) {
      memory.upload(before, stream());
      if (launch % 2 == 0) {
        plan.launch(stream());
      } else {
        runtime().submit(batch, stream(), strategy());
      }
      ASSERT_TRUE(same_elements(memory.download(stream()), after)) << "launch " << launch;
    }
  }

  /// `record(batch, corner, number)` adds the job that takes a tile from `before` to `after`.
  template <class T, class Record>
  void expect_tiles(int width, T before, T after, Record record) {
    constexpr std::size_t row = pitch / sizeof(T);
    const std::vector<T> start(row * height, before);
    std::vector<T> end = start;
    for (std::size_t y = 0; y < height; ++y) std::fill_n(&end[y * row], across * width, after);
    Buffer<T> frame = upload(start);
    Batch batch;
    for (int i = 0; i < across * down; ++i) {
      record(batch, frame.data() + i / across * tile_height * row + i % across * width, i);
    }
    expect_always(batch, frame, start, end);
  }
};

TEST_P(Neighbours, AdjoiningTilesOfBytes) {
  expect_tiles<Npp8u>(150, 3, 9, [](Batch& batch, Npp8u* corner, int /*number*/) {
    batch.call<nppiSqr_8u_C1IRSfs_Ctx>(corner, pitch, {150, tile_height}, 0);
  });
}

TEST_P(Neighbours, AdjoiningTilesOfHalvesAtAnOddWidth) {
  constexpr std::uint16_t three = 0x4200, nine = 0x4880;
  expect_tiles(75, three, nine, [](Batch& batch, std::uint16_t* corner, int /*number*/) {
    batch.call<nppiSqr_16f_C1IR_Ctx>(reinterpret_cast<Npp16f*>(corner), pitch, {75, tile_height});
  });
}

TEST_P(Neighbours, TilesOfTasksBetweenThoseOfKernelsAndTransfers) {
  const CudaMemory<Npp8u> nines = pinned_memory<Npp8u>(150 * tile_height);
  std::fill_n(nines.get(), 150 * tile_height, 9);
  expect_tiles<Npp8u>(150, 3, 9, [&](Batch& batch, Npp8u* corner, int number) {
    const auto tile = image(corner, pitch, 150, tile_height);
    if (number % 4 == 1) return batch.add(fill(9, tile));
    if (number % 4 == 3) return batch.add(copy(image(nines.get(), 150, 150, tile_height), tile));
    batch.add(task(writes(tile), [corner](const Lane& lane) {
      nppiSqr_8u_C1IRSfs_Ctx(corner, pitch, {150, tile_height}, 0, lane.context());
    }));
  });
}

TEST_P(Neighbours, TilesThatAreTheItemsOfOneJob) {
  Buffer<float> nines = upload(std::vector<float>(150 * tile_height, 9));
  expect_tiles<Npp8u>(150, 3, 9, [&](Batch& batch, Npp8u* corner, int number) {
    if (number % across != 0) return;
    batch.add(convert(image(nines.data(), 150 * sizeof(float), 150, tile_height),
                      planes(image(corner, pitch, 150, tile_height), across, 150)));
  });
}

TEST_P(Neighbours, AnImageThatEndsOneByteBeforeASignal) {
  constexpr int pairs = 64, width = 1001, length = 23, both = width + length;
  const std::vector<Npp8u> before(pairs * both, 3), after(pairs * both, 8);
  Buffer<Npp8u> fours = upload(std::vector<Npp8u>(both, 4)), out = upload(before);
  Batch batch;
  for (int i = 0; i < pairs; ++i) {
    Npp8u* row = out.data() + i * both;
    batch.call<nppiAdd_8u_C1RSfs_Ctx>(fours.data(), both, fours.data(), both, row, both, {width, 1},
                                      0);
    batch.call<nppsAddC_8u_ISfs_Ctx>(5, row + width, length, 0);
  }
  expect_always(batch, out, before, after);
}

NPPBATCH_TEST_ON(Neighbours, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
