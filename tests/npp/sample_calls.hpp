#pragma once

#include <npp.h>

#include <cstddef>
#include <vector>

#include <nppbatch/batch.hpp>

namespace nppbatch::test {

/// The arguments of one call of a sample. They differ from call to call.
struct Tile {
  /// The inputs have this many rows of `step` bytes, and each tile lies well inside them.
  static constexpr int source_rows = 256, step = 4096;
  /// Each call has this much output of its own.
  static constexpr int out_rows = 96, out_step = 1024;
  static constexpr std::size_t out_bytes = std::size_t{out_rows} * out_step;
  static constexpr int calls = 24;

  int i;
  const Npp8u* bytes;    ///< Random.
  const Npp32f* floats;  ///< Random, from 0 to 16.
  Npp8u* out;
  Npp8u* scratch;  ///< Ample for a plain call.
  NppStreamContext context;

  NppiSize size{32 + i % 5 * 4 + i % 2, 24 + i};
  NppiRect rect{0, 0, size.width, size.height};
  std::size_t length = static_cast<std::size_t>(500 + 37 * i);
  int odd = 3 + i % 3 * 2;
  NppiSize window{odd, odd};
  NppiPoint anchor{odd / 2, odd / 2};
  NppiMaskSize mask = i % 2 == 0 ? NPP_MASK_SIZE_3_X_3 : NPP_MASK_SIZE_5_X_5;
  int interpolation = i % 3 == 0   ? NPPI_INTER_NN
                      : i % 3 == 1 ? NPPI_INTER_LINEAR
                                   : NPPI_INTER_CUBIC;
  float real = 1 + static_cast<float>(i) / 8;
  Npp8u byte = static_cast<Npp8u>(20 + 9 * i);

  Npp8u color[3]{byte, 7, static_cast<Npp8u>(i)};
  int order[3]{i % 3, (i + 1) % 3, (i + 2) % 3};
  Npp32f weights[3]{0.1F * real, 0.3F, 0.2F};
  Npp32f twist[3][4]{{real / 4, 0.1F, 0, 3}, {0, 0.9F, real / 16, 0}, {0.2F, 0, 0.7F, real}};
  double affine[2][3]{{1, 0.01 * i, 0.5}, {-0.02 * i, 1, 1.5}};
  double perspective[3][3]{{1, 0.01 * i, 0.5}, {0.02, 1, 1.5}, {0.0001 * i, 0, 1}};
  Npp8u* planes[3]{out, out + 128, out + 256};
  Npp32s* histograms[3]{as<Npp32s>(0), as<Npp32s>(256), as<Npp32s>(512)};
  /// The bins divide each range, or a plain call would write past them.
  int levels[3]{4 + i, 9, 17}, lower[3]{0, i, 0}, upper[3]{24 + 8 * i, 200 + i, 96 + i % 8 * 16};

  /// The output, from its `element`th value of that type.
  template <class T>
  T* as(int element = 0) const {
    return reinterpret_cast<T*>(out) + element;
  }
};

/// One unfused function, spelled once for a batch and once for NPP itself.
struct SampleCall {
  const char* name;
  Call (*record)(Batch& batch, Tile& t);
  NppStatus (*call)(Tile& t);
};

/// Functions from each of NPP's libraries that has any.
std::vector<SampleCall> sample_calls();

}  // namespace nppbatch::test
