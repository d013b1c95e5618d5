#include <cmath>
#include <complex>
#include <cstdint>
#include <vector>

#include "tests/c/fixture.hpp"

namespace nppbatch::test {
namespace {

constexpr auto integer = nppbatch_arg_integer;
constexpr auto real = nppbatch_arg_real;
constexpr auto word = nppbatch_arg_word;
constexpr auto named = nppbatch_arg_named;
constexpr nppbatch_type u8 = NPPBATCH_TYPE_UINT8, f32 = NPPBATCH_TYPE_FLOAT;

/// For temporaries, which last until the job has been added.
nppbatch_argument of(const nppbatch_view& view) { return nppbatch_arg_view(&view); }
nppbatch_argument floats(const void* data) { return nppbatch_arg_array(data, f32); }

nppbatch_view cut(nppbatch_view view, nppbatch_layout layout, const void* shapes,
                  nppbatch_type type, std::size_t count) {
  view.layout = layout;
  view.shapes = shapes;
  view.shapes_type = type;
  view.count = count;
  return view;
}

class COperation : public TwinTest {
 protected:
  template <class AnyView>
  void compare_sums(const nppbatch_view& view, const AnyView& twin_view) {
    ASSERT_TRUE(ok(batch.add("sum", {of(view), floats(block(15))})));
    twin.add(sum(twin_view, block<float>(15)));
    compare();
  }
};
NPPBATCH_ON_BOTH_BACKENDS(COperation);

TEST_P(COperation, TakesSignals) {
  const float* x = block<float>(0, {1, NAN, 2, INFINITY});
  nppbatch_view view = nppbatch_rows(x, f32, 5, 30, 40);
  view.flags = NPPBATCH_VIEW_FINITE;
  compare_sums(view, rows(x, 5, 30, 40).finite());
  compare_sums(nppbatch_signal(x + 4, f32, 99), signal(x + 4, 99));
  for (const std::size_t length : {1, 30}) {
    for (const std::size_t stride : {1, 7}) {
      view = nppbatch_image(x + 4, f32, static_cast<std::ptrdiff_t>(4 * stride), 0, length, 0);
      view.layout = NPPBATCH_LAYOUT_COLUMNS;
      view.count = 5;
      compare_sums(view, columns(x + 4, 5, length, stride));
    }
  }
}

TEST_P(COperation, TakesImages) {
  const std::uint8_t *x = block(0), *mask = block(1, std::vector<std::uint8_t>{0, 1, 0, 0, 1});
  compare_sums(nppbatch_image(x + 9 * 64, u8, -64, 20, 10, 3),
               image(x + 9 * 64, static_cast<std::size_t>(-64), 20, 10, 3));
  nppbatch_view view = nppbatch_planes(nppbatch_image(x, u8, 64, 20, 10, 0), 3, 1000);
  view.mask = mask;
  view.mask_pitch = 32;
  const auto images = planes(image(x, 64, 20, 10), 3, 1000);
  compare_sums(view, images.masked(image(mask, 32, 20, 10)));
  view.mask_stride = 2;
  compare_sums(view, images.masked(planes(image(mask, 32, 20, 10), 3, 2)));
}

TEST_P(COperation, TakesPartsOfASignal) {
  const float* x = block<float>(0);
  const auto* starts = block<std::int64_t>(1, {0, 10, 25, 2000});
  const auto* lengths = block<std::uint32_t>(2, {3, 9, 4});
  const auto* count = block<std::int32_t>(3, {2});
  nppbatch_view view =
      cut(nppbatch_signal(x, f32, 100), NPPBATCH_LAYOUT_SEGMENTS, starts, NPPBATCH_TYPE_INT64, 3);
  view.report = block<nppbatch_shape_report>(4);
  compare_sums(view, segments(signal(x, 100), starts, 3).reporting(block<ShapeReport>(4)));

  view.layout = NPPBATCH_LAYOUT_WINDOWS;
  view.report = nullptr;
  view.length = 7;
  compare_sums(view, windows(signal(x, 100), starts, 7, 3));

  view.length = 0;
  view.lengths = lengths;
  view.lengths_type = NPPBATCH_TYPE_UINT32;
  view.device_count = count;
  view.device_count_type = NPPBATCH_TYPE_INT32;
  compare_sums(view, windows(signal(x, 100), starts, lengths, device_count(count, 3)));
}

TEST_P(COperation, TakesPartsOfAnImage) {
  const auto whole = image(block(0), 16, 4, 2);
  const nppbatch_view c_whole = nppbatch_image(block(0), u8, 16, 4, 2, 1);
  const Rect* rects = block<Rect>(1, {{0, 0, 2, 2}, {2, 1, 9, 9}});
  nppbatch_view view = nppbatch_regions(c_whole, rects, 2);
  view.flags = NPPBATCH_VIEW_CLIPPED;
  compare_sums(view, regions(whole, rects, 2).clipped());

  const auto* marks = block<std::int16_t>(2, {0, 1, 1, 2, 9, 2, 2, 0, 1, 9});
  view = cut(c_whole, NPPBATCH_LAYOUT_LABELS, marks, NPPBATCH_TYPE_INT16, 2);
  view.shapes_pitch = 10;
  const auto parts = labels(whole, image(marks, 10, 4, 2), 2);
  EXPECT_TRUE(
      ok(batch.add("bounding_box", {of(view), nppbatch_arg_array(block(3), NPPBATCH_TYPE_RECT)})));
  twin.add(bounding_box(parts, block<Rect>(3)));
  compare_sums(view, parts);
}

TEST_P(COperation, TakesScalarsAndOptions) {
  const auto x = rows(block<float>(0), 4, 50);
  const auto z = signal(block<std::complex<float>>(1), 9);
  const nppbatch_view c_x = nppbatch_rows(block(0), f32, 4, 50, 50);
  EXPECT_TRUE(ok(batch.add("subtract", {real(1.5), of(c_x), of(c_x)})));
  EXPECT_TRUE(ok(batch.add("multiply", {of(c_x), floats(block(2)), of(c_x)})));
  EXPECT_TRUE(ok(batch.add("stddev", {named("ddof", integer(1)), of(c_x), floats(block(3))})));
  EXPECT_TRUE(
      ok(batch.add("fill", {nppbatch_arg_complex(1, 2),
                            of(nppbatch_signal(block(1), NPPBATCH_TYPE_COMPLEX_FLOAT, 9))})));
  EXPECT_TRUE(ok(batch.add("convert", {of(c_x), of(nppbatch_rows(block(4), u8, 4, 50, 50)),
                                       nppbatch_argument{}, integer(-3)})));
  twin.add(subtract(1.5F, x, x));
  twin.add(multiply(x, per_item(block<float>(2)), x));
  twin.add(stddev(x, block<float>(3), 1));
  twin.add(fill(std::complex<float>(1, 2), z));
  twin.add(convert(x, rows(block(4), 4, 50), Rounding::nearest_even, Scale{-3}));
  compare();
}

TEST_P(COperation, TakesVideoToATensor) {
  const Rect* rects = block<Rect>(3, {{0, 0, 20, 10}, {6, 4, 22, 12}});
  const auto* count = block<std::int64_t>(4, {1});
  const auto luma = image(block(0), 32, 32, 16);
  nppbatch_view frame = cut(nppbatch_image(block(0), u8, 32, 32, 16, 0), NPPBATCH_LAYOUT_REGIONS,
                            rects, NPPBATCH_TYPE_NONE, 2);
  frame.arrangement = NPPBATCH_ARRANGEMENT_NV12;
  frame.color_space = NPPBATCH_COLOR_SPACE_BT709;
  frame.chroma[0] = block(1);
  frame.chroma_pitch = 48;
  nppbatch_view tensor = nppbatch_planes(nppbatch_image(block(5), f32, 32, 8, 6, 3), 2, 3 * 6 * 32);
  tensor.arrangement = NPPBATCH_ARRANGEMENT_PLANAR;
  tensor.flags = NPPBATCH_VIEW_BGR;
  EXPECT_TRUE(ok(batch.add("resize", {of(frame), of(tensor), word("cubic"),
                                      named("letterbox", integer(1)), named("fill", real(114))})));
  twin.add(resize(regions(nv12(luma, block(1), 48, ColorSpace::bt709), rects, 2),
                  bgr(planar(block<float>(5), {8, 6}, 3, 2)),
                  {Interpolation::cubic, Border::constant, {114, 114, 114}, false, true}));

  const double terms[] = {1, 2, 3};
  tensor.flags = 0;
  tensor.device_count = count;
  tensor.device_count_type = NPPBATCH_TYPE_INT64;
  EXPECT_TRUE(ok(batch.add("add", {of(tensor), nppbatch_arg_numbers(terms, 3), of(tensor)})));
  const auto counted = planar(block<float>(5), {8, 6}, 3, device_count(count, 2));
  twin.add(add(counted, {1, 2, 3}, counted));

  frame = nppbatch_image(block(0), u8, 32, 32, 16, 0);
  frame.arrangement = NPPBATCH_ARRANGEMENT_YUV420;
  frame.chroma[0] = block(1);
  frame.chroma[1] = block(2);
  frame.chroma_pitch = 16;
  EXPECT_TRUE(
      ok(batch.add("convert_color", {of(frame), of(nppbatch_image(block(6), u8, 96, 32, 16, 3))})));
  twin.add(convert_color(yuv420(luma, block(1), block(2), 16), image(block(6), 96, 32, 16, 3)));
  compare();
}

TEST_P(COperation, TakesMatricesWindowsAndTemplates) {
  const auto at = [&](int i, int side) { return image(block(i), 32, {side, side}); };
  const auto c_at = [&](int i, int side) {
    return nppbatch_image(block(i), u8, 32, side, side, 1);
  };
  const double shift[2][3] = {{1, 0, 2}, {0, 1, 1}};
  const float* on_device = block<float>(1, {2, 0, 0, 0, 2, 0});
  const nppbatch_view c_matrices = cut(nppbatch_signal(on_device, f32, 0), NPPBATCH_LAYOUT_MATRICES,
                                       nullptr, NPPBATCH_TYPE_NONE, 1);
  EXPECT_TRUE(ok(batch.add("warp_affine",
                           {of(c_at(0, 20)), nppbatch_arg_numbers(shift[0], 6), of(c_at(2, 20))})));
  EXPECT_TRUE(ok(batch.add("warp_affine", {of(c_at(0, 20)), of(c_matrices), of(c_at(3, 20))})));
  EXPECT_TRUE(ok(batch.add("box", {of(c_at(0, 20)), nppbatch_arg_size(3, 5), of(c_at(4, 8)),
                                   named("region", nppbatch_arg_rect(1, 2, 8, 8)),
                                   named("anchor", nppbatch_arg_point(0, 3))})));
  EXPECT_TRUE(ok(
      batch.add("match_peak", {of(c_at(0, 20)), of(c_at(4, 8)), nppbatch_arg_pointer(block(5))})));
  twin.add(warp_affine(at(0, 20), shift, at(2, 20)));
  twin.add(warp_affine(at(0, 20), matrices(on_device, 1), at(3, 20)));
  twin.add(box(at(0, 20), {3, 5}, at(4, 8),
               {Border::replicate, {}, Rect{1, 2, 8, 8}, false, Point{0, 3}}));
  twin.add(match_peak(at(0, 20), at(4, 8), block<Peak>(5)));
  compare();
}

TEST_P(COperation, TakesOneNumberForAllChannels) {
  const nppbatch_view bytes = nppbatch_image(block(0), u8, 24, 8, 4, 3);
  const nppbatch_view out = nppbatch_image(block(1), f32, 96, 8, 4, 3);
  const double two = 2;
  EXPECT_TRUE(ok(batch.add("normalize", {named("input", of(bytes)), named("offset", integer(1)),
                                         named("divisor", real(255)), named("out", of(out))})));
  EXPECT_TRUE(ok(batch.add("add", {of(out), nppbatch_arg_numbers(&two, 1), of(out)})));
  const auto floats = image(block<float>(1), 96, 8, 4, 3);
  twin.add(normalize(image(block(0), 24, 8, 4, 3), {1, 1, 1}, {255, 255, 255}, floats));
  twin.add(add(floats, {2, 2, 2}, floats));
  compare();
}

TEST(CViews, RowsCountTheirStrideInElements) {
  const std::size_t sizes[] = {1, 1, 2, 2, 4, 4, 8, 2, 2, 4, 8, 4, 8, 16, 8, 16};
  for (nppbatch_type type = u8; type <= NPPBATCH_TYPE_COMPLEX_DOUBLE; ++type)
    EXPECT_EQ(nppbatch_rows(nullptr, type, 2, 3, 5).stride, 5 * sizes[type - u8]) << type;
  EXPECT_EQ(nppbatch_rows(nullptr, f32, 2, 3, SIZE_MAX / 4 + 1).stride, SIZE_MAX);
  EXPECT_EQ(nppbatch_rows(nullptr, -1, 2, 3, 5).type, -1);
}

TEST(COperationMistakes, Arguments) {
  CBatch batch;
  float x[4];
  const nppbatch_view view = nppbatch_signal(x, f32, 4);
  const double many[10]{};
  EXPECT_TRUE(fails(nppbatch_batch_add(batch, nullptr, nullptr, 0), "`operation`"));
  EXPECT_TRUE(fails(batch.add("sum", {}), "`input`: it is missing"));
  EXPECT_TRUE(fails(batch.add("normalize", {of(view)}), "`offset`: it is missing"));
  EXPECT_TRUE(fails(batch.add("sum", CArguments(40, of(view))), "takes at most 3 arguments"));
  EXPECT_TRUE(fails(batch.add("sum", {of(view), named("input", of(view))}), "given twice"));
  EXPECT_TRUE(fails(batch.add("sum", {of(view), named("out", floats(x))}), "it takes input, sum"));
  EXPECT_TRUE(fails(batch.add("sum", {of(view), nppbatch_arg_array(x, u8)}), "float or double"));
  EXPECT_TRUE(fails(batch.add("sum", {floats(x), floats(x)}), "a view"));
  EXPECT_TRUE(fails(batch.add("sum", {nppbatch_arg_view(nullptr)}), "`input`: null pointer"));
  EXPECT_TRUE(fails(batch.add("sum", {word(nullptr)}), "null pointer"));
  EXPECT_TRUE(fails(batch.add("sum", {nppbatch_arg_scratch(1)}), "no operation takes kind 9"));
  EXPECT_TRUE(fails(batch.add("add", {nppbatch_arg_numbers(many, 10)}), "at most 9"));
  EXPECT_TRUE(fails(batch.add("add", {nppbatch_arg_numbers(nullptr, 3)}), "null pointer"));
  EXPECT_TRUE(fails(batch.add("add", {nppbatch_arg_host(x, sizeof x)}), "the type double"));
}

TEST(COperationMistakes, Names) {
  CBatch batch;
  EXPECT_TRUE(fails(batch.add("total", {}), "no operation `total`; there are abs"));
  EXPECT_TRUE(fails(batch.add("total", {}), "warp_perspective, zero_crossings"));
  EXPECT_TRUE(fails(batch.add("nppsSum_32f_Ctx", {}), "to nppbatch_batch_call"));
  EXPECT_TRUE(fails(batch.call("sum", {}), "to nppbatch_batch_add"));
}

TEST(COperationMistakes, OfAnOverloadHaveTheCallersNames) {
  CBatch batch;
  float x[4];
  const nppbatch_view view = nppbatch_signal(x, f32, 4);
  const nppbatch_view bytes = nppbatch_signal(x, NPPBATCH_TYPE_INT8, 4);
  const nppbatch_argument values = nppbatch_arg_array(x, u8);
  EXPECT_TRUE(fails(batch.add("add", {of(bytes), integer(1), of(bytes)}), "add does not take"));
  EXPECT_TRUE(fails(batch.add("add", {of(view), values, of(view)}), "add, argument `b`: it must"));
  EXPECT_TRUE(fails(batch.add("divide", {values, of(view), of(view)}), "divide, argument `a`: it"));
}

TEST(COperationMistakes, TypesOfArguments) {
  CBatch batch;
  float x[6];
  const nppbatch_view view = nppbatch_image(x, f32, 8, 2, 2, 1);
  const nppbatch_argument bare = nppbatch_arg_pointer(x);
  EXPECT_TRUE(fails(batch.add("sum", {of(view), bare}), "use nppbatch_arg_array(p, type)"));
  EXPECT_TRUE(fails(batch.add("add", {of(view), bare, of(view)}), "`b`: it needs a type"));
  EXPECT_TRUE(fails(batch.add("match_peak", {of(view), of(view), nppbatch_arg_array(x, u8)}),
                    "`peaks`: its entries are nppbatch_peak"));
  for (nppbatch_argument typed : {nppbatch_argument{}, real(1), of(view), word("x")}) {
    typed.type = f32;
    EXPECT_TRUE(fails(batch.add("add", {of(view), typed, of(view)}), "`b`: `type` must be 0"));
  }
}

TEST(COperationMistakes, OneNumberIsASizeButNoPlace) {
  CBatch batch;
  float x[4];
  const nppbatch_view view = nppbatch_image(x, f32, 8, 2, 2, 1);
  const auto box_with = [&](const char* option) {
    return batch.add("box", {of(view), integer(3), of(view), named(option, integer(1))});
  };
  EXPECT_TRUE(ok(box_with("fill")));
  EXPECT_TRUE(fails(box_with("region"), "`region`: it must be 4 numbers"));
  EXPECT_TRUE(fails(box_with("anchor"), "`anchor`: it must be 2 numbers"));
}

TEST(COperationMistakes, MasksLabelsAndRegions) {
  CBatch batch;
  float x[4];
  const std::uint8_t marks[4]{};
  const auto sum_of = [&](const nppbatch_view& view) {
    return batch.add("sum", {of(view), floats(x)});
  };
  nppbatch_view view = nppbatch_image(x, f32, 8, 2, 2, 1);
  EXPECT_TRUE(fails(sum_of(cut(view, NPPBATCH_LAYOUT_LABELS, marks, u8, 1)),
                    "`shapes_pitch` must not be 0"));
  EXPECT_TRUE(
      fails(sum_of(cut(view, NPPBATCH_LAYOUT_REGIONS, x, f32, 1)), "`shapes_type` must be"));
  view.mask = marks;
  EXPECT_TRUE(fails(sum_of(view), "`mask_pitch` must not be 0"));
  view.height = 1;
  EXPECT_TRUE(ok(sum_of(view)));
}

TEST(COperationMistakes, Views) {
  CBatch batch;
  float x[4];
  const auto with = [&](auto member, auto value) {
    nppbatch_view view = nppbatch_image(x, f32, 16, 4, 1, 1);
    view.*member = value;
    return batch.add("sum", {of(view), floats(x)});
  };
  using V = nppbatch_view;
  EXPECT_TRUE(fails(with(&V::layout, 0), "sum, argument `input`: `layout` is 0"));
  EXPECT_TRUE(fails(with(&V::layout, 99), "`layout` is 99"));
  EXPECT_TRUE(fails(with(&V::type, -1), "`type` is -1"));
  EXPECT_TRUE(fails(with(&V::type, NPPBATCH_TYPE_NONE), "`type` must be"));
  EXPECT_TRUE(fails(with(&V::count, 2U), "`count` must be 0"));
  EXPECT_TRUE(fails(with(&V::shapes, x), "`shapes` must be 0"));
  EXPECT_TRUE(fails(with(&V::flags, 64U), "flags"));
  EXPECT_TRUE(fails(with(&V::arrangement, 4), "`arrangement` is 4"));
  EXPECT_TRUE(fails(with(&V::arrangement, NPPBATCH_ARRANGEMENT_NV12), "uint8"));
  EXPECT_TRUE(fails(with(&V::arrangement, NPPBATCH_ARRANGEMENT_PLANAR), "not planar"));
  EXPECT_TRUE(fails(with(&V::layout, NPPBATCH_LAYOUT_LABELS), "`shapes_type` must be"));

  nppbatch_view view = nppbatch_signal(x, f32, 4);
  view.reserved[3] = 1;
  EXPECT_TRUE(fails(batch.add("sum", {of(view), floats(x)}), "`reserved` must be 0"));
}

TEST_P(COperation, ABadShapeIsReportedWithTheBatch) {
  const nppbatch_view whole = nppbatch_image(block(0), f32, 64, 8, 8, 1);
  ASSERT_TRUE(ok(batch.add("sqrt", {of(whole), of(nppbatch_image(block(1), f32, 64, 8, 9, 1))})));
  EXPECT_TRUE(fails(nppbatch_runtime_run(runtime, batch, nullptr, NPPBATCH_STRATEGY_AUTOMATIC),
                    "job 0 (sqrt), argument `out`"));
}

}  // namespace
}  // namespace nppbatch::test
