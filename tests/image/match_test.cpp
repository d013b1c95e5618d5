// Template matching on random items, against its definition in double and against NPP.

#include <algorithm>
#include <cmath>
#include <string>

#include "tests/image/fixture.hpp"
#include "tests/image/match_reference.hpp"
#include "tests/image/reference_fixture.hpp"

namespace nppbatch::test {
namespace {

/// Of a normalised correlation, and otherwise relative. The manual states it.
constexpr double bound = 2e-6;

enum class Scene {
  noise,
  bright,   ///< With a contrast of a few units.
  patches,  ///< Dark, bright and flat ones side by side.
  count
};

template <class T>
Grid draw_grid(Draw& draw, int width, int height, Scene scene) {
  const double top = sizeof(T) == 1 ? 250 : 60000;
  const Point corner{draw.from_to(0, width), draw.from_to(0, height)};
  Grid grid{width, height};
  for (int i = 0; i < width * height; ++i) {
    const bool right = i % width >= corner.x, low = i / width >= corner.y;
    double value = scene == Scene::noise ? draw.real(0, top) : top + draw.real(0, 3);
    if (scene == Scene::patches && right) value -= top;
    if (scene == Scene::patches && low) value = right ? 7 : top;
    grid.values[i] = static_cast<T>(value);
  }
  return grid;
}

/// The greatest error, as `bound` counts it.
double error_of(const Grid& actual, const Grid& expected, Score score) {
  double most = 0;
  for (int i = 0; i < expected.width * expected.height; ++i) {
    const double right = expected.values[i],
                 given = actual.at(i % expected.width, i / expected.width);
    if (given == right || (std::isnan(given) && std::isnan(right))) continue;
    const double error = std::abs(given - right) / (score <= Score::cosine ? 1 : std::abs(right));
    most = std::isnan(error) ? INFINITY : std::max(most, error);
  }
  return most;
}

class MatchReference : public ImageTest {
 protected:
  template <class T>
  Buffer<T> upload_grid(const Grid& grid) {
    return upload(std::vector<T>(grid.values.begin(), grid.values.end()));
  }

  static Grid grid_of(const Buffer<float>& buffer, int width, int height) {
    const std::vector<float> values = buffer.download();
    return {width, height, {values.begin(), values.end()}};
  }

  static NppiSize draw_template(Draw& draw) {
    const int most = draw.one_in(8) ? 70 : draw.one_in(2) ? 33 : 12;
    return {draw.from_to(1, most), draw.from_to(1, most)};
  }

  static void expect_peak(const Peak& actual, const Peak& expected) {
    EXPECT_EQ(actual.x, expected.x);
    EXPECT_EQ(actual.y, expected.y);
    EXPECT_THAT(actual.score, testing::NanSensitiveFloatEq(expected.score));
    EXPECT_THAT(actual.ratio, testing::NanSensitiveFloatEq(expected.ratio));
    // The logarithms of nearly equal scores have few digits.
    EXPECT_THAT(actual.dx, testing::NanSensitiveFloatNear(expected.dx, 1e-3F));
    EXPECT_THAT(actual.dy, testing::NanSensitiveFloatNear(expected.dy, 1e-3F));
  }

  /// The items lie one below the other in two images, and are given as planes or as regions. Each
  /// peak must be that of the surface that `match_template` wrote.
  template <class T>
  void try_typed() {
    for (std::uint64_t seed = 0; seed < (quick() ? 12U : 120U) && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      Draw draw(seed + 1000 * sizeof(T));
      const Matching matching{draw.pick({Score::pearson, Score::pearson, Score::cosine,
                                         Score::product, Score::squared_distance}),
                              static_cast<Overlap>(draw.below(3)),
                              static_cast<PeakFit>(draw.below(2))};
      const NppiSize small = draw_template(draw);
      const int more = small.width * small.height < 200 && draw.one_in(2) ? 150 : 30,
                count = draw.from_to(1, 2);
      const NppiSize large{small.width + draw.from_to(0, more),
                           small.height + draw.from_to(0, more / 2)};
      const auto scene = static_cast<Scene>(draw.below(static_cast<std::size_t>(Scene::count)));
      const Grid areas = draw_grid<T>(draw, large.width, large.height * count, scene);
      const Grid templates = draw_grid<T>(draw, small.width, small.height * count, scene);

      const bool boxed_areas = draw.one_in(2), boxed_templates = draw.one_in(2),
                 shared = draw.one_in(3);
      std::vector<Rect> rects;
      for (int i = 0; i < count; ++i) {
        rects.push_back({0, i * large.height, large.width, large.height});
        if (boxed_areas)
          rects[i] = {draw.from_to(-3, 3), rects[i].y + draw.from_to(-3, 3),
                      draw.from_to(small.width, large.width),
                      draw.from_to(small.height, large.height)};
      }
      for (int i = 0; i < count; ++i) {
        Rect rect{0, shared ? 0 : i * small.height, small.width, small.height};
        const Point cut{draw.from_to(0, small.width / 3), draw.from_to(0, small.height / 3)};
        rects.push_back(boxed_templates
                            ? Rect{cut.x, rect.y + cut.y, rect.width - cut.x, rect.height - cut.y}
                            : rect);
      }
      const Buffer<Rect> boxes = upload(rects);
      Buffer<T> first = upload_grid<T>(areas), second = upload_grid<T>(templates);
      const auto view = [&](Buffer<T>& pixels, NppiSize size, bool boxed, int items,
                            const Rect* own) -> View<T> {
        if (boxed) return regions(tight(pixels, size.width, size.height * count), own, count);
        return planes(tight(pixels, size.width, size.height), items,
                      sizeof(T) * size.width * size.height);
      };
      const View<T> where = view(first, large, boxed_areas, count, boxes.data());
      const View<T> what =
          view(second, small, boxed_templates, shared ? 1 : count, boxes.data() + count);

      const int sign = static_cast<int>(matching.overlap) - 1;
      const NppiSize spent = boxed_templates && sign < 0 ? NppiSize{1, 1} : small;
      const NppiSize size{large.width + sign * (spent.width - 1),
                          large.height + sign * (spent.height - 1)};
      Buffer<float> out = upload(std::vector<float>(count * size.width * size.height, 5));
      Buffer<Peak> peaks = upload(std::vector<Peak>(count));
      Batch batch;
      batch.add(match_template(where, what,
                               planes(tight(out, size.width, size.height), count,
                                      sizeof(float) * size.width * size.height),
                               matching));
      batch.add(match_peak(where, what, peaks.data(), matching));
      run(batch);

      const Grid all = grid_of(out, size.width, size.height * count);
      for (int i = 0; i < count; ++i) {
        const Grid expected =
            surface_reference(areas.part(rects[i]), templates.part(rects[count + i]), matching);
        const Grid actual = all.part({0, i * size.height, size.width, size.height});
        EXPECT_LE(error_of(actual, expected, matching.score), bound);
        EXPECT_EQ(std::count_if(actual.values.begin(), actual.values.end(),
                                [](double value) { return std::isnan(value); }),
                  actual.values.size() - expected.values.size());
        expect_peak(peaks.download()[i], peak_reference(actual, matching));
      }
    }
  }

  /// Ragged calls in one batch. Where NPP is right, its own error is no smaller, or both are tiny.
  template <auto F, class T>
  void try_calls(Score score, Overlap overlap) {
    SCOPED_TRACE(std::string(detail::name_of<F>));
    struct Trial {
      Buffer<T> area, pattern;
      Buffer<float> out;
      Grid expected;
    };
    std::vector<Trial> trials;
    Batch batch;
    for (std::uint64_t seed = 0; seed < (quick() ? 2U : 8U); ++seed) {
      Draw draw(seed + 100 * static_cast<std::uint64_t>(score) +
                10 * static_cast<std::uint64_t>(overlap));
      const NppiSize small = draw_template(draw),
                     large{small.width + draw.from_to(0, 30), small.height + draw.from_to(0, 30)};
      const auto scene = static_cast<Scene>(seed % 2);
      const Grid area = draw_grid<T>(draw, large.width, large.height, scene),
                 pattern = draw_grid<T>(draw, small.width, small.height, scene);
      const Grid expected = surface_reference(area, pattern, {score, overlap}, /*normalized=*/true);
      Trial& trial = trials.emplace_back(
          Trial{upload_grid<T>(area), upload_grid<T>(pattern),
                upload_grid<float>(Grid{expected.width, expected.height}), expected});
      batch.call<F>(trial.area.data(), large.width * int{sizeof(T)}, large, trial.pattern.data(),
                    small.width * int{sizeof(T)}, small, trial.out.data(), 4 * expected.width);
    }
    const auto errors_under = [&](Strategy chosen) {
      runtime().run(batch, chosen);
      std::vector<double> errors;
      for (const Trial& trial : trials)
        errors.push_back(error_of(grid_of(trial.out, trial.expected.width, trial.expected.height),
                                  trial.expected, score));
      return errors;
    };
    EXPECT_EQ(runtime().plan(batch, strategy()).summary().launches, 1U);
    const std::vector<double> ours = errors_under(strategy());
    EXPECT_THAT(ours, testing::Each(testing::Le(bound)));
    // NPP itself reads outside some of its images, which a sanitizer would report.
    if (GetParam().backend == Backend::cpu || quick()) return;
    const std::vector<double> theirs = errors_under(Strategy::sequential);
    for (std::size_t i = 0; i < ours.size(); ++i) {
      EXPECT_LE(ours[i], std::max(theirs[i], 5e-7)) << "trial " << i;
      // Of noise, so NPP must mean the same.
      if (i % 2 == 0) {
        EXPECT_LE(theirs[i], 1e-4) << "trial " << i;
      }
    }
  }
};

TEST_P(MatchReference, Bytes) { try_typed<std::uint8_t>(); }
TEST_P(MatchReference, Shorts) { try_typed<std::uint16_t>(); }
TEST_P(MatchReference, Floats) { try_typed<float>(); }

#define TRY_TYPES(family, score, overlap)                                           \
  try_calls<nppi##family##_8u32f_C1R_Ctx, Npp8u>(Score::score, Overlap::overlap);   \
  try_calls<nppi##family##_16u32f_C1R_Ctx, Npp16u>(Score::score, Overlap::overlap); \
  try_calls<nppi##family##_32f_C1R_Ctx, Npp32f>(Score::score, Overlap::overlap)

#define TRY_OVERLAPS(family, form, score)       \
  TRY_TYPES(family##Valid##form, score, valid); \
  TRY_TYPES(family##Same##form, score, same);   \
  TRY_TYPES(family##Full##form, score, full)

TEST_P(MatchReference, CallsOfCrossCorr) { TRY_TYPES(CrossCorrValid, product, valid); }
TEST_P(MatchReference, CallsOfCrossCorrNorm) { TRY_OVERLAPS(CrossCorr, _Norm, cosine); }
TEST_P(MatchReference, CallsOfCrossCorrNormLevel) { TRY_OVERLAPS(CrossCorr, _NormLevel, pearson); }
TEST_P(MatchReference, CallsOfSqrDistance) { TRY_OVERLAPS(SqrDistance, _Norm, squared_distance); }

TEST_P(MatchReference, ATemplateOfBytesTooLargeForExactSumsIsStillWithinTheBound) {
  Draw draw(1);
  const Grid area = draw_grid<Byte>(draw, 262, 260, Scene::bright),
             pattern = area.part({2, 1, 258, 258});
  Buffer<Byte> first = upload_grid<Byte>(area), second = upload_grid<Byte>(pattern);
  Buffer<float> out = upload(std::vector<float>(15)), before = upload(out.download());
  for (const Score score : {Score::pearson, Score::product}) {
    // The first job differs only in its sizes, and must not lend the second its kernel.
    Batch batch;
    batch.add(match_template(image(first, 262, {6, 4}), image(second, 258, {2, 2}),
                             tight(before, 5, 3), {score}));
    batch.add(
        match_template(tight(first, 262, 260), tight(second, 258, 258), tight(out, 5, 3), {score}));
    run(batch);
    EXPECT_LE(error_of(grid_of(out, 5, 3), surface_reference(area, pattern, {score}), score),
              bound);
  }
}

NPPBATCH_TEST_ON(MatchReference, fused_targets());

}  // namespace
}  // namespace nppbatch::test
