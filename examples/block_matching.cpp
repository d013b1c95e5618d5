// Particle image velocimetry: the flow between two pictures of tracer particles, to a tenth of a
// pixel, in one launch. Each window of the first picture is sought round its place in the second.
// With a file name, it also draws the field there, as a PPM.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <random>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;

namespace {

constexpr int side = 512, window = 32, reach = 8, spacing = 16;

struct Vector {
  double x, y;
};

/// How far the fluid at a place moves between the pictures: a vortex in a steady stream.
Vector flow_at(Vector place) {
  constexpr double core = 120, turn = 0.05;
  const double x = place.x - side / 2.0, y = place.y - side / 2.0;
  const double squared = (x * x + y * y) / (core * core) + 1e-12;
  const double angle = turn * (1 - std::exp(-squared)) / squared;
  return {0.8 - angle * y, 0.3 + angle * x};
}

/// The same particles before or after they move, with a camera's noise.
std::vector<std::uint8_t> photograph(bool moved) {
  std::mt19937 particles(1), camera(moved ? 2 : 3);
  const auto uniform = [](std::mt19937& engine) { return static_cast<double>(engine()) * 0x1p-32; };
  std::vector<double> light(side * side);
  for (int particle = 0; particle < side * side / 25; ++particle) {
    Vector at{uniform(particles) * side, uniform(particles) * side};
    const double brightness = 80 + 80 * uniform(particles);
    if (moved) at = {at.x + flow_at(at).x, at.y + flow_at(at).y};
    for (int i = 0; i < 49; ++i) {
      const int x = static_cast<int>(std::lround(at.x)) + i % 7 - 3,
                y = static_cast<int>(std::lround(at.y)) + i / 7 - 3;
      if (x < 0 || y < 0 || x >= side || y >= side) continue;
      light[y * side + x] +=
          brightness * std::exp(-((x - at.x) * (x - at.x) + (y - at.y) * (y - at.y)) / 1.6);
    }
  }
  std::vector<std::uint8_t> pixels(light.size());
  std::transform(light.begin(), light.end(), pixels.begin(), [&](double value) {
    return static_cast<std::uint8_t>(std::min(value + 10 + 6 * uniform(camera), 255.0));
  });
  return pixels;
}

Vector middle_of(const npb::Rect& rect) {
  return {rect.x + (rect.width - 1) / 2.0, rect.y + (rect.height - 1) / 2.0};
}

/// A dot for each window, with a line of three times its displacement, over the dimmed picture.
bool draw(const char* path, const std::vector<std::uint8_t>& picture,
          const std::vector<npb::Rect>& windows, const std::vector<Vector>& field) {
  std::vector<std::uint8_t> rgb;
  for (const std::uint8_t gray : picture) rgb.insert(rgb.end(), 3, gray / 2);
  for (std::size_t i = 0; i < windows.size(); ++i) {
    const Vector from = middle_of(windows[i]);
    const auto mark = [&](double x, double y) {
      constexpr std::uint8_t yellow[] = {255, 210, 60};
      std::copy_n(yellow, 3,
                  &rgb.at(3 * (std::lround(from.y + y) * side + std::lround(from.x + x))));
    };
    for (int step = 0; step <= 30; ++step) mark(field[i].x * step / 10, field[i].y * step / 10);
    for (const Vector corner : {Vector{-1, -1}, {0, -1}, {-1, 0}}) mark(corner.x, corner.y);
  }
  std::ofstream out(path, std::ios::binary);
  out << "P6 " << side << ' ' << side << " 255\n";
  std::copy(rgb.begin(), rgb.end(), std::ostreambuf_iterator<char>(out));
  return out.flush().good();
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<npb::Rect> windows, areas;
  for (int y = reach; y + window + reach <= side; y += spacing) {
    for (int x = reach; x + window + reach <= side; x += spacing) {
      windows.push_back({x, y, window, window});
      areas.push_back({x - reach, y - reach, window + 2 * reach, window + 2 * reach});
    }
  }
  const std::size_t count = windows.size();

  npb::Runtime runtime;
  const auto first = runtime.upload(photograph(false)), second = runtime.upload(photograph(true));
  const auto window_rects = runtime.upload(windows), area_rects = runtime.upload(areas);
  auto peaks = runtime.allocate<npb::Peak>(count);

  npb::Matching matching;
  matching.fit = npb::PeakFit::gaussian;
  npb::Batch batch;
  batch.add(
      npb::match_peak(npb::regions(npb::image(second, side, {side, side}), area_rects, count),
                      npb::regions(npb::image(first, side, {side, side}), window_rects, count),
                      peaks.data(), matching));
  runtime.run(batch);

  std::vector<Vector> field;
  double squares = 0, least_ratio = INFINITY;
  for (const npb::Peak& peak : peaks.download()) {
    const Vector truth = flow_at(middle_of(windows[field.size()]));
    const Vector found = field.emplace_back(
        Vector{peak.x - reach + double{peak.dx}, peak.y - reach + double{peak.dy}});
    squares += std::pow(found.x - truth.x, 2) + std::pow(found.y - truth.y, 2);
    least_ratio = std::min<double>(least_ratio, peak.ratio);
  }
  const double error = std::sqrt(squares / static_cast<double>(count));
  std::cout << count << " vectors, " << error
            << " pixels RMS from the truth; each peak is at least " << least_ratio
            << " times the next\n";
  example::expect_near("the RMS error", error, 0, 0.1);
  return argc < 2 || draw(argv[1], first.download(), windows, field) ? 0 : 1;
}
