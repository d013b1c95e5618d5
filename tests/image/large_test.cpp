// A large job has other kernels, and more rows for each thread, than those that are held to NPP
// call by call. It must give what its bands give one at a time.

#include <algorithm>
#include <cstring>

#include "tests/image/fixture.hpp"

namespace nppbatch::test {
namespace {

class LargeImage : public ImageTest {
 protected:
  /// Of every image, in bytes. It is aligned, and the widths are not.
  static constexpr int step = 5504;

  /// `record(batch, in, out, top, rows)` records a band of the output, which has `height` rows.
  /// Both buffers have twice as many.
  template <class Record>
  void expect_the_bands_bytes(int height, Record record) {
    Bytes noise(std::size_t{step} * height * 2);
    std::uint64_t state = 1;
    for (std::size_t i = 0; i < noise.size(); i += sizeof state) {
      state ^= state << 13U, state ^= state >> 7U, state ^= state << 17U;
      std::memcpy(&noise[i], &state, sizeof state);
    }
    Buffer<Byte> in = upload(noise), whole = upload(noise), in_bands = upload(noise);
    Batch batch;
    record(batch, in.data(), whole.data(), 0, height);
    run(batch);
    constexpr int band = 64;
    for (int top = 0; top < height; top += band) {
      batch.clear();
      record(batch, in.data(), in_bands.data(), top, std::min(band, height - top));
      run(batch);
    }
    const Bytes expected = in_bands.download();
    EXPECT_TRUE(whole.download() == expected);
    EXPECT_TRUE(expected != noise);
  }

  template <class T = Byte>
  static T* row(Byte* image, int y) {
    return reinterpret_cast<T*>(image + std::ptrdiff_t{y} * step);
  }
};

TEST_P(LargeImage, OfNarrowElements) {
  constexpr int width = 1003, height = 267;
  const auto check = [&](auto call) {
    expect_the_bands_bytes(height, [&](Batch& batch, Byte* in, Byte* out, int top, int rows) {
      call(batch, row(in, top), row(out, top), NppiSize{width, rows});
    });
  };
  check([](Batch& batch, Byte* in, Byte* out, NppiSize size) {
    batch.call<nppiSub_8u_C3RSfs_Ctx>(in, step, row(in, height), step, out, step, size, 1);
  });
  check([](Batch& batch, Byte* in, Byte* out, NppiSize size) {
    const Byte masks[3] = {1, 0x30, 0x8c};
    batch.call<nppiXorC_8u_C3R_Ctx>(in, step, masks, out, step, size);
  });
  check([](Batch& batch, Byte* in, Byte* out, NppiSize size) {
    batch.call<nppiMul_16s_C1RSfs_Ctx>(row<Npp16s>(in, 0), step, row<Npp16s>(in, height), step,
                                       row<Npp16s>(out, 0), step, size, 13);
  });
  check([](Batch& batch, Byte* in, Byte* out, NppiSize size) {
    batch.call<nppiConvert_8u16u_C1R_Ctx>(in, step, row<Npp16u>(out, 0), step, size);
  });
  check([](Batch& batch, Byte* in, Byte* out, NppiSize size) {
    batch.call<nppiCompareC_16s_C1R_Ctx>(row<Npp16s>(in, 0), step, -99, out, step, size,
                                         NPP_CMP_GREATER);
  });
}

TEST_P(LargeImage, AsOneSignal) {
  constexpr int samples = step / sizeof(Npp16u);
  expect_the_bands_bytes(101, [](Batch& batch, Byte* in, Byte* out, int top, int rows) {
    const int length = rows * samples - (top + rows == 101 ? 3 : 0);
    batch.call<nppsAddC_16u_Sfs_Ctx>(row<Npp16u>(in, top), 9000, row<Npp16u>(out, top), length, 0);
  });
}

TEST_P(LargeImage, OfColors) {
  constexpr int width = 1802, height = 1794;
  expect_the_bands_bytes(height, [](Batch& batch, Byte* in, Byte* out, int top, int rows) {
    const Byte* const planes[2] = {row(in, top), row(in, height + top / 2)};
    batch.call<nppiNV12ToRGB_8u_P2C3R_Ctx>(planes, step, row(out, top), step, {width, rows});
  });
  expect_the_bands_bytes(height, [](Batch& batch, Byte* in, Byte* out, int top, int rows) {
    Byte* planes[3] = {row(out, top), row(out, height + top / 2), row(out, (3 * height + top) / 2)};
    int steps[3] = {step, step, step};
    batch.call<nppiRGBToYCbCr420_8u_C3P3R_Ctx>(row(in, top), step, planes, steps, {width, rows});
  });
}

TEST_P(LargeImage, OfMovedPixels) {
  constexpr int width = 1331, height = 829;
  expect_the_bands_bytes(height, [](Batch& batch, Byte* in, Byte* out, int top, int rows) {
    batch.call<nppiMirror_8u_C3R_Ctx>(row(in, height - top - rows), step, row(out, top), step,
                                      {width, rows}, NPP_BOTH_AXIS);
  });
  expect_the_bands_bytes(height, [](Batch& batch, Byte* in, Byte* out, int top, int rows) {
    constexpr int border = 3;
    const int above = top == 0 ? border : 0, below = top + rows == height ? border : 0;
    const Byte fill[3] = {1, 2, 3};
    batch.call<nppiCopyConstBorder_8u_C3R_Ctx>(
        row(in, top + above), step, {width - 2 * border, rows - above - below}, row(out, top), step,
        {width, rows}, above, border, fill);
  });
}

// The source ends with its buffer, so a sanitizer sees a load that passes the end of a row.
TEST_P(LargeImage, OfMovedBytesAtEverySkew) {
  constexpr int width = 2045, height = 1600, pitch = 2052, left = 3, right = 4;
  for (const int skew : {0, 1, 2, 3}) {
    Bytes ramp(skew + std::size_t{pitch} * (height - 1) + width);
    for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<Byte>(i % 251);
    Bytes mirrored(std::size_t{pitch} * height), framed(mirrored.size());
    Buffer<Byte> source = upload(ramp), mirror = upload(mirrored), frame = upload(framed);
    Batch batch;
    batch.call<nppiMirror_8u_C1R_Ctx>(source.data() + skew, pitch, mirror.data(), pitch,
                                      {width, height}, NPP_VERTICAL_AXIS);
    batch.call<nppiCopyReplicateBorder_8u_C1R_Ctx>(source.data() + skew, pitch, {width, height},
                                                   frame.data(), pitch,
                                                   {left + width + right, height}, 0, left);
    run(batch);

    for (std::size_t start = 0; start < framed.size(); start += pitch) {
      const Byte* from = &ramp[skew + start];
      std::reverse_copy(from, from + width, &mirrored[start]);
      std::fill_n(&framed[start], left, from[0]);
      std::fill_n(std::copy_n(from, width, &framed[start + left]), right, from[width - 1]);
    }
    EXPECT_TRUE(mirror.download() == mirrored) << skew;
    EXPECT_TRUE(frame.download() == framed) << skew;
  }
}

TEST_P(LargeImage, OfSampledPixels) {
  constexpr int width = 1001, height = 1603;  // Enough for the most rows that a thread gets.
  constexpr NppiSize source{width, height};
  constexpr NppiRect all{0, 0, width, height};
  for (const int mode : {NPPI_INTER_NN, NPPI_INTER_LINEAR, NPPI_INTER_CUBIC}) {
    expect_the_bands_bytes(height, [&](Batch& batch, Byte* in, Byte* out, int top, int rows) {
      const double turn[2][3] = {{1.1, 0.1, -40}, {-0.1, 1.1, 10}};
      batch.call<nppiWarpAffine_8u_C3R_Ctx>(in, source, step, all, out, step, {0, top, width, rows},
                                            turn, mode);
    });
    expect_the_bands_bytes(height, [&](Batch& batch, Byte* in, Byte* out, int top, int rows) {
      batch.call<nppiResizeSqrPixel_8u_C3R_Ctx>(in, {1800, 2 * height}, step,
                                                {0, 0, 1800, 2 * height}, out, step,
                                                {0, top, width, rows}, 0.7, 0.6, 0, 0, mode);
    });
  }
}

NPPBATCH_TEST_ON(LargeImage, fused_targets());

}  // namespace
}  // namespace nppbatch::test
