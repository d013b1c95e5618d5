// Each mistake gets one verdict under every strategy, by name, before anything is written.
#include <climits>
#include <cmath>
#include <complex>
#include <string>

#include "tests/operations/typed_fixture.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t size = 1024;

template <class T>
T* shifted(T* pointer, std::size_t bytes) {
  return reinterpret_cast<T*>(reinterpret_cast<char*>(pointer) + bytes);
}

class BadInput : public TypedTest {
 protected:
  void SetUp() override {
    TypedTest::SetUp();
    if (IsSkipped() || HasFatalFailure()) return;
    x = data(std::vector<float>(size, 1));
    bytes = data(std::vector<std::uint8_t>(size, 1));
    out = output<float>(size);
    index = output<int>(size);
    witness_ = output<float>();
  }

  /// `job` is refused as the second of a batch, with a `Refusal` that names `argument`, where it is
  /// given, and holds `cause`.
  template <class Refusal = InvalidArgument>
  void refused(const Job& job, const std::string& argument, const std::string& cause) {
    // An overload with a scalar goes by the name of its function.
    const std::string row = detail::schema_of(job.detail.form.op).name;
    const std::string op = row.substr(0, row.find("_scalar"));
    SCOPED_TRACE(op + ", `" + argument + "`, " + cause);
    Batch batch;
    batch.add(sum(signal(x, 8), witness_));
    batch.add(job);
    const std::string message = refusal<Refusal>(batch, Strategy::automatic, false);
    const auto holds = [&](const std::string& part) { return message.find(part) != message.npos; };
    EXPECT_TRUE(holds("job 1 (" + op + ")") && holds(cause) &&
                (argument.empty() || holds("argument `" + argument + "`")))
        << message;
    for (Strategy other :
         {Strategy::sequential, Strategy::streams, Strategy::graph, Strategy::fused}) {
      EXPECT_EQ(refusal<Refusal>(batch, other, false), message) << to_string(other);
    }
    EXPECT_EQ(refusal<Refusal>(batch, strategy(), true), message) << "when planned";
    EXPECT_TRUE(still_poisoned(witness_) && still_poisoned(out) && still_poisoned(index));
  }

  void TearDown() override {
    if (witness_ != nullptr) {
      EXPECT_EQ(result(sum(signal(x, size), witness_), witness_), size) << "the runtime is usable";
    }
  }

  ImageView<float> picture() const { return image(x, 64, 16, 8); }
  ImageView<std::uint8_t> mask() const { return image(bytes, 16, 16, 8); }

  float *x = nullptr, *out = nullptr;
  std::uint8_t* bytes = nullptr;
  int* index = nullptr;

 private:
  template <class Refusal>
  std::string refusal(const Batch& batch, Strategy how, bool plan) {
    try {
      if (plan) {
        runtime().plan(batch, how);
      } else {
        runtime().run(batch, how);
      }
    } catch (const Refusal& error) {
      EXPECT_EQ(error.job(), 1U) << error.what();
      return error.what();
    } catch (const Error& error) {
      return std::string("an error of another type: ") + error.what();
    }
    return "accepted";
  }

  bool still_poisoned(const void* memory) {
    const auto contents = all(static_cast<const std::uint8_t*>(memory));
    return contents == std::vector<std::uint8_t>(contents.size(), poison);
  }

  float* witness_ = nullptr;
};

TEST_P(BadInput, NullPointers) {
  float* null = nullptr;
  int* no_ints = nullptr;
  const auto good = signal(x, 8);
  refused(max_index(signal(null, 8), out, index), "input", "null");
  refused(max_index(good, null, index), "value", "null");
  refused(max_index(good, out, no_ints), "index", "null");
  refused(max_index(picture(), out, index, no_ints), "y", "null");
  refused(mean_stddev(good, out, null), "stddev", "null");
  refused(min_max_index(good, out, index, out + 1, no_ints), "max_index", "null");
  refused(sum(signal(x, 0), null), "sum", "null");
  refused(dot(signal(null, 8), good, out), "a", "null");
  refused(dot(good, signal(null, 8), out), "b", "null");
  refused(sum(image(null, 64, 16, 8).region({1, 1, 2, 2}), out), "input", "null");
  refused(mean(picture().masked(image<std::uint8_t>(nullptr, 16, 16, 8)), out), "mask", "null");
  refused(add(good, good, signal(null, 8)), "out", "null");
  refused(sum(segments(good, no_ints, 2), out), "", "null");
}

TEST_P(BadInput, MisalignedPointers) {
  const auto good = signal(x, 8);
  refused(sum(signal(shifted(x, 2), 8), out), "input", "align");
  refused(sum(good, shifted(out, 1)), "sum", "align");
  refused(sum(good, reinterpret_cast<double*>(out + 1)), "sum", "align");
  refused(max_index(good, out, shifted(index, 2)), "index", "align");
  refused(add(good, signal(shifted(x, 3), 8), signal(out, 8)), "b", "align");
  refused(norm_l2(signal(reinterpret_cast<std::complex<float>*>(shifted(x, 2)), 8), out), "input",
          "align");
  refused(sum(planes(picture(), 2, 514), out), "input", "stride");
  refused(sum(segments(good, shifted(index, 2), 2), out), "", "align");
}

TEST_P(BadInput, SizesThatOverflow) {
  refused(sum(signal(x, SIZE_MAX), out), "input", "overflow");
  refused(sum(signal(x, (SIZE_MAX >> 2) + 2), out), "input", "overflow");
  refused(sum(rows(x, 5, 8, (SIZE_MAX >> 4) + 1), out), "input", "overflow");
  refused(sum(rows(x, 2, 8, SIZE_MAX), out), "input", "overflow");
  refused(sum(image(x, std::size_t{1} << 62, 4, 3), out), "input", "overflow");
  refused(sum(image(x, std::size_t{1} << 63, 4, 3), out), "input", "overflow");
  refused(sum(image(x, 64, std::size_t{1} << 32, 1), out), "input", "");
  refused(sum(image(x, 64, 1, (std::size_t{1} << 32) + 1), out), "input", "");
}

TEST_P(BadInput, SizesPastALimit) {
  const std::string limit = "limit of " + std::to_string(limits::max_elements);
  refused<LimitExceeded>(sum(signal(x, limits::max_elements + 1), out), "input", limit);
  refused<LimitExceeded>(sum(image(x, 4 << 20, 1 << 20, (1 << 20) + 1), out), "input", limit);
  refused(sum(signal(x, limits::max_elements), out), "input", "past");

  const auto pixels = signal(bytes, 8);
  for (int bins : {limits::max_bins + 1, 1 << 30, INT_MAX}) {
    refused<LimitExceeded>(histogram(pixels, 0, 256, bins, index), "bins", "limit of 65536");
  }
  refused(histogram(pixels, 0, 256, limits::max_bins, index), "counts", "past");
}

TEST_P(BadInput, AnIndexTooNarrow) {
  // The index is judged before the memory, which no test of bad input could afford.
  refused(max_index(signal(bytes, (std::size_t{1} << 31) + 1), bytes, index), "index", "32");
  refused(min_max_index(image(x, 1 << 18, 1 << 16, 1 << 16), out, index, out + 1, index + 1),
          "min_index", "32");
}

TEST_P(BadInput, RangesPastABuffer) {
  refused(sum(signal(x, size + 1), out), "input", "past");
  refused(sum(signal(x + size - 1, 2), out), "input", "past");
  refused(square(signal(x + size - 8, 8), signal(x + size - 4, 8)), "out", "past");
  refused(sum(rows(x, 3, 8, size / 2), out), "input", "past");
  refused(sum(image(x, 64, 16, size / 16 + 1), out), "input", "past");
  refused(sum(rows(x, 4, 8), out + size - 3), "sum", "past");
  refused(mean(picture().masked(image(bytes, 256, 16, 8)), out), "mask", "past");
  refused(histogram(signal(bytes, 8), 0, 256, size + 1, index), "counts", "past");
  refused(add(signal(x, 8), 1, signal(out + size - 7, 8)), "out", "past");
  refused(sum(segments(signal(x, 8), index + size - 2, 2), out), "", "past");
}

TEST_P(BadInput, PitchesAndRegions) {
  refused(sum(image(x, 60, 16, 8), out), "input", "pitch");
  refused(sum(image(x, 66, 16, 8), out), "input", "pitch");
  refused(sum(image(x, 64, 6, 8, 3), out), "input", "pitch");
  refused(sum(picture().masked(image(bytes, 15, 16, 8)), out), "mask", "pitch");
  refused(abs(picture(), image(out, 32, 16, 8)), "out", "pitch");
  for (const Rect& rect : {Rect{-1, 0, 4, 4}, Rect{0, -1, 4, 4}, Rect{4, 4, -1, 2},
                           Rect{13, 0, 4, 4}, Rect{0, 5, 4, 4}, Rect{INT_MAX, 0, 2, 1}}) {
    refused(sum(picture().region(rect), out), "input", "region");
  }
  refused(dot(picture().region({0, 0, 4, 4}), picture().region({14, 0, 4, 4}), out), "b", "region");
}

TEST_P(BadInput, BottomUpImagesAndRepeatedRows) {
  float* const last_row = out + 7 * 16;
  refused(sum(image(last_row, -60, 16, 8), out + 512), "input", "the pitch, -60 bytes");
  refused(sum(image(last_row, -66, 16, 2), out + 512), "input", "multiple");
  refused(sum(image<float>(nullptr, -64, 16, 8), out), "input", "null");
  refused(sum(image(x, 0 - (std::size_t{1} << 56), 4, 2), out), "input", "overflow");
  refused(sum(image(x, -64, 16, 8), out), "input", "448 bytes before the start");
  refused(sum(image(x + size - 8, -64, 16, 8), out), "input", "32 bytes past the end");
  refused(abs(picture(), image(out, 0, 16, 8)), "out", "the pitch, 0 bytes");
  refused(abs(image(last_row, -64, 16, 8), image(out, 64, 16, 8)), "out", "not exactly in place");
  refused(abs(image(out, 0, 16, 8), image(out, 64, 16, 8)), "out", "not exactly in place");
  refused(fill(1, planes(image(out + 16, -64, 16, 2), 2, 64)), "out", "overlap");
}

TEST_P(BadInput, ADefaultMadeJob) {
  int runs = 0;
  for (const bool after_a_task : {false, true}) {
    Batch batch;
    if (after_a_task) {
      batch.add(task(independent(), [&](const Lane& /*lane*/) { ++runs; }).on_cpu([&] { ++runs; }));
    }
    batch.add(Job{});
    try {
      run(batch);
      ADD_FAILURE() << "it was accepted";
    } catch (const InvalidArgument& error) {
      EXPECT_EQ(error.job(), batch.size() - 1);
      EXPECT_NE(std::string(error.what()).find("default-made"), std::string::npos) << error.what();
    }
    EXPECT_THROW(runtime().plan(batch), InvalidArgument);
  }
  EXPECT_EQ(runs, 0);
}

TEST_P(BadInput, UnequalOperands) {
  refused(dot(signal(x, 8), signal(x, 9), out), "b", "9 elements an item, against 8");
  refused(dot(picture(), image(x, 64, 16, 7), out), "b",
          "16 wide and 7 high, against 16 wide and 8 high");
  refused(dot(image(x, 64, 4, 4), image(x, 64, 4, 4, 3), out), "b", "3 channels, against 1");
  refused(dot(signal(x, 16), image(x, 64, 16, 1), out), "b", "shape");
  refused(dot(rows(x, 3, 8), rows(x, 2, 8), out), "b", "item");
  refused(add(signal(x, 8), signal(x, 8), signal(out, 7)), "out", "shape");
  refused(abs(rows(x, 2, 8), signal(out, 8)), "out", "item");
  refused(mean(picture().masked(image(bytes, 16, 15, 8)), out), "", "mask");
  refused(
      norm_diff_l1(picture().masked(mask()), picture().masked(image(bytes + 1, 16, 16, 8)), out),
      "", "mask");
}

TEST_P(BadInput, BoundsBinsAndOptions) {
  const auto floats = signal(x, 8);
  const auto pixels = signal(bytes, 8);
  refused(count_in_range(floats, 2, 1, index), "", "bound");
  refused(count_in_range(floats, NAN, 1, index), "", "bound");
  refused(replace_outside(floats, 2, 0, 1, 0, signal(out, 8)), "", "bound");
  refused(histogram(pixels, 9, 3, 4, index), "", "bound");
  refused(histogram(pixels, 3, 3, 4, index), "", "bound");
  for (int bins : {0, -1, INT_MIN}) refused(histogram(pixels, 0, 256, bins, index), "", "bins");
  refused(stddev(floats, out, -1), "", "ddof");
  refused(sum(floats, out, Scale{65}), "", "scale");
  refused(convert(floats, signal(index, 8), Rounding::nearest_even, Scale{-65}), "", "scale");
  refused(convert(floats, signal(index, 8), static_cast<Rounding>(3)), "", "");
  refused(zero_crossings(floats, out, static_cast<Crossing>(-1)), "", "");
}

TEST_P(BadInput, OverlapWithinAJob) {
  refused(abs(signal(out, 8), signal(out + 1, 8)), "", "overlap");
  refused(add(signal(x, 8), signal(out + 7, 8), signal(out, 8)), "", "overlap");
  refused(copy(signal(out, 8), signal(out + 4, 8)), "", "overlap");
  refused(add(rows(out, 2, 8), signal(out, 8), rows(out, 2, 8)), "", "overlap");
  refused(abs(image(out, 64, 8, 4), image(out, 32, 8, 4)), "", "overlap");
  refused(convert(signal(reinterpret_cast<std::int16_t*>(out), 8), signal(out, 8)), "", "overlap");
  refused(sum(signal(out, 8), out + 3), "", "overlap");
  refused(min_max(signal(x, 8), out, out), "", "overlap");
  refused(mean_stddev(rows(x, 4, 8), out, out + 3), "", "overlap");
}

TEST_P(BadInput, OutputItemsThatOverlapEachOther) {
  refused(abs(rows(x, 3, 8), rows(out, 3, 8, 7)), "out", "overlap");
  refused(fill(1, rows(out, 2, 8, 0)), "out", "overlap");
  refused(fill(1, planes(image(out, 64, 16, 2), 2, 64)), "out", "overlap");
}

TEST_P(BadInput, ViewsThatAnOperationDoesNotTake) {
  const auto pairs = image(bytes, 16, 8, 8, 2);
  const auto wide = image(index, 64, 16, 8), wide_pairs = image(index, 64, 8, 8, 2);
  refused(dot(wide.masked(mask()), wide, out), "mask", "masked int32");
  refused(max_error(wide_pairs, wide_pairs, out), "a", "2 channels");
  refused(histogram(picture().masked(mask()), 0, 1, 4, index), "mask", "masked float");
  refused(histogram(pairs, 0, 256, 4, index), "input", "2 channels");
  refused(abs(picture().masked(mask()), image(out, 64, 16, 8)), "", "mask");
  for (int channels : {0, 5}) refused(sum(image(x, 64, 2, 8, channels), out), "input", "channel");
  refused(zero_crossings(picture(), out), "input", "image");
  refused(parabolic_peak(picture(), out, out + 1), "input", "takes signals");
  refused(max_index(signal(x, 8), out, reinterpret_cast<Point*>(index)), "index", "image");
  refused(max_index(signal(x, 8), out, index, index + 1), "x", "image");
}

TEST_P(BadInput, QuantilesAndFloatBins) {
  for (double q : {-0.001, 1.001, double{NAN}, double{INFINITY}})
    refused(quantile(signal(x, 8), q, out), "q", "outside 0 to 1");
  refused(quantile(labels(picture(), mask(), 2), 2, out), "q", "outside 0 to 1");
  refused(median(rows(out, 2, 8), out + 7), "", "overlap");
  refused(histogram(signal(x, 8), 0.5F, 0.25F, 4, index), "lower", "reversed");
  refused(histogram(signal(x, 8), 0.5F, 0.5F, 4, index), "lower", "reversed");
  refused(histogram(signal(x, 8), 0, NAN, 4, index), "lower", "not numbers");
  refused(count(signal(bytes, (std::size_t{1} << 31) + 1), index), "count", "32");
}

TEST_P(BadInput, FiniteWhereNothingCanBeLeftOut) {
  const auto finite = signal(x, 8).finite();
  refused(zero_crossings(finite, out), "input", "not finite");
  refused(abs(finite, signal(out, 8)), "", "not finite");
  refused(add(signal(x, 8), 1, signal(out, 8).finite()), "", "not finite");
  refused(copy(finite, signal(out, 8)), "", "not finite");
}

TEST_P(BadInput, Labels) {
  const std::string unfit = "the label image must be one image of one channel";
  refused(sum(labels(picture(), image(bytes, 16, 15, 8), 2), out), "labels", unfit);
  refused(sum(labels(picture(), image(bytes, 16, 16, 7), 2), out), "labels", unfit);
  refused(sum(labels(picture(), image(bytes, 32, 16, 8, 2), 2), out), "labels", unfit);
  refused(sum(labels(picture(), planes(mask(), 2, 128), 2), out), "labels", unfit);
  refused(sum(labels(picture(), mask().masked(mask()), 2), out), "labels", unfit);
  refused(sum(labels(picture().masked(mask()), mask(), 2), out), "labels", unfit);
  refused(sum(labels(planes(picture(), 2, 512), mask(), 2), out), "input", "count of items");
  refused(sum(labels(picture(), mask(), 2).clipped(), out), "input", "only regions");

  const auto parts = labels(picture(), mask(), 2);
  refused(norm_l2(parts, out), "input", "does not take labels");
  refused(dot(parts, parts, out), "a", "does not take labels");
  refused(histogram(parts, 0, 1, 4, index), "input", "does not take labels");
  refused(fill(0, labels(image(out, 64, 16, 8), mask(), 2)), "out", "does not take labels");
  auto* const pairs = reinterpret_cast<std::complex<float>*>(out);
  refused(sum(labels(image(pairs + 1, 128, 16, 8), mask(), 1), pairs), "input", "real numbers");
  const auto boxes = regions(picture(), reinterpret_cast<const Rect*>(bytes), 2);
  refused(bounding_box(boxes, reinterpret_cast<Rect*>(index)), "input", "only labels");
  refused(centroid(boxes, out, out + 2), "input", "only labels");
  refused<LimitExceeded>(
      count(labels(picture(), mask(), limits::max_device_shaped_items + 1), index), "input",
      "limit");
}

TEST_P(BadInput, TheMemoryOfLabels) {
  const auto parts = labels(picture(), mask(), 2);
  const auto sum_by = [&](const int* first, std::size_t pitch) {
    return sum(labels(picture(), image(first, pitch, 16, 8), 2), out);
  };
  refused(sum_by(nullptr, 64), "labels", "null");
  refused(sum_by(shifted(index, 2), 64), "labels", "align");
  refused(sum_by(index, 60), "labels", "pitch");
  refused(sum_by(index + size - 127, 64), "labels", "past");
  refused(sum(parts, out + size - 1), "sum", "past");
  refused(bounding_box(parts, reinterpret_cast<Rect*>(index + size - 7)), "box", "past");
  refused(centroid(parts, out, out + 1), "", "overlap");
  refused(count(labels(picture(), image(index, 64, 16, 8), 2), index + 127), "", "overlap");
}

TEST_P(BadInput, ValuesForEachItem) {
  const auto input = rows(x, 4, 8), output = rows(out, 4, 8);
  const float* const null = nullptr;
  refused(add(input, per_item(null), output), "b", "null");
  refused(add(input, per_item(shifted(x, 2)), output), "b", "align");
  refused(add(input, per_item(x + size - 3), output), "b", "past");
  refused(add(image(x, 48, 4, 2, 3), per_item(x + size - 2), image(out, 48, 4, 2, 3)), "b", "past");
  refused(add(input, per_item(out + 31), output), "", "overlap");
  refused(normalize(input, 0, per_item(null), output), "divisor", "null");
  refused(replace_outside(input, 0, 0, 1, per_item(null), output), "high_value", "null");
  refused(count_in_range(input, 0, per_item(null), index), "upper", "null");
  refused(count_in_range(input, NAN, per_item(x), index), "lower", "not numbers");
  refused(histogram(rows(bytes, 4, 8), per_item(index + 3), 9, 2, index), "", "overlap");
  refused(quantile(input, per_item<double>(nullptr), out), "q", "null");
}

TEST_P(BadInput, ElementwiseOnShapesOnTheDevice) {
  const auto from = signal(x, 64), to = signal(out, 64);
  auto* const report = reinterpret_cast<ShapeReport*>(bytes);
  const auto* const rects = reinterpret_cast<const Rect*>(index);
  refused(abs(windows(from, index, 8, 2), windows(to, index, 8, 2)), "out", "`reporting`");
  refused(fill(0, regions(image(out, 64, 16, 8), rects, 2)), "out", "`reporting`");
  refused(abs(segments(from, index, 2), segments(to, index + 4, 2)), "out", "shape");
  refused(abs(segments(from, index, 2), segments(signal(out, 63), index, 2)), "out", "shape");
  refused(abs(segments(from, index, 2), segments(to, index, 3)), "out", "count of items");
  refused(abs(segments(from, index, 2), rows(out, 3, 8)), "out", "count of items");
  refused(abs(segments(from, index, 2), to), "out", "count of items");
  refused(abs(windows(from, index, 8, 2), rows(out, 2, 7)), "out", "shape");
  refused(abs(segments(from, index, 2), columns(out, 2, 8)), "out", "shape");
  refused(abs(regions(picture(), rects, 2), rows(out, 2, 8)), "out", "shape");
  refused(add(segments(from, index, 2), rows(x, 2, 8), rows(out, 2, 9)), "out", "shape");
  refused(dot(segments(from, index, 2), rows(x, 2, 8), out), "b", "shape");
  refused(abs(segments(to, index, 2), segments(signal(out + 1, 64), index, 2)), "", "overlap");
  refused(abs(segments(to, index, 2), rows(out, 2, 32)), "", "overlap");
  refused(fill(0, segments(signal(index, 64), index + 8, 2)), "", "overlap");
  refused<LimitExceeded>(
      fill(0, windows(to, index, 8, limits::max_written_regions + 1).reporting(report)), "out",
      "limit of " + std::to_string(limits::max_written_regions));
}

TEST_P(BadInput, Columns) {
  refused(sum(columns(x, 4, size / 4 + 1), out), "input", "past");
  refused(sum(columns(x, 4, 8, SIZE_MAX / 2), out), "input", "overflow");
  refused(sum(columns(x, 4, std::size_t{1} << 31), out), "input", "overflow");
  refused(dot(columns(x, 4, 8), rows(x, 4, 9), out), "b", "shape");
  refused(dot(rows(x, 4, 9), columns(x, 4, 8), out), "b", "shape");
  refused(dot(columns(x, 4, 8), image(x, 4, 1, 8), out), "b", "shape");
  refused(abs(columns(x, 4, 8), columns(out, 5, 8)), "out",
          "count of items is 5, but the views before it have 4");
  refused(fill(0, columns(out, 4, 8, 3)), "out", "");
  refused(fill(0, columns(out, 4, 8, 0)), "out", "");
  refused(copy(rows(out, 8, 8), columns(out, 8, 8)), "out", "overlap");
  refused(max_index(columns(x, 4, 8), out, index, index + 4), "x", "image");
}

NPPBATCH_TEST_ON(BadInput, fused_targets());

}  // namespace
}  // namespace nppbatch::test
