#pragma once

#include <nppdefs.h>

#include <cstdint>
#include <vector>

#include <nppbatch/batch.hpp>

// The statements that a random chain is made of.
namespace nppbatch::test::chains {

/// What a step reads or writes.
struct Format {
  enum class Element { byte, int16, real } element;
  int channels = 1;
  enum class Layout {
    packed,
    planar,  ///< Each plane follows the last row of the one before.
    nv12,    ///< So does the chroma.
    signal,
    results,  ///< Room for the results of one reduction.
  } layout = Layout::packed;

  int element_bytes() const {
    return element == Element::byte ? 1 : element == Element::int16 ? 2 : 4;
  }

  friend bool operator==(const Format& a, const Format& b) {
    return a.element == b.element && a.channels == b.channels && a.layout == b.layout;
  }
};

inline constexpr int result_bytes = 24;

/// An image or a signal in memory. It becomes the pointer that a parameter asks for.
struct Rows {
  std::uint8_t* data;
  int step;

  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(data);
  }
};

struct Arguments {
  Rows in, other, out;  ///< `other` has the format and size of `in`.
  NppiSize in_size, size;
  int constant;  ///< From 1 to 7.
};

enum class Kind {
  map,          ///< Overwrites `out`.
  in_place,     ///< Updates `out`, which holds the chain's value.
  resample,     ///< Overwrites `out`, which has a size of its own.
  letterbox,    ///< Writes only a part of such an `out`, so the chain fills that first.
  accumulate,   ///< Updates an `out` that all iterations share.
  reduce,       ///< Writes results to `out`.
  whole_frame,  ///< A map that only comes before the loop.
};

/// It adds one job.
struct Step {
  const char* name;
  void (*record)(Batch&, const Arguments&);
  Kind kind;
  Format from, to;
};

const std::vector<Step>& steps();

/// Sets every pixel of `out`, which holds bytes in one or three channels.
void record_fill(Batch& batch, Format format, const Arguments& arguments);

}  // namespace nppbatch::test::chains
