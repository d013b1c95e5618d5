#pragma once

#include <cstdint>

#include <nppbatch/detail/device/items.hpp>

#include "kernels/image/launch.hpp"
#include "kernels/image/threads.hpp"
#include "kernels/image_geometry.hpp"

// From a launch's tables to the Work of one block, and to each thread's place in that.
namespace nppbatch::detail::kernels::image {

/// A region that reaches further past its image is bad, which bounds the work for one pixel.
inline constexpr std::int64_t max_overhang = 4096;

/// False if the rectangle is empty, or reaches too far past its image.
NPPBATCH_HOST_DEVICE bool read_rect(const std::int32_t* rect, bool clipped,
                                    const std::int32_t (&image_size)[2], Interval (&region)[2]) {
  bool good = true;
  NPPBATCH_UNROLL
  for (int axis = 0; axis < 2; ++axis) {
    Interval side{rect[axis], rect[2 + axis]};
    if (clipped && side.size > 0) side = side.within(image_size[axis]);
    good = good && side.size > 0 && side.start >= -max_overhang &&
           std::int64_t{side.start} + side.size <= image_size[axis] + max_overhang;
    region[axis] = side;
  }
  return good;
}

/// The entries of the tables for one block.
struct Block {
  const Record* record;
  const Form* form;
  const ImageProgram* program;
  std::uint32_t number, item, block_of_item, blocks_per_item, layout;

  Block() = default;

  NPPBATCH_HOST_DEVICE Block(const ImageLaunch& launch, std::uint32_t job, std::uint32_t block)
      : number(block) {
    const bool one_job = launch.spans == nullptr;
    const JobSpan span = one_job ? launch.span : launch.spans[job];
    record = one_job ? &launch.record : launch.records + job;
    form = one_job ? &launch.form : launch.forms + record->form;
    program = one_job ? &launch.program : launch.programs + span.program;
    block_of_item = block - span.first_block;
    item = block_of_item < span.blocks_per_item ? 0 : block_of_item / span.blocks_per_item;
    block_of_item -= item * span.blocks_per_item;
    blocks_per_item = span.blocks_per_item;
    layout = span.layout;
  }

  NPPBATCH_HOST_DEVICE Plane plane(std::uint32_t word) const {
    return {record->word[word] + item * form->stride[word],
            static_cast<std::int64_t>(form->pitch[word])};
  }

  /// Sets all of the work but its planes and its program.
  NPPBATCH_HOST_DEVICE void take_sizes(const ImageLaunch& launch, Work& work) const {
    take_sizes(work);
    work.lanczos = launch.lanczos;
    work.thread_rows = launch.thread_rows;
  }

  /// An item past the count has no rows.
  NPPBATCH_HOST_DEVICE void take_sizes(Work& work) const {
    const std::uint32_t word = shape_word(*form, 0);
    const std::uint64_t source = record->word[word];
    work.size[0] = static_cast<std::int32_t>(record->width);
    work.size[1] = static_cast<std::int32_t>(record->height);
    NPPBATCH_UNROLL
    for (int axis = 0; axis < 2; ++axis) {
      work.source_size[axis] =
          word == 0 ? work.size[axis] : static_cast<std::int32_t>(source >> 32 * axis);
      work.region[axis] = {0, work.source_size[axis]};
      work.picture[axis] = {0, work.size[axis]};
    }
    if (is_past_count()) work.size[1] = 0;
  }

  /// Whether items have regions, matrices, a count or a report on the device.
  NPPBATCH_HOST_DEVICE bool has_device_shapes() const {
    return form->shapes.source != ShapeSource::host;
  }

  NPPBATCH_HOST_DEVICE bool is_past_count() const {
    return has_device_shapes() && item >= count_of(*form).items;
  }

  /// Reads an item's region, if it has one. False if that is bad.
  NPPBATCH_HOST_DEVICE bool read_region(std::uint32_t index, const std::int32_t (&source_size)[2],
                                        Interval (&region)[2]) const {
    const DeviceShapes& shapes = form->shapes;
    return shapes.source != ShapeSource::regions ||
           read_rect(static_cast<const std::int32_t*>(shapes.starts) + std::uint64_t{index} * 4,
                     shapes.clipped != 0, source_size, region);
  }

  /// The same, and its matrix.
  NPPBATCH_HOST_DEVICE bool read_item(std::uint32_t index, const std::int32_t (&source_size)[2],
                                      Interval (&region)[2], Geometry& geometry) const {
    bool good = read_region(index, source_size, region);
    for (int word = 0; word < max_words; ++word) {
      if (form->word[word].role != Role::argument) continue;
      const std::uint64_t address = record->word[word] + index * form->stride[word];
      const bool doubles = form->word[word].type == Type::f64;
      const std::uint32_t entries = form->word[word].bytes / (doubles ? 8 : 4);
      double matrix[9] = {0, 0, 0, 0, 0, 0, 0, 0, 1};
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < 9; ++i) {
        if (i >= entries) continue;
        matrix[i] = doubles ? reinterpret_cast<const double*>(address)[i]
                            : reinterpret_cast<const float*>(address)[i];
      }
      good = good && is_regular(matrix) && take_inverse(matrix, geometry);
    }
    return good;
  }

  /// Completes the work of a typed operation that samples.
  NPPBATCH_HOST_DEVICE void take_item(Work& work) const {
    Geometry& geometry = work.program.geometry;
    if (geometry.mapping == Mapping::stretched) return take_resized_item(work, geometry.letterbox);
    place_picture(work,
                  !has_device_shapes() || read_item(item, work.source_size, work.region, geometry),
                  geometry.letterbox);
  }

  /// The same for a resize, which has no matrices and so needs none of the work's program.
  NPPBATCH_HOST_DEVICE void take_resized_item(Work& work, bool letterbox) const {
    place_picture(work, read_region(item, work.source_size, work.region), letterbox);
  }

  /// The same for a filter of an isolated region that is given on the host.
  NPPBATCH_HOST_DEVICE static void take_isolated_item(Work& work) {
    work.region[0] = {work.program.geometry.first_column, work.size[0]};
    work.region[1] = {work.program.geometry.first_row, work.size[1]};
  }

  /// A bad item gets none.
  NPPBATCH_HOST_DEVICE static void place_picture(Work& work, bool good, bool letterbox) {
    if (!good) {
      work.picture[0].size = 0;
      work.region[0] = work.region[1] = {0, 1};
    } else if (letterbox) {
      const std::int64_t across = std::int64_t{work.size[0]} * work.region[1].size;
      const std::int64_t down = std::int64_t{work.size[1]} * work.region[0].size;
      const int axis = across < down ? 1 : 0;  // The one that is not filled.
      const std::int64_t other = work.region[1 - axis].size;
      const std::int64_t rounded = (2 * (axis == 1 ? across : down) + other) / (2 * other);
      const auto size = static_cast<std::int32_t>(rounded < 1 ? 1 : rounded);
      work.picture[axis] = {(work.size[axis] - size) / 2, size};
    }
  }

  /// One block of a job writes its report, if it has one, with all its threads.
  template <class IsGood>
  NPPBATCH_HOST_DEVICE void write_report(IsGood is_good) const {
    if ((item | block_of_item) != 0 || form->shapes.report == nullptr) return;
    struct Bad {
      std::uint32_t count, first;
    };
    const ItemCount count = count_of(*form);
    const Bad bad = reduce_threads<Bad>(
        [&](std::uint32_t thread) {
          Bad own{0, UINT32_MAX};
          for (std::uint32_t index = thread; index < count.items; index += block_threads) {
            if (!is_good(index) && own.count++ == 0) own.first = index;
          }
          return own;
        },
        [](Bad a, Bad b) {
          return Bad{a.count + b.count, lesser(a.first, b.first)};
        });
    on_first_thread([&] {
      *static_cast<ShapeReport*>(form->shapes.report) = report_of(count, bad.count, bad.first);
    });
  }

  /// Writes the report of a typed operation that samples, and completes its work. False if the item
  /// is past the count.
  NPPBATCH_HOST_DEVICE bool begin_sampling(Work& work) const {
    write_report([&](std::uint32_t index) {
      Interval region[2];
      Geometry unused;
      return read_item(index, work.source_size, region, unused);
    });
    if (is_past_count()) return false;
    synchronize();  // Every thread has read what the first is about to change.
    on_first_thread([&] { take_item(work); });
    synchronize();
    return true;
  }
};

// What each family defines.

/// The kernel that has a number.
using EntriesOf = Entries(std::uint32_t kernel);

/// Runs one block on the calling thread. The work is filled.
using HostBlock = void(const ImageLaunch& launch, std::uint32_t kernel, const Block& block,
                       Work& work);

/// The index of a row or column of an image that stands for one outside it; -1 for the fill.
NPPBATCH_HOST_DEVICE std::int32_t folded(std::int32_t index, std::int32_t size, Edge edge) {
  if (static_cast<std::uint32_t>(index) < static_cast<std::uint32_t>(size)) return index;
  if (edge == Edge::constant) return -1;
  if (edge == Edge::replicate || size == 1) return index < 0 ? 0 : size - 1;
  if (edge == Edge::wrap) return index % size + (index % size < 0 ? size : 0);
  const std::uint32_t period = 2 * (static_cast<std::uint32_t>(size) - 1);
  const std::uint32_t turned = (index < 0 ? 0U - index : index) % period;
  return static_cast<std::int32_t>(turned < period - turned ? turned : period - turned);
}

/// A thread's place among those of its item.
struct Spot {
  std::uint32_t column, row, columns;
};

NPPBATCH_HOST_DEVICE Spot spot_of(const Work& work, std::uint32_t layout,
                                  std::uint32_t block_of_item, std::uint32_t thread) {
  if (work.program.geometry.mapping == Mapping::transposed) {
    const std::uint32_t across = layout / transposed_columns;
    return {
        block_of_item % across * transposed_columns + thread % transposed_columns,
        block_of_item / across * (block_threads / transposed_columns) + thread / transposed_columns,
        layout};
  }
  const std::uint32_t number = block_of_item * block_threads + thread;
  return {number % layout, number / layout, layout};
}

/// A thread's rows.
struct Rows {
  std::int32_t top = 0, bottom = 0;

  NPPBATCH_HOST_DEVICE Rows(std::int32_t its_top, std::int32_t its_bottom)
      : top(its_top), bottom(its_bottom) {}

  NPPBATCH_HOST_DEVICE Rows(const Work& work, Spot spot) {
    const std::int64_t first = std::int64_t{work.thread_rows} * spot.row;
    if (first >= work.size[1]) return;
    const std::int64_t end = first + work.thread_rows;
    top = static_cast<std::int32_t>(first);
    bottom = static_cast<std::int32_t>(end < work.size[1] ? end : work.size[1]);
  }
};

/// Its pixels, where it has four of each row, or fewer at the right edge.
struct FourColumns : Rows {
  std::uint32_t x, pixels;

  NPPBATCH_HOST_DEVICE FourColumns(const Work& work, Spot spot)
      : Rows(work, spot), x(4 * spot.column), pixels(work.size[0] - x < 4 ? work.size[0] - x : 4) {}
};

/// Of a format that is not interleaved, and has the output's height.
NPPBATCH_HOST_DEVICE Plane plane_of(const Work& work, const PixelFormat& format, int channel) {
  if (format.packing != Packing::stacked) return work.planes[format.view + channel];
  const Plane first = work.planes[format.view];
  return {first.row(std::int64_t{channel} * work.size[1]), first.pitch};
}

}  // namespace nppbatch::detail::kernels::image
