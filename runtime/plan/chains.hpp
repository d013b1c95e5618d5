#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "runtime/plan/analysis.hpp"
#include "runtime/plan/chain_pattern.hpp"
#include "runtime/plan/traits_cache.hpp"

namespace nppbatch::detail::plan {

/// Finds the chains and the accumulations of a checked batch. A job joins the chain before it if it
/// reads a view that the chain wrote, and each thread of their kernel would touch only its own
/// pixels of what they write. It keeps its storage from one batch to the next.
class ChainFinder {
 public:
  void find(const jobs::Recording& recording, Analysis& analysis);

 private:
  /// Memory that the chain reads or writes.
  struct Touch {
    jobs::Range bounds;
    std::uint32_t job, argument;
    std::uint32_t writer;  ///< The last, or `none` unless a later store can make its own needless.
    bool writes;
    bool in_step;  ///< Each thread touches only its own pixels.
    bool loaded;   ///< The chain reads it back, after the job that last wrote it.
  };

  /// The view that the chain's value is of.
  struct Value {
    kernels::PixelFormat format;
    std::uint32_t view_job;
    Touch* touch;  ///< Null if it has several planes.
  };

  /// What is known of the chains that begin with a form.
  struct Lead {
    bool possible;
    std::uint8_t pattern;   ///< Its place, or `untried` or `patternless`.
    std::uint32_t refused;  ///< A form whose jobs cannot follow its own, or `none`.
  };

  bool may_lead(std::size_t form) const;
  std::uint32_t repeat_chain(std::uint32_t first, const ChainPattern& pattern);
  void take_pattern(Lead& lead);
  std::uint32_t take_chain(std::uint32_t first);
  bool feeds(std::uint32_t job);
  bool leads_to_wider_map(std::uint32_t job);
  bool copies_from_wider_input(std::uint32_t job);
  bool is_inset(std::uint32_t sampler);
  bool reads_through(std::uint32_t conversion, std::uint32_t sampler);
  void begin(std::uint32_t shape_job);
  bool begin_with_map(std::uint32_t job);
  bool begin_with_head(std::uint32_t first, std::uint32_t head, bool converts, bool inset);
  Stop join(std::uint32_t job);
  Stop may_join(std::uint32_t job);
  bool is_value(std::uint32_t job, const kernels::PixelFormat& format) const;
  bool add_inputs(std::uint32_t job, const kernels::PixelFormat& format, bool& reloads);
  bool add_outputs(std::uint32_t job, const kernels::PixelFormat& format, kernels::Link& link);
  Touch* add_touch(Touch touch);
  Touch touch_of(std::uint32_t job, std::uint32_t word, bool writes, bool in_step) const;
  bool is_same_view(std::uint32_t job, std::uint32_t word, std::uint32_t other_job,
                    std::uint32_t other_word) const;
  bool overlap(const Touch& a, const Touch& b) const;

  const jobs::Recording* recording_ = nullptr;
  Analysis* analysis_ = nullptr;
  TraitsCache traits_;
  std::vector<Lead> leads_;  ///< For each form.
  std::array<ChainPattern, 8> patterns_;
  std::uint8_t pattern_count_ = 0;

  // Of the chain in hand.
  static constexpr std::size_t max_touches = kernels::max_chain_slots + 2 * jobs::max_uses;
  std::array<Touch, max_touches> touches_{};
  std::size_t touch_count_ = 0;
  std::array<kernels::Link, kernels::max_chain_steps> links_{};  ///< From its first job on.
  std::uint32_t first_ = 0, shape_job_ = 0;
  Value value_{};
  kernels::Part head_ = kernels::Part::none;
  bool one_channel_only_ = false;  ///< Its head leaves each thread with four rows of one.
  int steps_ = 0, slots_ = 0, constants_ = 0, reductions_ = 0, precision_ = 0;
};

}  // namespace nppbatch::detail::plan
