#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tests/support/numbers.hpp"
#include "tests/support/random.hpp"
#include "tests/support/values.hpp"

// The host's picture of all the memory that a batch names, poison included.
namespace nppbatch::test {

struct Address {
  std::size_t block = 0, offset = 0;

  Address operator+(std::size_t bytes) const { return {block, offset + bytes}; }
};

struct Shape {
  std::size_t width = 0, height = 1, count = 1;
  bool image = false;
};

/// How the items of a view follow each other.
enum class Spacing {
  packed,
  padded,
  overlapped,
  repeated,  ///< With a stride of 0.
  single,    ///< One item, which serves all those of the other views.
  columns,   ///< Signals side by side.
};

struct Layout {
  std::size_t shift = 0;    ///< From a 16-byte edge, in units of the type's alignment.
  std::size_t padding = 0;  ///< Elements after each row of an image, or of a matrix of columns.
  Spacing spacing = Spacing::padded;
  bool own_allocation = false;  ///< One that ends where the view does.
};

struct Window {
  std::size_t x = 0, y = 0, width = 0, height = 0;
};

/// A view of Memory.
struct Grid {
  Type type = Type::none;
  Address address;
  Shape shape;
  std::size_t channels = 1, pitch = 0, stride = 0;
  std::size_t gap = 0;  ///< Bytes between one element of a column and the next.

  explicit operator bool() const { return type != Type::none; }
  std::size_t pixel_bytes() const { return channels * bytes_of(type); }
  std::size_t step() const { return pixel_bytes() + gap; }
  Window whole() const { return {0, 0, shape.width, shape.height}; }
  Address at(std::size_t item, std::size_t x, std::size_t y) const {
    return address + (item * stride + y * pitch + x * step());
  }
  Address at(std::size_t item, std::size_t x, std::size_t y, std::size_t channel) const {
    return at(item, x, y) + channel * bytes_of(type);
  }

  /// That window of one item. A grid of one item has it at every index.
  Grid part(std::size_t item, const Window& window) const;
};

std::string text_of(const Grid& grid);

class Memory {
 public:
  using Block = std::vector<std::uint8_t>;

  /// Poisoned bytes, `shift` past a 16-byte edge, between poisoned neighbours.
  Address allocate(std::size_t bytes, std::size_t shift = 0);

  /// A view whose elements, padding and neighbours all hold the ends of the type in turn.
  Grid place(Type type, const Shape& shape, const Layout& layout, std::size_t channels = 1);

  /// Gives each channel of each item its own draw of `values`.
  void write(const Grid& grid, Values values, Random& random);

  /// Gives one channel of one item these values, in row-major order.
  void write(const Grid& grid, std::size_t item, std::size_t channel,
             const std::vector<Number>& values);

  /// One channel of the first item, in row-major order.
  std::vector<Number> read(const Grid& grid, std::size_t channel = 0) const;

  std::uint8_t* at(Address address) { return blocks_[address.block].data() + address.offset; }
  const std::uint8_t* at(Address address) const {
    return blocks_[address.block].data() + address.offset;
  }

  /// The first block is shared; each of the others is an allocation of its own.
  std::vector<Block>& blocks() { return blocks_; }
  const std::vector<Block>& blocks() const { return blocks_; }

 private:
  std::vector<Block> blocks_{1};
};

}  // namespace nppbatch::test
