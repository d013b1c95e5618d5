#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/images.hpp>

#include "tests/support/random.hpp"

namespace nppbatch::test {

/// Numbers by item, row, column and channel.
struct Picture {
  int count, width, height, channels;
  std::vector<double> values =
      std::vector<double>(static_cast<std::size_t>(count) * width * height * channels);

  double& at(int item, int x, int y, int channel) {
    return values[((static_cast<std::size_t>(item) * height + y) * width + x) * channels + channel];
  }
  double at(int item, int x, int y, int channel) const {
    return const_cast<Picture&>(*this).at(item, x, y, channel);
  }
};

/// A picture in memory, in any arrangement and type, with random bytes in it and round it.
class StoredPicture {
 public:
  StoredPicture(detail::Arrangement arrangement, detail::Type type, const Picture& shape,
                Random& random);

  /// For a copy of `bytes` at `base`.
  detail::Pixels view(const std::uint8_t* base) const;

  /// Each pixel has the chroma that it shares.
  Picture read() const;

  /// Whether the bytes that are no part of the picture are those of `before`.
  bool same_outside(const std::vector<std::uint8_t>& before) const;

  detail::Pixels format;  ///< Its addresses are offsets.
  std::vector<std::uint8_t> bytes;

 private:
  std::size_t offset_of(int item, int x, int y, int channel) const;

  template <class Visit>
  void for_each_element(Visit visit) const;
};

}  // namespace nppbatch::test
