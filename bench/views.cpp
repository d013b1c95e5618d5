// Quantiles, labels, and the views that gather: `median`, `labels` and the group `views/`. NPP has
// none of these, so each stands beside its floor, and the CPU backend gives the right answer.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <nppbatch/elementwise.hpp>
#include <nppbatch/reductions.hpp>

#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

/// One job. All that it reads is in one array of floats' size, as are its results, which are
/// floats.
struct ViewCase {
  std::size_t input_words, output_words;
  std::function<void(float* input)> fill;
  std::function<Job(const float* input, float* output)> job;
  bool maps = false;
};

class OneJob final : public GpuWorkload {
 public:
  OneJob(Gpu& gpu, const ViewCase& own) : GpuWorkload(gpu), case_(own) {
    std::vector<float> data(own.input_words), answers(own.output_words);
    own.fill(data.data());
    Batch batch;
    batch.add(own.job(data.data(), answers.data()));
    Runtime(Backend::cpu).run(batch);
    upload(input_, data);
    upload(output_.expected, answers);
    if (own.maps) count_outputs_as_traffic();
  }

 private:
  void record(Batch& batch) const override { batch.add(case_.job(input_, output_.actual)); }
  NppCalls npp_calls() const override { return {}; }

  ViewCase case_;
  float* const input_ = input<float>(case_.input_words);
  const Output<float> output_ = output<float>("result", case_.output_words, 1e-5, 1e-6);
};

/// A bell round 0, where the keys of floats lie furthest apart.
void fill_noise(float* data, std::size_t count) {
  std::mt19937 random(1);
  std::generate_n(data, count, [&] {
    const auto bits = static_cast<std::uint32_t>(random());
    return static_cast<float>(static_cast<int>(bits >> 16U) - static_cast<int>(bits & 0xffffU)) /
           3e4F;
  });
}

using JobOf = std::function<Job(const float*, float*)>;

ViewCase on_noise(std::size_t words, std::size_t results, JobOf job, bool maps = false) {
  return {words, results, [words](float* data) { fill_noise(data, words); }, std::move(job), maps};
}

template <class T>
const T* as(const float* words) {
  return reinterpret_cast<const T*>(words);
}

template <class T = float>
ViewCase medians(std::size_t count, std::size_t length) {
  return on_noise(
      count * length * sizeof(T) / sizeof(float), count,
      [=](const float* x, float* out) { return median(rows(as<T>(x), count, length), out); });
}

template <class T = float>
ViewCase column_moments(std::size_t count, std::size_t length) {
  return on_noise(count * length * sizeof(T) / sizeof(float), 2 * count,
                  [=](const float* x, float* out) {
                    return mean_stddev(columns(as<T>(x), count, length), out, out + count);
                  });
}

constexpr int side = 2048;
constexpr std::size_t pixels = std::size_t{side} * side;

/// Each pixel belongs to the nearest of `across`^2 seeds, one at random in each cell of a grid.
void fill_cells(int* labels, int across) {
  std::mt19937 random(2);
  std::uniform_real_distribution<float> within;
  std::vector<std::pair<float, float>> seeds(static_cast<std::size_t>(across) * across);
  for (auto& seed : seeds) seed = {within(random), within(random)};
  const float scale = static_cast<float>(across) / side;
#pragma omp parallel for
  for (int pixel = 0; pixel < side * side; ++pixel) {
    const int row = pixel / side;
    const float x = static_cast<float>(pixel % side) * scale, y = static_cast<float>(row) * scale;
    float least = INFINITY;
    for (int near = 0; near < 9; ++near) {
      const int u = static_cast<int>(x) + near % 3 - 1, v = static_cast<int>(y) + near / 3 - 1;
      if (u < 0 || v < 0 || u >= across || v >= across) continue;
      const auto [right, down] = seeds[v * across + u];
      const float dx = static_cast<float>(u) + right - x, dy = static_cast<float>(v) + down - y;
      if (dx * dx + dy * dy >= least) continue;
      least = dx * dx + dy * dy;
      labels[pixel] = v * across + u + 1;
    }
  }
}

using LabelJob = Job (*)(const DeviceShapedView<const float>& view, float* first, float* second);

Job moments_of(const DeviceShapedView<const float>& view, float* first, float* second) {
  return mean_stddev(view, first, second);
}

/// An image of floats, then its `int` labels: `across`^2 cells, or as many labels at random.
ViewCase labelled(int across, LabelJob job, std::size_t results = 2, bool scattered = false) {
  const std::size_t count = static_cast<std::size_t>(across) * across;
  const auto fill = [=](float* data) {
    fill_noise(data, pixels);
    int* const marks = reinterpret_cast<int*>(data + pixels);
    std::mt19937 random(3);
    if (!scattered) return fill_cells(marks, across);
    std::generate_n(marks, pixels, [&] { return static_cast<int>(random() % count + 1); });
  };
  return {2 * pixels, results * count, fill, [=](const float* x, float* out) {
            const auto marks = image(as<int>(x + pixels), side * sizeof(int), side, side);
            return job(labels(image(x, side * sizeof(float), side, side), marks, count), out,
                       out + count);
          }};
}

constexpr std::size_t matrix_side = 4096, matrix = matrix_side * matrix_side;

/// The matrix as 16 images of 1024^2 floats, or as many of other pixels.
template <class T>
ImageView<const T> frames(const float* x, int channels) {
  const std::size_t pitch = 1024 * sizeof(T) * channels;
  return planes(image(as<T>(x), pitch, 1024, 1024, channels), 16, 1024 * pitch);
}

ViewCase depth_maps() {
  const auto fill = [](float* data) {
    fill_noise(data, matrix);
    std::replace_if(
        data, data + matrix, [](float x) { return x > 1; }, NAN);
  };
  return {matrix, 32, fill, [](const float* x, float* out) {
            return mean_stddev(frames<float>(x, 1).finite(), out, out + 16);
          }};
}

ViewCase masked_color() {
  return on_noise(matrix, 48, [](const float* x, float* out) {
    return mean(frames<std::uint8_t>(x, 3).masked(frames<std::uint8_t>(x + matrix / 4 * 3, 1)),
                out);
  });
}

/// 4,096 ragged segments that fill the matrix, with their offsets after it.
ViewCase centred_segments() {
  const auto fill = [](float* data) {
    fill_noise(data, matrix);
    int* const offsets = reinterpret_cast<int*>(data + matrix);
    std::mt19937 random(4);
    std::generate_n(offsets, matrix_side, [&] { return static_cast<int>(random() % matrix); });
    offsets[0] = 0, offsets[matrix_side] = matrix;
    std::sort(offsets, offsets + matrix_side);
  };
  return {matrix + matrix_side + 1, matrix, fill,
          [](const float* x, float* out) {
            const int* const offsets = as<int>(x + matrix);
            return subtract(segments(signal(x, matrix), offsets, matrix_side), per_item(x),
                            segments(signal(out, matrix), offsets, matrix_side));
          },
          true};
}

std::vector<std::pair<std::string, ViewCase>> other_cases() {
  constexpr std::size_t n = matrix_side;
  return {
      {"median_of_9", medians(1 << 21, 9)},
      {"median_of_1000", medians(1 << 14, 1000)},
      {"median_of_16M", medians(1, matrix)},
      {"median_of_bytes", medians<std::uint8_t>(4096, 1 << 14)},
      {"one_label", labelled(1, moments_of)},
      {"small_labels", labelled(317, moments_of)},
      {"scattered_labels", labelled(64, moments_of, 2, true)},
      {"label_extremes", labelled(64, [](const auto& view, float* low,
                                         float* high) { return min_max(view, low, high); })},
      {"label_centroids",
       labelled(64, [](const auto& view, float* x, float* y) { return centroid(view, x, y); })},
      {"label_medians",
       labelled(
           64, [](const auto& view, float* out, float*) { return median(view, out); }, 1)},
      {"column_sums",
       on_noise(matrix, n,
                [](const float* x, float* out) { return norm_l1(columns(x, n, n), out); })},
      {"column_moments", column_moments(n, n)},
      {"large_columns", column_moments(2 * n, 2 * n)},
      {"three_columns", column_moments(3, matrix / 3)},
      {"short_columns", column_moments(matrix / 32, 32)},
      {"columns_of_bytes", column_moments<std::uint8_t>(2 * n, 2 * n)},
      {"finite", depth_maps()},
      {"masked_color", masked_color()},
      {"two_channels",
       on_noise(2 * matrix, 32,
                [](const float* x, float* out) { return mean(frames<float>(x, 2), out); })},
      {"centre_rows", on_noise(
                          matrix, matrix,
                          [](const float* x, float* out) {
                            return subtract(rows(x, n, n), per_item(x), rows(out, n, n));
                          },
                          true)},
      {"centre_columns", on_noise(
                             matrix, matrix,
                             [](const float* x, float* out) {
                               return subtract(columns(x, n, n), per_item(x), columns(out, n, n));
                             },
                             true)},
      {"centre_segments", centred_segments()},
  };
}

}  // namespace

void add_views(Suite& suite) {
  const Names contenders{"floor", "automatic", "oneshot"};
  suite.add("median", contenders, factory<OneJob>(suite, medians(500, 32'768)));
  suite.add("labels", contenders, factory<OneJob>(suite, labelled(64, moments_of)));
  for (const auto& [name, own] : other_cases())
    suite.add("views/" + name, {"floor", "automatic"}, factory<OneJob>(suite, own), 0.5);
}

}  // namespace nppbatch::bench
