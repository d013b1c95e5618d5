#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include <nppbatch/batch.hpp>

#include "tests/operations/reduction_references.hpp"
#include "tests/operations/sweep.hpp"

namespace nppbatch::test {

/// Which pixels a mask selects.
enum class Mask { even_and_some_odd, half, none, last_only };

struct Inputs {
  Grid a, b;
  Grid mask;  ///< Or the label image.
  Values values = Values::plain;
  ShapeArrays shapes;
  bool finite = false;
};

/// How the items of a view become jobs. All but the first two give each item a host-shaped job.
enum class Spelling {
  one_job,
  one_job_alone,  ///< In a batch of its own.
  in_order,       ///< With evenly spaced outputs, so that equal items make a run.
  shuffled,
  alone,  ///< In a batch each.
};

/// Every key of every reduction that takes more than labels.
const std::vector<Key>& reduction_keys();

/// Those that are `wanted`.
std::vector<Key> reduction_keys(const std::function<bool(const Key&)>& wanted);

/// Those that take images.
std::vector<Key> image_keys();

/// Reductions whose outputs are compared with the references.
class ReductionTrial : public Trial {
 public:
  using Trial::Trial;

  /// What one pixel counts for where an item is shared among threads and tiles.
  std::size_t pixel_bytes() const;

  /// Signals; images of one row if the key has a mask or channels.
  Shape line(std::size_t length, std::size_t count = 1) const {
    return {length, 1, count, key_.variant != Variant::plain && takes_images(key_)};
  }

  /// Places and fills what the key needs. A gathered one draws its channels, mask and `finite`.
  Inputs inputs(const Shape& shape, Values values, const Layout& a, const Layout& b,
                const Layout& mask, Mask selection = Mask::even_and_some_odd);
  Inputs inputs(const Shape& shape, Values values, Mask selection = Mask::even_and_some_odd);

  /// Asks for finite values only, and makes some of them NaN or infinite.
  void make_holes(Inputs& inputs);

  /// Settings for `key` whose output is too wide to hide a mistake by saturating.
  Settings any_settings(const Key& key, bool image);

  /// Each returns a number that stands for the reduction.
  std::size_t add(const Key& key, const Inputs& inputs, const Settings& settings,
                  Spelling spelling = Spelling::one_job);
  std::size_t add(const Inputs& inputs, Spelling spelling = Spelling::one_job);

  /// The same reduction into other outputs, which must get the same bits.
  void add_twin(std::size_t original, Spelling spelling);

  /// Uploads, runs and verifies.
  void check();

  /// Appends the jobs to `batch`, but runs at once those that go alone. Needs `upload`.
  void record(Batch& batch);
  void verify();

 private:
  struct Reduction {
    Key key;
    Inputs inputs;
    Settings settings;
    Spelling spelling;
    std::vector<Grid> outputs;  ///< With a row of entries for each item.
    std::vector<Grid> own;      ///< For each scalar: a value for each item, or nothing.
    Address report;
    std::optional<std::size_t> original;
  };

  void write_mask(const Grid& mask, Mask selection);
  Job job_of(const Reduction& reduction, const Inputs& inputs, std::size_t first_item);
  void verify_twin(const Reduction& twin);
  void verify_values(const Reduction& reduction);
  void verify_labels(const Reduction& reduction);
  void verify_channel(const Reduction& reduction, std::size_t item, std::size_t channel,
                      const Samples& samples);

  std::vector<Reduction> reductions_;
};

class ReductionSweep : public SweepTest {
 protected:
  void for_each_key(void (*add_jobs)(ReductionTrial&),
                    const std::vector<Key>& keys = reduction_keys()) {
    sweep(keys, [&](Rig& rig, const Key& key) {
      ReductionTrial trial(rig, key);
      add_jobs(trial);
      trial.check();
    });
  }
};

}  // namespace nppbatch::test
