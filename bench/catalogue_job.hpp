#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <nppbatch/batch.hpp>
#include <nppbatch/detail/job/catalogue.hpp>

#include "bench/data.hpp"

// The cases of the sweeps `catalogue/` and `families/`. Making one needs no GPU.
namespace nppbatch::bench {

using detail::Role;

/// The size of an item in `families/`, where the CPU has to compute one for each case.
inline constexpr std::size_t item_width = 320, item_height = 96;

/// Makes what is not random, such as offsets or labels, for so many items.
using Table = std::vector<std::int32_t> (*)(std::size_t count);

/// One array that a case's jobs read or write. A temporary has the role `unused`.
struct Array {
  Role role;
  Type type;
  std::size_t item_bytes;  ///< What one item moves.
  std::size_t stride;      ///< From one item to the next, with the padding of an image.
  Pattern pattern = pattern_of(type);
  Table table = nullptr;  ///< Takes the place of the pattern. The stride is then 0.

  bool is_written() const {
    return role == Role::output || role == Role::update || role == Role::result;
  }

  /// Finite as any floating-point type, so that the padding of an image compares equal. An
  /// accumulator starts from a number that is small enough not to swallow its terms.
  int poison_byte() const { return role == Role::update ? 0x3F : 0x5A; }
};

using Addresses = std::vector<std::byte*>;

/// Jobs over any number of items, which do not depend on each other.
struct CatalogueCase {
  std::string name;           ///< Such as `convert/float_to_uint8/image`.
  std::vector<Array> arrays;  ///< What is read comes first.
  /// Adds the jobs over `count` items, with one address for each array.
  std::function<void(Batch& batch, const Addresses& addresses, std::size_t count)> record;
  double absolute_error = 1e-5;
  bool labelled = false;

  /// The item that is checked against a run of that item alone. Labels count from an image's
  /// corner, so only the first of those is the same alone.
  std::size_t checked_item(std::size_t count) const { return labelled ? 0 : count - 1; }

  /// The jobs at addresses that only lie apart. The CPU backend can plan that, but not run it.
  Batch without_memory(std::size_t count) const;

  /// What one item reads and writes.
  std::size_t item_bytes() const;

  /// How many items move `bytes`, or fewer if an input, or all that is written, would pass `room`.
  std::size_t count_for(std::size_t bytes, std::size_t room) const;
};

using Cases = std::vector<CatalogueCase>;

/// A case's arrays on the host. The tables are made and all the rest is poisoned.
struct HostArrays {
  HostArrays(const CatalogueCase& entry, std::size_t count);

  std::vector<std::vector<std::int32_t>> memory;
  Addresses addresses;
};

/// How the items of a row of the catalogue lie.
struct Items {
  enum class Form : std::uint8_t { plain, masked, finite, per_item, columns, segments, labels };

  const char* name;
  std::size_t width, height;  ///< A signal has the height 1.
  std::size_t channels = 1;
  Form form = Form::plain;
};

/// Every key that the catalogue admits in this variant, with those of one input type together.
std::vector<detail::Key> keys_of(detail::Variant variant);

/// That kernel on such items, which its operation may not take.
CatalogueCase case_of(const detail::Key& key, const Items& items);

/// Each vector kernel of the reductions, histograms and element-wise operations.
Cases catalogue_cases();

/// Such as `complex_float`.
std::string name_of(Type type);

/// Of an image whose rows have so many bytes. It always leaves a gap.
inline std::size_t pitch_for(std::size_t row) { return (row / 128 + 1) * 128; }

}  // namespace nppbatch::bench
