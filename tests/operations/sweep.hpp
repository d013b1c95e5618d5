#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <nppbatch/detail/device/tuning.hpp>
#include <nppbatch/detail/job/operand.hpp>
#include "runtime/jobs/make_job.hpp"

#include "tests/operations/keys.hpp"
#include "tests/operations/shape_arrays.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/targets.hpp"

// What the sweeps of reductions and of element-wise operations share.
namespace nppbatch::test {

/// An item of this size has two tiles.
inline constexpr std::size_t split_bytes = detail::tuning::whole_bytes + 7'857;

/// Collects the mismatches of one test, few enough to read, and fails it once.
class Report {
 public:
  /// `describe` is called only for a mismatch that will be printed.
  void add(const Key& key, const std::function<std::string()>& describe);
  void fail_test_if_any() const;

 private:
  std::map<std::string, std::size_t> counts_;
  std::vector<std::string> lines_;
};

/// Where one test runs its trials.
struct Rig {
  Runtime runtime;
  Target target;
  Report report;

  /// By size. Allocating for every trial would take longer than the kernels do.
  std::map<std::size_t, Buffer<std::uint8_t>> shared_blocks;
};

/// Some jobs over poisoned memory. All that they should not write must stay as it was.
class Trial {
 public:
  Trial(Rig& rig, const Key& key);

  const Key& key() const { return key_; }
  Memory& memory() { return before_; }
  Random& random() { return random_; }

  /// Any alignment and pitch.
  Layout any_layout(Spacing spacing = Spacing::padded);

  Type any_position_type() { return random_.pick({Type::s32, Type::u32, Type::s64}); }
  Type any_signed_type() { return random_.pick({Type::s32, Type::s64}); }

  /// A signal of those values.
  Grid array(Type type, const Positions& values);
  void rewrite(const Grid& grid, const Positions& values);

  /// The arrays of a view that is `reporting`.
  ShapeArrays segments(Type type, const Positions& offsets);
  ShapeArrays windows(Type type, const Positions& starts, std::size_t length);
  ShapeArrays windows(Type type, const Positions& starts, Type length_type,
                      const Positions& lengths);
  ShapeArrays regions(const Positions& rects);

  /// Copies `memory()` to the backend. Nothing may be placed in it afterwards.
  void upload();
  std::uint8_t* pointer(Address address);
  detail::Operand operand(const Grid& grid);

 protected:
  /// The items that `shapes` cut from `whole`.
  detail::Operand operand(const Grid& whole, const ShapeArrays& shapes, Address report);

  /// `value`, or if there is such an array, the values of `own` from that item on.
  detail::jobs::Argument scalar(Type type, Number value, const Grid& own, std::size_t first_item);

  /// An array with a value for each channel of each item.
  Grid values_for_items(Type type, std::size_t items, std::size_t channels,
                        const std::function<Number()>& draw);

  void download();

  /// What the jobs left at `address`, which they were meant to write.
  Number take(Type type, Address address);

  /// Takes a ShapeReport, and reports it if it is not the `wanted`.
  void expect_report(Address address, const ShapeReport& wanted, const std::string& view);

  /// Reports any change to what was not taken.
  void expect_rest_untouched();

  Rig& rig_;
  Key key_;
  Random random_;
  Memory before_, after_;

 private:
  Buffer<std::uint8_t>& buffer(std::size_t block);

  std::vector<Buffer<std::uint8_t>> own_blocks_;
};

/// Lengths of elements of `size` bytes, round each edge between packs, lanes, warps and blocks.
std::vector<std::size_t> short_lengths(std::size_t size);

/// The same round the edges of tiles: three of at most a tile, then two of more.
std::vector<std::size_t> long_lengths(std::size_t size);

class SweepTest : public TargetTest {
 protected:
  /// Calls `body` for each key, or for a sample of them if `quick()`.
  void sweep(const std::vector<Key>& keys, const std::function<void(Rig&, const Key&)>& body);
};

}  // namespace nppbatch::test
