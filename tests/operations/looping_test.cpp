// In a large launch a block takes one share of the items after another. That must give the bits of
// small launches, whose blocks take one each.
#include <algorithm>

#include "tests/operations/typed_fixture.hpp"
#include "tests/support/random.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

/// Between half and all of Hopper's L2 cache, where the grid is only what the device holds.
constexpr std::size_t elements = 7'500'000;
constexpr std::size_t pieces = 16;

class LoopingBlocks : public TypedTest {
 protected:
  const float* samples() {
    Random random(1);
    std::vector<float> values(elements * 9 / 8);
    for (float& value : values) value = static_cast<float>(random.between(-1e3, 1e3));
    return data(values);
  }

  /// `items(first, count)` is a view of those of `total` items.
  template <class Items>
  void expect_same_bits(std::size_t total, Items items) {
    float* whole = output<float>(total);
    float* pieced = data(std::vector<float>(total));
    run(sum(items(0, total), whole));
    const std::size_t step = total / pieces + 1;
    for (std::size_t first = 0; first < total; first += step) {
      run(sum(items(first, std::min(step, total - first)), pieced + first));
    }
    EXPECT_TRUE(same_elements(all(whole), all(pieced)));
  }
};

TEST_P(LoopingBlocks, OnRowsOfEachSizeClass) {
  const float* x = samples();
  for (const std::size_t length : {3, 9, 37, 1'001, 5'001, 100'001}) {
    if (quick() && length != 37 && length != 5'001) continue;
    SCOPED_TRACE(length);
    expect_same_bits(elements / length, [&](std::size_t first, std::size_t count) {
      return rows(x + first * length, count, length);
    });
  }
}

TEST_P(LoopingBlocks, OnPitchedImages) {
  const float* x = samples();
  constexpr std::size_t width = 91, height = 100, pitch = 97, stride = pitch * height;
  expect_same_bits(elements / (width * height), [&](std::size_t first, std::size_t count) {
    return planes(image(x + first * stride, pitch * sizeof(float), width, height), count,
                  stride * sizeof(float));
  });
}

NPPBATCH_TEST_ON(LoopingBlocks, on_both_backends({Strategy::fused}));

}  // namespace
}  // namespace nppbatch::test
