#include "tests/image/picture.hpp"

#include <cuda_fp16.h>

#include <algorithm>
#include <cstring>

namespace nppbatch::test {
namespace {

using detail::Arrangement, detail::Type;

template <class T>
double read_as(const std::uint8_t* bytes) {
  T value;
  std::memcpy(static_cast<void*>(&value), bytes, sizeof value);
  return static_cast<float>(value);
}

}  // namespace

template <class Visit>
void StoredPicture::for_each_element(Visit visit) const {
  const detail::Operand& image = format.image;
  const std::size_t row = image.width * format.channels;
  for (std::size_t i = 0; i < image.count * image.height * row; ++i) {
    visit(i, offset_of(static_cast<int>(i / row / image.height),
                       static_cast<int>(i % row) / format.channels,
                       static_cast<int>(i / row % image.height),
                       static_cast<int>(i % format.channels)));
  }
}

StoredPicture::StoredPicture(Arrangement arrangement, Type type, const Picture& shape,
                             Random& random) {
  const std::size_t size = detail::facts_of(type).bytes;
  const bool interleaved = arrangement == Arrangement::interleaved, aligned = random.one_in(2);
  const auto padded = [&](std::size_t elements) {
    return (aligned ? (elements + 15) / 16 * 16 : elements + random.below(4)) * size;
  };
  detail::Operand& image = format.image;
  format.type = type;
  format.arrangement = arrangement;
  format.channels = shape.channels;
  image.image = true;
  image.width = shape.width;
  image.height = shape.height;
  image.count = shape.count;
  image.channels = static_cast<std::uint8_t>(interleaved ? shape.channels : 1);
  image.data.address = padded(16);
  image.data.pitch = padded(image.width * image.channels);
  std::size_t end =
      image.data.address +
      image.data.pitch * image.height * (arrangement == Arrangement::planar ? shape.channels : 1);
  if (arrangement >= Arrangement::nv12) {
    format.chroma_pitch =
        padded((image.width + 1) / 2 * (arrangement == Arrangement::nv12 ? 2 : 1));
    for (std::uint64_t& plane : format.chroma) {
      plane = end;
      end += format.chroma_pitch * ((image.height + 1) / 2);
    }
  }
  image.data.stride = end;
  if (interleaved && random.one_in(8)) {
    image.data.address += image.data.pitch * (image.height - 1);
    image.data.pitch = 0 - image.data.pitch;
  }

  bytes.resize(end * image.count + 16);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.below(256));
  for_each_element([&](std::size_t /*index*/, std::size_t offset) {
    const auto value = static_cast<float>(random.between(-20, 280));
    const __half half = __float2half(value);
    if (type == Type::f32) std::memcpy(&bytes[offset], &value, sizeof value);
    if (type == Type::f16) std::memcpy(&bytes[offset], &half, sizeof half);
  });
}

std::size_t StoredPicture::offset_of(int item, int x, int y, int channel) const {
  const detail::Operand& image = format.image;
  const std::size_t size = detail::facts_of(format.type).bytes, first = item * image.data.stride;
  if (format.arrangement >= Arrangement::nv12 && channel != 0) {
    const bool paired = format.arrangement == Arrangement::nv12;
    return first + format.chroma[paired ? 0 : channel - 1] + y / 2 * format.chroma_pitch +
           (paired ? x / 2 * 2 + channel - 1 : x / 2);
  }
  if (format.arrangement != Arrangement::interleaved)
    return first + image.data.address + (channel * image.height + y) * image.data.pitch + x * size;
  return first + image.data.address + y * image.data.pitch + (x * format.channels + channel) * size;
}

detail::Pixels StoredPicture::view(const std::uint8_t* base) const {
  detail::Pixels placed = format;
  for (std::uint64_t* address : {&placed.image.data.address, &placed.chroma[0], &placed.chroma[1]})
    *address += detail::address_of(base);
  return placed;
}

Picture StoredPicture::read() const {
  Picture picture{static_cast<int>(format.image.count), static_cast<int>(format.image.width),
                  static_cast<int>(format.image.height), format.channels};
  const Type type = format.type;
  for_each_element([&](std::size_t index, std::size_t offset) {
    picture.values[index] = type == Type::u8    ? bytes[offset]
                            : type == Type::u16 ? read_as<std::uint16_t>(&bytes[offset])
                            : type == Type::s16 ? read_as<std::int16_t>(&bytes[offset])
                            : type == Type::f16 ? read_as<__half>(&bytes[offset])
                                                : read_as<float>(&bytes[offset]);
  });
  return picture;
}

bool StoredPicture::same_outside(const std::vector<std::uint8_t>& before) const {
  std::vector<std::uint8_t> expected = before;
  for_each_element([&](std::size_t /*index*/, std::size_t offset) {
    std::copy_n(&bytes[offset], detail::facts_of(format.type).bytes, &expected[offset]);
  });
  return expected == bytes;
}

}  // namespace nppbatch::test
