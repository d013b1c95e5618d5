#pragma once

#include <cstdint>
#include <string>

#include <nppbatch/detail/job/job_builder.hpp>
#include <nppbatch/images.hpp>

#include "runtime/jobs/recording.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::detail::jobs {

inline bool is_ycbcr(const Pixels& pixels) { return pixels.arrangement >= Arrangement::nv12; }

/// What the typed operations on images share: a job's views, its count and its first Fault.
class ImageJobBuilder {
 public:
  void add_to(Recording& recording);

 protected:
  /// The job has the size and the count of the output.
  ImageJobBuilder(const ImageJob::Detail& request, Family family);

  void require(bool holds, Fault fault, int word) { detail::require(holds, form_, fault, word); }

  /// The same, in the words that `cause` returns. A named `argument` is blamed for the word.
  template <class Cause>
  void require(bool holds, Fault fault, int word, Cause cause, const char* argument = nullptr) {
    if (holds || form_.fault != Fault::none) return;
    require(false, fault, word);
    mismatch_ = {0, argument, cause()};
  }

  /// Each blames that word, in words that give both values.
  void require_count(bool holds, std::uint64_t count, int word);
  void require_input_size(int word);
  void require_channels(bool holds, int word, const char* rule);
  void require_one_channel(const Pixels& pixels, int word, const char* rule);

  /// The numbers must be one, or one for each channel of the output.
  void require_for_each_channel(const PerChannel& numbers, const char* argument);

  /// Each takes the next words. Unless they have an `own_shape`, pixels must have the output's.
  void add_view(Role role, Type type, int elements, const Placement& placement, int shape);
  kernels::PixelFormat add_views(Role role, const Pixels& pixels, bool own_shape);
  /// Gives the views from `first` up to `end` the size of `image`.
  void add_shape(int first, int end, const Operand& image);

  /// Any view and the matrices may each bring the count.
  void take_device_shapes(const DeviceShapes& given, int word);

  /// Whether the job writes no pixel.
  bool is_empty() const {
    return form_.count == 0 || out_.image.width == 0 || out_.image.height == 0;
  }

  Job job = blank_job();
  kernels::ImageProgram program{};
  const ImageJob::Detail& request_;
  const Pixels &source_, &out_;
  Form& form_ = job.detail.form;
  int next_ = 0;  ///< Word.

 private:
  std::string input_name() const;

  Mismatch mismatch_;
};

/// A fault in a filter's sigma or size is blamed on this word, which no filter has.
inline constexpr std::uint32_t window_argument = max_words - 1;

void add_typed_filter(Recording& recording, const ImageJob::Detail& request);
void add_typed_match(Recording& recording, const ImageJob::Detail& request);

}  // namespace nppbatch::detail::jobs
