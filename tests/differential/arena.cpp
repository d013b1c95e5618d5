#include "tests/differential/arena.hpp"

#include <cstring>

#include "tests/support/random.hpp"

namespace nppbatch::test::differential {
namespace {

template <class Draw>
void fill(Contents& contents, Zone zone, Draw draw) {
  using T = decltype(draw());
  for (int at = 0; at < bytes_of(zone); at += sizeof(T)) {
    const T value = draw();
    std::memcpy(&contents[start_of(zone) + at], &value, sizeof value);
  }
}

Contents draw_contents() {
  Random random(0);
  Contents contents(zone_starts.back());
  for (const Zone zone : {Zone::integers, Zone::pinned, Zone::pageable}) {
    fill(contents, zone, [&] { return static_cast<std::uint8_t>(random.below(256)); });
  }
  // The bits of the halves from 1/8 up to 2. The jobs keep them positive, and far from overflow.
  fill(contents, Zone::halves,
       [&] { return static_cast<std::uint16_t>(0x3000 + random.below(0x1000)); });
  // Eighths, so that a conversion to integers meets ties and saturates at both ends.
  fill(contents, Zone::floats, [&] { return static_cast<float>(random.below(2400)) / 8 - 20; });
  return contents;
}

}  // namespace

const Contents& initial_contents() {
  static const Contents contents = draw_contents();
  return contents;
}

}  // namespace nppbatch::test::differential
