#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/support/random.hpp"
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

  Buffer<Byte> noise(std::size_t bytes) {
    Bytes values(bytes);
    for (Byte& value : values) value = static_cast<Byte>(random.below(256));
    return upload(values);
  }

  Random random{1};
};

}  // namespace nppbatch::test
