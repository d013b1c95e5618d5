// Images with a negative pitch, or a pitch of 0, give what their rows would if copied out in order.
#include <algorithm>

#include "tests/operations/typed_fixture.hpp"
#include "tests/support/random.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

using Byte = std::uint8_t;
using Bytes = std::vector<Byte>;
using BottomUp = TypedTest;

TEST_P(BottomUp, NppCallsTakeANegativeStepAndASourceStepOfZero) {
  const Byte* source = data<Byte>({10, 10, 20, 20, 30, 30, 40, 40});
  Byte *from_flipped = output<Byte>(8), *to_flipped = output<Byte>(8), *repeated = output<Byte>(8);
  double* means = output<double>(2);
  Batch batch;
  batch.call<nppiCopy_8u_C1R_Ctx>(source + 6, -2, from_flipped, 2, {2, 4});
  batch.call<nppiCopy_8u_C1R_Ctx>(source, 2, to_flipped + 6, -2, {2, 4});
  batch.call<nppiCopy_8u_C1R_Ctx>(source + 2, 0, repeated, 2, {2, 4});
  batch.call<nppiMean_8u_C1R_Ctx>(source + 6, -2, {2, 4}, means);
  batch.call<nppiMean_8u_C1R_Ctx>(to_flipped + 2, 0, {2, 4}, means + 1);
  run(batch);
  EXPECT_EQ(all(from_flipped), Bytes({40, 40, 30, 30, 20, 20, 10, 10}));
  EXPECT_EQ(all(to_flipped), all(from_flipped));
  EXPECT_EQ(all(repeated), Bytes(8, 20));
  EXPECT_EQ(all(means), std::vector<double>({25, 30}));
}

TEST_P(BottomUp, APlanIsReboundByAllTheRows) {
  const float *first = data<float>({1, 2, 9, 4}), *second = data<float>({9, 2, 3, 4});
  float* peak = output<float>();
  int* index = output<int>();
  Batch batch;
  batch.add(max_index(image(first + 2, -8, 2, 2), peak, index));
  Plan plan = runtime().plan(batch, strategy());
  EXPECT_THROW(plan.rebind({{first + 2, second + 2, 2}}), InvalidArgument);
  plan.launch(nullptr).wait();
  EXPECT_EQ(one(index), 0);
  plan.rebind({{first, second, 4}});
  plan.launch(nullptr).wait();
  EXPECT_EQ(one(index), 2);
}

/// Images in a buffer, with a pitch of any sign, and the host's view of them.
template <class T>
struct Planes {
  static constexpr std::size_t count = 2;

  Planes(Random& random, std::size_t columns, std::size_t rows, bool input, std::size_t levels)
      : width(columns), height(rows) {
    const std::size_t distance = width + random.pick<std::size_t>({0, 1, 3, 16 - width % 16});
    step = input && random.one_in(5) ? 0 : random.one_in(4) ? distance : 0 - distance;
    first = random.below(5) + (step == 0 - distance ? (height - 1) * distance : 0);
    stride = height * distance + 5;
    elements.resize(count * stride);
    for (T& element : elements) element = static_cast<T>(random.below(levels));
  }

  T& at(std::size_t plane, std::size_t x, std::size_t y) {
    return elements[first + plane * stride + y * step + x];
  }

  ImageView<T> one_in(T* buffer) const {
    return image(buffer + first, step * sizeof(T), width, height);
  }
  ImageView<T> all_in(T* buffer) const { return planes(one_in(buffer), count, stride * sizeof(T)); }

  std::size_t width, height, step, first, stride;
  std::vector<T> elements;
};

class BottomUpSweep : public TypedTest {
 protected:
  /// Takes the greater of two sets of planes, then reduces that whole, under a mask and by
  /// rectangles.
  template <class T>
  void try_shape(Random& random, std::size_t width, std::size_t height) {
    Planes<T> a(random, width, height, true, 100), b(random, width, height, true, 100);
    Planes<T> out(random, width, height, false, 100);
    Planes<Byte> mask(random, width, height, true, 2);
    const auto below = [&](std::size_t end) { return static_cast<int>(random.below(end)); };
    Rect rect{below(width), below(height), 0, 0};
    rect.width = 1 + below(width - rect.x);
    rect.height = 1 + below(height - rect.y);

    T* greater = data(out.elements);
    T* peaks = output<T>(2);
    int* indices = output<int>(2);
    double *masked = output<double>(2), *parts = output<double>(2);
    Batch batch;
    batch.add(maximum(a.all_in(data(a.elements)), b.all_in(data(b.elements)), out.all_in(greater)));
    batch.add(max_index(out.all_in(greater), peaks, indices));
    batch.add(norm_l1(out.all_in(greater).masked(mask.all_in(data(mask.elements))), masked));
    batch.add(sum(out.one_in(greater).region(rect), parts));
    batch.add(sum(regions(out.one_in(greater), data<Rect>({rect}), 1), parts + 1));
    run(batch);

    std::vector<int> expected_indices;
    std::vector<double> expected_masked(2);
    double part = 0;
    for (std::size_t plane = 0; plane < 2; ++plane) {
      std::vector<T> in_order;
      for (int y = 0; y < static_cast<int>(height); ++y) {
        for (int x = 0; x < static_cast<int>(width); ++x) {
          const T value = std::max(a.at(plane, x, y), b.at(plane, x, y));
          in_order.push_back(out.at(plane, x, y) = value);
          if (mask.at(plane, x, y) != 0) expected_masked[plane] += value;
          if (plane == 0 && x >= rect.x && x < rect.x + rect.width && y >= rect.y &&
              y < rect.y + rect.height) {
            part += value;
          }
        }
      }
      expected_indices.push_back(
          static_cast<int>(std::max_element(in_order.begin(), in_order.end()) - in_order.begin()));
    }
    EXPECT_TRUE(same_elements(all(greater), out.elements));
    EXPECT_EQ(all(indices), expected_indices);
    EXPECT_EQ(all(masked), expected_masked);
    EXPECT_EQ(all(parts), std::vector<double>(2, part));
  }
};

TEST_P(BottomUpSweep, AgainstTheRowsCopiedOutInOrder) {
  for (std::uint64_t seed = 0; seed < (quick() ? 6U : 40U); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    // The first few are split into tiles.
    const std::size_t width = seed < 4 ? 500 + seed : 1 + random.below(70);
    const std::size_t height = seed < 4 ? 600 : 1 + random.below(12);
    if (seed % 2 == 0) {
      try_shape<Byte>(random, width, height);
    } else {
      try_shape<float>(random, width, height);
    }
  }
}

NPPBATCH_TEST_ON(BottomUp, all_targets());
NPPBATCH_TEST_ON(BottomUpSweep, all_targets());

}  // namespace
}  // namespace nppbatch::test
