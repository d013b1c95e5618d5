#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/batch.hpp>

#include "tests/support/random.hpp"

namespace nppbatch::test {

/// A seeded loop over bytes, whose temporaries are reused, overlap each other and are partly
/// written. It can be recorded, and it can be worked out byte by byte with none of the library's
/// code.
class RandomLoop {
 public:
  /// The memory of the device, which that of the host follows in one array.
  static constexpr std::size_t device_bytes = 24 << 10, host_bytes = 4 << 10;
  using Bytes = std::vector<std::uint8_t>;

  /// A `capturable` one has no task and no host memory. One in three is steady: it has many
  /// iterations, which mostly do the same in the same temporaries, and a few jobs round them.
  RandomLoop(std::uint64_t seed, bool capturable);

  static Bytes initial_bytes();

  Batch record(std::uint8_t* device, std::uint8_t* host) const;

  /// Whether some job has an unknown footprint.
  bool has_barrier() const;

  /// Whether some job is a task, whose body takes the device's memory for the host's.
  bool has_task() const;

  /// Runs the jobs one by one.
  void run(Bytes& bytes) const;

  /// Zeroes what is declared temporary.
  void forget_temporaries(Bytes& bytes) const;
  bool declares_temporaries() const { return !declared_.empty(); }

  /// Whether its iterations write tiles of one image.
  bool writes_tiles() const { return writes_tiles_; }

 private:
  enum class Action { fill, copy, minimum, greatest, task, relocatable_task, barrier };

  struct Area {
    std::size_t offset, width, height, pitch;
    std::size_t planes = 1;  ///< Each begins two rows after the last one ends.

    std::size_t stride() const { return (height + 2) * pitch; }
    std::size_t at(std::size_t i) const {
      const std::size_t row = i / width;
      return offset + row / height * stride() + row % height * pitch + i % width;
    }
    std::size_t size() const { return width * height * planes; }
    bool meets(const Area& other) const;
  };

  /// How a loop body names memory.
  struct Name {
    enum class Kind { source, result, host, temporary } kind;
    std::size_t offset;
    std::size_t pitch;     ///< 0 to follow the width.
    std::size_t padding;   ///< Of such a pitch.
    std::size_t buffers;   ///< That the iterations take in turn.
    std::size_t distance;  ///< From one of those to the next.
    /// So many lie side by side, and the next as many begin `row_distance` further on.
    std::size_t across = SIZE_MAX, row_distance = 0;

    std::size_t offset_in(std::size_t iteration) const {
      const std::size_t buffer = iteration % buffers;
      return offset + buffer % across * distance + buffer / across * row_distance;
    }
  };

  struct Statement {
    Action action;
    Name a, b, out;
    std::size_t inset;   ///< It works on this many columns less than its iteration has.
    std::size_t rarity;  ///< It runs in one iteration of so many.
    std::size_t planes = 1;
  };

  struct Step {
    Action action;
    Area a, b, out;
    std::uint8_t value;
  };

  Name draw_temporary();
  Name draw_tiles();
  Statement draw_statement(const std::vector<Name>& temporaries, std::vector<Name>& written,
                           bool capturable);
  void add_step(const Statement& statement, std::size_t iteration, std::size_t width,
                std::size_t height);
  static void run_task(const Step& step, const std::uint8_t* a, std::uint8_t* out);

  Random random_;
  const bool steady_ = random_.one_in(3), tiled_ = random_.one_in(3);
  const Name tiles_ = draw_tiles();
  bool writes_tiles_ = false;
  std::vector<Step> steps_;
  std::vector<Area> declared_;
};

}  // namespace nppbatch::test
