#pragma once

#include <cstdint>
#include <cstring>

#include <nppbatch/detail/device/launch.hpp>
#include <nppbatch/shapes.hpp>

// From a launch's tables to one item, on either backend.
namespace nppbatch::detail {

/// Keeps the compiler from working on a value long before it is needed, and holding what it gets.
template <class T>
NPPBATCH_HOST_DEVICE T afresh(T value) {
#ifdef __CUDA_ARCH__
  asm volatile("" : "+r"(value));
#endif
  return value;
}

/// An entry of a table in device memory. These loads can be dropped, so a kernel pays only for the
/// fields it uses; and they cannot be merged with those of the launch's own copy, which would turn
/// a read of a kernel argument into a trip to memory.
template <class T>
NPPBATCH_HOST_DEVICE T read_entry(const T* entry) {
#ifdef __CUDA_ARCH__
  std::uint64_t words[sizeof(T) / 8];
  NPPBATCH_UNROLL
  for (unsigned i = 0; i < sizeof(T) / 8; ++i) {
    asm("ld.global.nc.b64 %0, [%1];"
        : "=l"(words[i])
        : "l"(reinterpret_cast<const std::uint64_t*>(entry) + i));
  }
  T copy;
  memcpy(&copy, words, sizeof copy);
  return copy;
#else
  return *entry;
#endif
}

/// An entry of an array of 32- or 64-bit integers, as it was loaded. Nothing waits for the load
/// until its value is asked for.
class Position {
 public:
  Position() = default;

  NPPBATCH_HOST_DEVICE Position(const void* array, Type type, std::uint64_t index) {
    const bool wide = type == Type::s64;
    const char* entry = static_cast<const char*>(array) + (index << (wide ? 3U : 2U));
    memcpy(&low_, __builtin_assume_aligned(entry, 4), 4);
    if (wide) memcpy(&high_, __builtin_assume_aligned(entry + 4, 4), 4);
  }

  NPPBATCH_HOST_DEVICE std::uint64_t value(Type type) const {
    return std::uint64_t{type == Type::s32 && low_ > INT32_MAX ? UINT32_MAX : high_} << 32U | low_;
  }

 private:
  std::uint32_t low_ = 0, high_ = 0;
};

NPPBATCH_HOST_DEVICE std::int64_t read_position(const void* array, Type type, std::uint64_t index) {
  return static_cast<std::int64_t>(Position(array, type, index).value(type));
}

/// Where a device-shaped item lies in its signal or image. A bad one is empty.
struct Shape {
  std::uint64_t x, width;
  std::uint32_t y, height;
  bool bad;
};

struct Stretch {
  std::uint32_t start, length;
};

/// The part from 0 up to `end` of one side of a rectangle, whose start is an `int`.
NPPBATCH_HOST_DEVICE Stretch clip(std::uint32_t start, std::uint32_t length, std::uint64_t end) {
  const auto within = [&](std::int64_t place) {
    return static_cast<std::uint32_t>(place < 0 ? 0 : place > std::int64_t(end) ? end : place);
  };
  const std::int64_t first = static_cast<std::int32_t>(start);
  return {within(first), within(first + length) - within(first)};
}

/// What a segment or a window is read from.
class SignalBounds {
 public:
  NPPBATCH_HOST_DEVICE SignalBounds(const DeviceShapes& shapes, std::uint32_t item)
      : start_(shapes.starts, shapes.starts_type, item) {
    if (shapes.source == ShapeSource::segments) {
      other_ = {shapes.starts, shapes.starts_type, item + 1ULL};
    } else if (shapes.lengths != nullptr) {
      other_ = {shapes.lengths, shapes.lengths_type, item};
    }
  }

  /// As unsigned numbers, negative ones are out of range too.
  NPPBATCH_HOST_DEVICE Shape shape(const DeviceShapes& shapes, const Record& whole) const {
    const std::uint64_t x = start_.value(shapes.starts_type);
    const std::uint64_t width = shapes.source == ShapeSource::segments
                                    ? other_.value(shapes.starts_type) - x
                                : shapes.lengths != nullptr ? other_.value(shapes.lengths_type)
                                                            : shapes.length;
    const bool inside = x <= whole.width && width <= whole.width - x;
    return {inside ? x : 0, inside ? width : 0, 0, 1, !inside};
  }

 private:
  Position start_, other_;  ///< That is the end of a segment, or the length of a window.
};

NPPBATCH_HOST_DEVICE Shape shape_of(const DeviceShapes& shapes, const Record& whole,
                                    std::uint32_t item) {
  if (shapes.source != ShapeSource::regions) return SignalBounds(shapes, item).shape(shapes, whole);
  const auto* rect = static_cast<const std::uint32_t*>(shapes.starts) + std::uint64_t{item} * 4;
  Shape shape{rect[0], rect[2], rect[1], rect[3], false};
  if (shapes.clipped != 0 && (rect[2] | rect[3]) <= INT32_MAX) {
    const Stretch across = clip(rect[0], rect[2], whole.width);
    const Stretch down = clip(rect[1], rect[3], whole.height);
    if (across.length == 0 || down.length == 0) return {0, 0, 0, 1, false};
    shape = {across.start, across.length, down.start, down.length, false};
  }
  const bool inside = shape.x <= whole.width && shape.width <= whole.width - shape.x &&
                      shape.y <= whole.height && shape.height <= whole.height - shape.y;
  return inside ? shape : Shape{0, 0, 0, 1, true};
}

/// How many items of a device-shaped job there are, and how many more were asked for.
struct ItemCount {
  std::uint32_t items;
  std::int64_t excess;  ///< 1 for a negative count.
};

NPPBATCH_HOST_DEVICE ItemCount count_of(const Form& form) {
  const auto capacity = static_cast<std::int64_t>(form.count);
  const std::int64_t asked = form.shapes.count == nullptr
                                 ? capacity
                                 : read_position(form.shapes.count, form.shapes.count_type, 0);
  if (asked < 0) return {0, 1};
  if (asked > capacity) return {static_cast<std::uint32_t>(capacity), asked - capacity};
  return {static_cast<std::uint32_t>(asked), 0};
}

/// `first_bad` matters only if there are `bad_shapes`.
NPPBATCH_HOST_DEVICE ShapeReport report_of(ItemCount count, std::int64_t bad_shapes,
                                           std::uint32_t first_bad) {
  if (bad_shapes != 0) return {bad_shapes + count.excess, first_bad};
  return {count.excess, count.excess != 0 ? std::int64_t{count.items} : -1};
}

/// Names an item: its record in the launch, and its index among that record's items.
struct ItemId {
  std::uint32_t record, index;
};

/// Item `unit` of a span. Where `device_shapes` is false, the launch is known to have none.
template <bool device_shapes = true>
NPPBATCH_HOST_DEVICE ItemId id_of(const Launch& launch, const Span& span, std::uint32_t unit) {
  if (device_shapes && launch.items != nullptr) return {0, launch.items[span.first_item + unit]};
  return span.listed != 0 ? ItemId{span.record + unit, 0} : ItemId{span.record, unit};
}

/// Moves a job's words from its first item to another.
NPPBATCH_HOST_DEVICE void move_to(Item& item, std::uint32_t index) {
  NPPBATCH_UNROLL
  for (int i = 0; i < max_words; ++i) item.record.word[i] += index * item.form.stride[i];
}

/// Only an element-wise job can have `uncut` views.
template <bool device_shapes = true, bool uncut = false>
NPPBATCH_HOST_DEVICE Item item_of(const Launch& launch, ItemId id) {
  Item item;
  item.record = launch.records != nullptr ? read_entry(launch.records + id.record) : launch.record;
  item.form = launch.forms != nullptr ? read_entry(launch.forms + item.record.form) : launch.form;
  move_to(item, id.index);
  if (device_shapes && launch.form.shapes.source != ShapeSource::host) {
    const Form& form = launch.form;
    const Shape shape = shape_of(form.shapes, launch.record, id.index);
    item.record.width = shape.width;
    item.record.height = shape.height;
    NPPBATCH_UNROLL
    for (int i = 0; i < max_views; ++i) {
      if (is_view(form.word[i].role) && !(uncut && shape_bits(form, i) == not_cut)) {
        item.record.word[i] += shape.y * form.pitch[i] + shape.x * form.word[i].bytes;
      }
    }
  }
  return item;
}

/// A shared pass names the records of its members in these words.
enum SharedPassWord { first_member_word = 1, member_count_word = 2 };

}  // namespace nppbatch::detail
