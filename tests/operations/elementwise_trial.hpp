#pragma once

#include <array>
#include <vector>

#include <nppbatch/batch.hpp>

#include "tests/operations/elementwise_references.hpp"
#include "tests/operations/sweep.hpp"

namespace nppbatch::test {

/// Every plain key of every element-wise operation. Views with shapes on the device, columns, and
/// values for each channel reach its gathered form.
const std::vector<Key>& elementwise_keys();

/// Element-wise jobs whose outputs are compared with the references.
class ElementwiseTrial : public Trial {
 public:
  enum class InPlace { no, over_a, over_b };

  struct Mapping {
    Grid a, b, out;
    Values values = Values::plain;
    Arguments arguments;
    bool job_per_item = false;
    std::array<Grid, 4> own{};  ///< For each scalar: a value for each item, or nothing.
    /// These cut each view that has just one item. Any other holds each item from its corner.
    ShapeArrays shapes{};
    Address report{};
  };

  ElementwiseTrial(Rig& rig, const Key& key) : Trial(rig, key), choices_(every_arguments(key)) {}

  const std::vector<Arguments>& argument_choices() const { return choices_; }

  /// The forms that the key's types allow, InPlace::no among them.
  std::vector<InPlace> in_place_forms() const;

  /// Places and fills the views of a job. The result may be changed until the next call.
  Mapping& add(const Shape& shape, Values values, const Layout& a, const Layout& b,
               const Layout& out, std::size_t channels = 1, InPlace in_place = InPlace::no);
  Mapping& add(const Shape& shape, Values values, std::size_t channels = 1,
               InPlace in_place = InPlace::no);

  /// The items that `shapes` cut from views shaped like `whole`. Those of a, b and out that have
  /// their bit in `uncut` have `room` for each item instead.
  Mapping& add(const ShapeArrays& shapes, const Shape& whole, std::size_t channels = 1,
               InPlace in_place = InPlace::no, int uncut = 0, const Shape& room = {});

  /// Gives each channel of each item its own value of the scalars that have their bit in `which`.
  void give_own_values(Mapping& mapping, int which);

  /// Uploads, runs and verifies.
  void check();

  /// Appends the jobs to `batch`. Needs `upload`.
  void record(Batch& batch);
  void verify();

 private:
  Job job_of(const Mapping& mapping);
  Grid filled(Type type, const Shape& shape, const Layout& layout, std::size_t channels,
              Values values);
  void verify(const Mapping& whole, std::size_t item, const Window& window);

  std::vector<Arguments> choices_;
  std::vector<Mapping> mappings_;
};

}  // namespace nppbatch::test
