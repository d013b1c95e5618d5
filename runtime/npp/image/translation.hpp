#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <nppbatch/call.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/lane.hpp>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/table/description.hpp"

namespace nppbatch::detail::npp {

class Binding;
struct Draft;

/// How the calls of one NPP function become jobs of Op::image, and those jobs calls again.
class ImageTranslation {
 public:
  /// Empty if the image kernels lack the function. Of `binding`, its layout must be set.
  static std::optional<ImageTranslation> prepare(const Binding& binding);

  /// Appends the call as a job. False, with nothing appended, for any arguments with which NPP may
  /// do more than compute its pixels and succeed: those are left to NPP.
  bool record(jobs::Recording& recording, const Arguments& arguments) const;

  /// Whether NPP gives the job's result, with its views where they are now.
  bool npp_is_right(const jobs::Recording& recording, std::size_t job) const;

  /// Returns the NppStatus.
  int call_npp(const jobs::Recording& recording, std::size_t job, const Lane& lane) const;

  void name_words(const char* (&names)[max_words]) const;

 private:
  /// Of a call with its host arrays.
  static constexpr std::size_t max_stored_words = 40;

  struct View {
    const OperandFacts* facts;
    std::uint32_t word;         ///< Of its pointer, or of the host array that has that.
    int entry;                  ///< In such an array; otherwise -1.
    std::uint32_t stored;       ///< The pointer's place among the stored words.
    std::uint32_t pixel_bytes;  ///< From one pixel of this plane to the next.
    /// NPP loads pixels of 2 or 4 channels as vectors, and faults unless they are so aligned.
    std::uint32_t alignment;
  };

  struct HostArray {
    std::uint32_t parameter, word, bytes;
    std::uint32_t place;  ///< Among the stored words.
    bool holds_pointers;
  };

  explicit ImageTranslation(const Binding& binding);
  bool add_views();
  kernels::PixelFormat format_of(std::size_t first, std::size_t end) const;
  void find_flaws();
  void list_words();
  bool has_plain(const Arguments& arguments) const;
  void store_arguments(const std::uint64_t* words, Array<std::uint64_t>& all) const;
  bool follow_model(const jobs::Recording& recording, const std::uint64_t* words,
                    const jobs::ImageCall& call, Record& record) const;
  bool record_afresh(jobs::Recording& recording, const std::uint64_t* words) const;
  bool place_views(const Draft& draft, Job& job, jobs::ImageCall& call) const;
  bool point(const Form& form, const jobs::ImageCall& call, const std::uint64_t* words,
             Record& record) const;

  const Binding* binding_;
  Job job_{};
  kernels::ImageProgram program_{};
  std::vector<View> views_;
  std::vector<HostArray> arrays_;
  std::vector<int> numbers_, sizes_, rects_, points_;  ///< Parameters, as a Draft has them.
  int choice_ = no_parameter, border_ = no_parameter;
  std::uint32_t stored_words_ = 0;
  /// The words in which a call must equal its model, and those of the sizes in which it need not.
  std::vector<std::uint32_t> fixed_words_;
  int size_word_ = no_parameter, source_size_word_ = no_parameter;
  /// NPP's faults that depend on where the rows are; docs/npp-differences.md lists them.
  bool faults_if_misaligned_ = false, errs_at_round_pitch_ = false, errs_if_skewed_ = false;

  friend Draft;
};

}  // namespace nppbatch::detail::npp
