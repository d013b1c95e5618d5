#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/image/elements.hpp"

// Narrow elements need more than a quad in each load to keep the memory busy. So in a large and
// aligned job a thread has several patches side by side, and moves a row of them at once.
namespace nppbatch::detail::kernels::image {

/// Where a thread keeps the packs of its two images, so that a loop can take quad after quad. On a
/// GPU it is shared memory, in which the words of a block's threads lie side by side.
struct PackStore {
  static constexpr int image_words = strip_rows * 4, words = 2 * image_words + 3;
  std::uint32_t* first;
  int stride;

  /// The thread's Spot waits here too. It would be spilled, and this memory leaves little cache.
  NPPBATCH_HOST_DEVICE std::uint32_t& of_spot(int member) const {
    return first[(2 * image_words + member) * stride];
  }
};

/// The packs of one image. The quads of the output take the places of the first image's.
template <int quads, int bytes>
class Packs {
 public:
  NPPBATCH_HOST_DEVICE Packs(PackStore store, int image)
      : store_{store.first + image * PackStore::image_words * store.stride, store.stride} {}

  using Pack = Words<quads * bytes>;

  NPPBATCH_HOST_DEVICE void keep(const Pack (&packs)[strip_rows]) const {
    NPPBATCH_UNROLL
    for (int i = 0; i < strip_rows * pack_words; ++i)
      word(i / pack_words, i % pack_words / bytes, i % bytes) =
          packs[i / pack_words].word[i % pack_words];
  }

  NPPBATCH_HOST_DEVICE void store_to(const Quads& first) const {
    NPPBATCH_UNROLL
    for (int row = 0; row < strip_rows; ++row) {
      Pack pack;
      NPPBATCH_UNROLL
      for (int i = 0; i < pack_words; ++i) pack.word[i] = word(row, i / bytes, i % bytes);
      store(first.address[row], pack);
    }
  }

  NPPBATCH_HOST_DEVICE void get(int quad, const PixelFormat& format, bool floats,
                                Values& values) const {
    if (floats && format.type == unsigned_type) {
      return change_floats(values, [&](float /*old*/, int i) {
        return element_of<bytes>(word(i / 4, quad, i % 4 * bytes / 4), i % (4 / bytes));
      });
    }
    change_bits(values, [&](std::uint32_t /*old*/, int i) { return word(i / 4, quad, i % bytes); });
    spread(Fetched::quads, bytes, values);
    decode(values, 16, format, floats);
  }

  NPPBATCH_HOST_DEVICE void set(int quad, const ImageProgram& program, Values& values) const {
    if (program.floats && program.out.type == unsigned_type) {
      return with_rounding(program.round, [&](auto mode) {
        const auto pair = [&](int i, std::uint32_t above) {
          constexpr Round round = decltype(mode)::value;
          return shifted_in<bytes>(to_integer<round>(as_float(values[i])),
                                   to_integer<round>(as_float(values[i + 1])), above);
        };
        NPPBATCH_UNROLL
        for (int i = 0; i < 16; i += 4 / bytes)
          word(i / 4, quad, i % 4 * bytes / 4) = pair(i, bytes == 1 ? pair(i / 4 * 4 + 2, 0) : 0);
      });
    }
    if (program.floats) encode(values, 16, program.out, program.round);
    NPPBATCH_UNROLL
    for (int row = 0; row < strip_rows; ++row) {
      const auto own =
          quad_of<std::conditional_t<bytes == 1, std::uint8_t, std::uint16_t>>(values + 4 * row);
      NPPBATCH_UNROLL
      for (int i = 0; i < bytes; ++i) word(row, quad, i) = own.word[i];
    }
  }

 private:
  static constexpr int pack_words = quads * bytes;
  static constexpr Type unsigned_type = bytes == 1 ? Type::u8 : Type::u16;

  NPPBATCH_HOST_DEVICE std::uint32_t& word(int row, int quad, int of_quad) const {
    return store_.first[(4 * row + 4 / quads * quad + of_quad) * store_.stride];
  }

  PackStore store_;
};

NPPBATCH_OUT_OF_LINE void map_elements_at_edge(const Work& work, Spot spot) {
  map_elements(work, spot);
}

template <int in_bytes, int out_bytes>
NPPBATCH_HOST_DEVICE void map_packs(const Work& work, Spot spot, PackStore store) {
  constexpr std::uint32_t quads = 4 / (in_bytes > out_bytes ? in_bytes : out_bytes);
  const ImageProgram& program = work.program;
  const Spot first{quads * spot.column, spot.row, quads * spot.columns};
  const Patch patch(work, first, is_in_quarters(work.size[1]));
  if (!patch.is_whole(work, 4 * quads)) {
    NPPBATCH_NO_UNROLL
    for (std::uint32_t i = 0; i < quads && patch.enabled != 0; ++i)
      map_elements_at_edge(work, {first.column + i, first.row, first.columns});
    return;
  }

  store.of_spot(0) = first.column, store.of_spot(1) = first.row, store.of_spot(2) = first.columns;
  const Packs<quads, in_bytes> a(store, 0), b(store, 1);
  const Packs<quads, out_bytes> out(store, 0);
  Words<quads * in_bytes> loaded[2][strip_rows] = {};
  const auto fetch = [&](const PixelFormat& format, auto& packs) {
    const Quads rows = patch.in(work, format);
    NPPBATCH_UNROLL
    for (int i = 0; i < strip_rows; ++i) packs[i] = load<Words<quads * in_bytes>>(rows.address[i]);
  };
  // In this order no store can be moved ahead of a load, which would then wait for it.
  if (program.b.exists()) fetch(program.b, loaded[1]);
  fetch(program.a, loaded[0]);
  if (program.b.exists()) b.keep(loaded[1]);
  a.keep(loaded[0]);

  NPPBATCH_NO_UNROLL
  for (std::uint32_t i = 0; i < quads; ++i) {
    forget_memory();
    Values values{};
    a.get(i, program.a, program.floats, values);
    if (program.b.exists()) {
      Values operand{};
      b.get(i, program.b, program.floats, operand);
      combine(program, operand, values);
    }
    finish(program, 4 * (store.of_spot(0) + i), values);
    out.set(i, program, values);
  }
  forget_memory();
  const Spot again{store.of_spot(0), store.of_spot(1), store.of_spot(2)};
  out.store_to(Patch(work, again, is_in_quarters(work.size[1])).in(work, program.out));
}

}  // namespace nppbatch::detail::kernels::image
