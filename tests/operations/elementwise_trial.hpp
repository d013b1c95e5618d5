#pragma once

#include <vector>

#include "tests/operations/elementwise_references.hpp"
#include "tests/operations/sweep.hpp"

namespace nppbatch::test {

/// Every key of every element-wise operation.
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

  /// Uploads, runs and verifies.
  void check();

 private:
  Job job_of(const Mapping& mapping);
  void verify(const Mapping& whole, std::size_t item);

  std::vector<Arguments> choices_;
  std::vector<Mapping> mappings_;
};

}  // namespace nppbatch::test
