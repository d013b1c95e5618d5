#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "elements.hpp"
#include "shapes.hpp"

namespace bits {

namespace npb = nppbatch;

enum class Operand { a, b, mask, out };

template <class T>
struct Tag {
  using type = T;
};

/// Calls `body` with the Tag of each type.
template <class... T, class Body>
void each(std::tuple<T...> /*types*/, const Body& body) {
  (body(Tag<T>()), ...);
}

/// Lends a group of cases its inputs and outputs, and prints one hash of those outputs.
class Recorder {
 public:
  explicit Recorder(const npb::Runtime& runtime);

  /// Adds the jobs of one case to the batch.
  using Case = std::function<void(npb::Batch&, const Shape&)>;

  /// Runs a batch for each shape, so that each gets the kernel that it would get alone.
  void run(const std::vector<Shape>& shapes, const Case& record);

  /// Prints `name` and the hash of all outputs since the last group.
  void end_group(const std::string& name);

  /// A number that cycles from one shape to the next, to choose scalars and modes by.
  int turn(int period) const { return turn_ % period; }

  /// The first element of an input, or of a new output with that shape. An output starts with
  /// values too, and is hashed with its gaps.
  void* data(const Element& element, Operand operand, const Shape& shape);

  /// A new output of `count` elements.
  void* results(const Element& element, std::size_t count);

  template <class T>
  T* results(const Shape& shape, std::size_t each = 1) {
    return static_cast<T*>(results(element_of<T>, shape.count * shape.channels * each));
  }

  template <class T>
  npb::HostShapedView<T> host_view(Operand operand, const Shape& shape) {
    T* const first = static_cast<T*>(data(element_of<T>, operand, shape));
    if (!shape.is_image()) return npb::rows(first, shape.count, shape.width, shape.pitch());
    const std::size_t stride = shape.pitch() * shape.height * sizeof(T);
    return npb::planes(image<T>(first, operand, shape), shape.count, stride);
  }

  template <class T>
  npb::View<T> view(Operand operand, const Shape& shape) {
    if (!shape.on_device()) return host_view<T>(operand, shape);
    T* const first = static_cast<T*>(data(element_of<T>, operand, shape));
    const auto whole = npb::signal(first, shape.width);
    switch (shape.layout) {
      case Layout::segments:
        return npb::segments(whole, offsets(shape), npb::device_count(count_.data(), shape.count));
      case Layout::equal_windows:
        return npb::windows(whole, starts_.data(), 301, shape.count);
      case Layout::windows:
        return npb::windows(whole, starts_.data(), lengths_.data(), shape.count);
      default:
        return npb::regions(image<T>(first, operand, shape), rects_.data(), shape.count);
    }
  }

 private:
  struct Output {
    const Element* element;
    std::size_t offset, bytes;
  };

  template <class T>
  npb::ImageView<T> image(T* first, Operand operand, const Shape& shape) {
    const auto pixels =
        npb::image(first, shape.pitch() * sizeof(T), shape.width, shape.height, shape.channels);
    if (!shape.masked || operand != Operand::a) return pixels;
    auto* const mask = static_cast<Npp8u*>(data(element_of<Npp8u>, Operand::mask, shape));
    return pixels.masked(npb::image(mask, shape.pitch(), shape.width, shape.height));
  }

  std::uint8_t* pool(const Element& element, Operand operand, Values values, std::size_t bytes);
  const std::int64_t* offsets(const Shape& shape);
  void copy(void* to, const void* from, std::size_t bytes) const;

  npb::Runtime runtime_;
  npb::Buffer<std::uint8_t> arena_;
  npb::Buffer<int> count_, starts_, lengths_;
  npb::Buffer<npb::Rect> rects_;
  std::map<std::size_t, npb::Buffer<std::int64_t>> offsets_;
  std::map<std::tuple<std::string_view, Operand, Values, std::size_t>, npb::Buffer<std::uint8_t>>
      pools_;
  std::vector<Output> outputs_;
  std::size_t used_ = 0;
  int turn_ = 0;
};

void record_reductions(Recorder& recorder);
void record_elementwise(Recorder& recorder);
void record_calls(Recorder& recorder);

}  // namespace bits
