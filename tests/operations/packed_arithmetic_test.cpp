// Where a kernel works on a whole pack with tricks of its own, the values that could catch them
// out.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "tests/operations/typed_fixture.hpp"
#include "tests/support/random.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

/// The `each` least values of `T` and the `each` greatest, and for 16 bits those round zero.
template <class T>
std::vector<T> ends_of(int each) {
  std::vector<T> values;
  for (int i = 0; i < each; ++i) {
    values.push_back(static_cast<T>(std::numeric_limits<T>::min() + i));
    values.push_back(static_cast<T>(std::numeric_limits<T>::max() - i));
    if (sizeof(T) == 2) values.push_back(static_cast<T>(i - each / 2));
  }
  return values;
}

double relative_error(int a, int b) {
  return a == b ? 0 : std::abs(a - b) / static_cast<double>(std::max(std::abs(a), std::abs(b)));
}

class PackedArithmetic : public TypedTest {
 protected:
  static constexpr std::size_t length = 16;

  template <class T>
  void expect_relative_errors(const std::vector<T>& a, const std::vector<T>& b) {
    const std::size_t count = a.size() / length;
    const auto x = rows(data(a), count, length), y = rows(data(b), count, length);
    auto* out = output<double>(count);
    const std::vector<double> maxima = results(max_relative_error(x, y, out), out);
    const std::vector<double> means = results(mean_relative_error(x, y, out), out);
    for (std::size_t item = 0; item < count; ++item) {
      double greatest = 0, total = 0;
      for (std::size_t i = item * length; i < (item + 1) * length; ++i) {
        greatest = std::max(greatest, relative_error(a[i], b[i]));
        total += relative_error(a[i], b[i]);
      }
      ASSERT_EQ(maxima[item], greatest) << "item " << item;
      ASSERT_NEAR(means[item], total / length, total * 0x1P-52) << "item " << item;
    }
  }

  /// Each pair of `values` among its neighbours, and then alone among zeros.
  template <class T>
  void expect_relative_errors_of_pairs(const std::vector<T>& values) {
    const std::size_t pairs = values.size() * values.size();
    for (const std::size_t room : {std::size_t{1}, length}) {
      std::vector<T> a(pairs * room), b(pairs * room);
      for (std::size_t i = 0; i < pairs; ++i) {
        a[i * room + i % room] = values[i / values.size()];
        b[i * room + i % room] = values[i % values.size()];
      }
      expect_relative_errors(a, b);
    }
  }

  template <class T>
  void expect_bins_of_every_value() {
    constexpr int least = std::numeric_limits<T>::min();
    std::vector<T> values(1 << 16);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<T>(i);
    const auto every = signal_of(values);
    for (const int range : {1, 251, 65'521, 65'535, 65'536, 65'537, 100'003}) {
      for (const int bins : {1, 250, 256, 4'093, 8'192}) {
        const int lower = least + (range > 65'536 ? -1 : 1) * (bins % 3);
        std::vector<int> expected(bins);
        for (const T value : values) {
          const std::int64_t offset = value - lower;
          if (offset >= 0 && offset < range) ++expected[offset * bins / range];
        }
        auto* counts = output<int>(bins);
        EXPECT_TRUE(same_elements(
            results(histogram(every, lower, lower + range, bins, counts), counts), expected))
            << bins << " bins over " << range;
      }
    }
  }
};

TEST_P(PackedArithmetic, RelativeErrorsOfEveryPairOfBytes) {
  expect_relative_errors_of_pairs(ends_of<std::uint8_t>(128));
  expect_relative_errors_of_pairs(ends_of<std::int8_t>(128));
}

TEST_P(PackedArithmetic, RelativeErrorsAtTheEndsOfSixteenBits) {
  expect_relative_errors_of_pairs(ends_of<std::uint16_t>(8));
  expect_relative_errors_of_pairs(ends_of<std::int16_t>(8));
}

TEST_P(PackedArithmetic, ComplexRelativeErrorsOfWholeNumbersAreExact) {
  auto* out = output<double>();
  const auto error = [&](auto a, decltype(a) b) {
    return result(
        max_relative_error(signal_of(std::vector(9, a)), signal_of(std::vector(9, b)), out), out);
  };
  for (const float scale : {0x1P-149F, 1.0F, 0x1P125F}) {
    const Npp32fc z{3 * scale, -4 * scale};
    EXPECT_EQ(error(z, z), 0);
    EXPECT_EQ(error(z, {0, 0}), 1);
    EXPECT_EQ(error(z, {-z.re, -z.im}), 2);
  }
  EXPECT_EQ(error(Npp16sc{0, 0}, {0, 0}), 0);
  EXPECT_EQ(error(Npp16sc{INT16_MIN, INT16_MIN}, {0, 0}), 1);
  EXPECT_EQ(error(Npp16sc{INT16_MIN, INT16_MIN}, {INT16_MAX, INT16_MAX}), 2 - 0x1P-15);
}

TEST_P(PackedArithmetic, EverySixteenBitValueFindsItsBin) {
  expect_bins_of_every_value<std::uint16_t>();
  expect_bins_of_every_value<std::int16_t>();
}

TEST_P(PackedArithmetic, EveryByteIsReplacedOutsideItsBounds) {
  std::vector<std::uint8_t> bytes(256 * 600);  // Too many for a thread each.
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(i + i / 256);
  const auto input = signal(data(bytes), bytes.size());
  for (const auto& [lower, upper] :
       {std::pair<std::uint8_t, std::uint8_t>{0, 255}, {0, 0}, {255, 255}, {127, 128}, {1, 254}}) {
    auto* out = output<std::uint8_t>(bytes.size());
    run(replace_outside(input, lower, 7, upper, 200, signal(out, bytes.size())));
    std::vector<std::uint8_t> expected = bytes;
    for (std::uint8_t& byte : expected) byte = byte < lower ? 7 : byte > upper ? 200 : byte;
    EXPECT_TRUE(same_elements(all(out), expected)) << int{lower} << " to " << int{upper};
  }
}

TEST_P(PackedArithmetic, TheFirstZeroIsAChannelsExtreme) {
  Random random(11);
  for (const int channels : {3, 4}) {
    for (const int width : {5, 300, 40'000}) {
      // Zeros are the least of the even channels, and the greatest of the odd.
      std::vector<float> pixels;
      std::vector<float> first(channels, NAN);
      for (int i = 0; i < width * channels; ++i) {
        const int channel = i % channels;
        const bool zero = random.one_in(width / 5 + 1) || i / channels == width - 1;
        const float sign = (zero ? random.one_in(2) : channel % 2 == 0) ? 1 : -1;
        pixels.push_back(zero ? sign * 0.0F : sign);
        if (zero && std::isnan(first[channel])) first[channel] = pixels.back();
      }
      auto *min = output<float>(channels), *max = output<float>(channels);
      run(min_max(image(data(pixels), pixels.size() * sizeof(float), width, 1, channels), min,
                  max));
      for (int channel = 0; channel < channels; ++channel) {
        const float end = all(channel % 2 == 0 ? min : max)[channel];
        EXPECT_EQ(std::pair(end, std::signbit(end)), std::pair(0.0F, std::signbit(first[channel])))
            << "channel " << channel << " of " << channels << ", width " << width;
      }
    }
  }
}

NPPBATCH_TEST_ON(PackedArithmetic, on_both_backends({Strategy::fused}));

}  // namespace
}  // namespace nppbatch::test
