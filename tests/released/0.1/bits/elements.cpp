#include "elements.hpp"

#include <cstring>

namespace bits {
namespace {

/// The finalizer of SplitMix64.
std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

constexpr std::uint64_t ones(int count) { return ~std::uint64_t{0} >> (64 - count); }

std::uint64_t infinity_of(const Element& element) {
  return ones(element.component_bits - 1) & ~ones(element.fraction_bits);
}

std::uint64_t integer(const Element& element, Values values, std::uint64_t random) {
  const std::uint64_t highest = ones(element.component_bits - (element.is_signed ? 1 : 0));
  const std::uint64_t choice = mix(random);
  if (values == Values::wide) return random;
  if (values == Values::offset) return highest - random % 16;
  if (values == Values::mask) return choice % 2 == 0 ? 0 : random;
  const std::uint64_t specials[] = {0, highest, highest + 1};
  if (values == Values::special && choice % 16 < 3) return specials[choice % 16];
  return random % 201 - (element.is_signed ? 100 : 0);
}

std::uint64_t floating(const Element& element, Values values, std::uint64_t random) {
  const int fraction_bits = element.fraction_bits;
  const std::uint64_t sign = std::uint64_t{1} << (element.component_bits - 1);
  const std::uint64_t infinity = infinity_of(element), bias = (infinity >> fraction_bits) / 2;
  const std::uint64_t choice = mix(random);
  if (values == Values::offset) {
    return ((bias + 13) << fraction_bits) | (random & ones(fraction_bits / 2));
  }
  // Every zero is negative, as fmin and fmax may return either of two unlike zeros.
  const std::uint64_t specials[] = {sign, 1, infinity - 1, infinity, sign | infinity, ~sign};
  if (values == Values::special && choice % 64 < 6) return specials[choice % 64];
  const std::uint64_t exponent =
      values == Values::wide ? 1 + choice % (2 * bias) : bias - 4 + (choice >> 8) % 11;
  return (exponent << fraction_bits) | (random & (sign | ones(fraction_bits)));
}

template <class Word>
std::uint64_t hash_words(std::uint64_t hash, const std::uint8_t* data, std::size_t bytes,
                         std::uint64_t infinity, bool coarse) {
  constexpr std::uint64_t magnitude = ones(8 * sizeof(Word) - 1);
  for (std::size_t at = 0; at < bytes; at += sizeof(Word)) {
    Word stored;
    std::memcpy(&stored, data + at, sizeof stored);
    std::uint64_t word = (stored & magnitude) > infinity ? magnitude : stored;
    if (coarse) word = (word + (1 << 28)) >> 29;
    hash = (hash ^ word) * golden_gamma;
    hash ^= hash >> 32;
  }
  return mix(hash + bytes);
}

}  // namespace

std::vector<std::uint8_t> generate(const Element& element, Values values, std::uint64_t seed,
                                   std::size_t bytes) {
  std::vector<std::uint8_t> data(bytes);
  std::uint64_t state = mix(seed);
  for (std::size_t at = 0; at < bytes;) {
    const std::uint64_t random = mix(state += golden_gamma);
    const std::uint64_t word = element.fraction_bits == 0 ? integer(element, values, random)
                                                          : floating(element, values, random);
    for (int bit = 0; bit < element.component_bits; bit += 8) {
      data[at++] = static_cast<std::uint8_t>(word >> bit);
    }
  }
  return data;
}

std::uint64_t hash_elements(std::uint64_t hash, const Element& element, const std::uint8_t* data,
                            std::size_t bytes, bool coarse) {
  const bool floats = element.fraction_bits != 0;
  const std::uint64_t infinity = floats ? infinity_of(element) : ones(64);
  switch (element.component_bits) {
    case 8:
      return hash_words<std::uint8_t>(hash, data, bytes, infinity, false);
    case 16:
      return hash_words<std::uint16_t>(hash, data, bytes, infinity, false);
    case 32:
      return hash_words<std::uint32_t>(hash, data, bytes, infinity, false);
    default:
      return hash_words<std::uint64_t>(hash, data, bytes, infinity, coarse && floats);
  }
}

}  // namespace bits
