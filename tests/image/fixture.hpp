#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/targets.hpp"

namespace nppbatch::test {

using Byte = std::uint8_t;
using Bytes = std::vector<Byte>;

class ImageTest : public TargetTest {
 protected:
  using TargetTest::run;

  void run(const ImageJob& job) {
    Batch batch;
    batch.add(job);
    run(batch);
  }

  /// With no gaps between its rows.
  template <class T>
  static ImageView<T> tight(Buffer<T>& buffer, int width, int height, int channels = 1) {
    return image(buffer, sizeof(T) * width * channels, {width, height}, channels);
  }
};

}  // namespace nppbatch::test
