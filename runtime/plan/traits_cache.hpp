#pragma once

#include <cstdint>
#include <vector>

#include "kernels/chaining.hpp"
#include "runtime/jobs/recording.hpp"

namespace nppbatch::detail::plan {

/// Keeps the ChainTraits of each form, for the program that it last had.
class TraitsCache {
 public:
  void reset(const jobs::Recording& recording) {
    recording_ = &recording;
    known_.resize(recording.forms.size());
    for (std::size_t form = 0; form < known_.size(); ++form) {
      known_[form].image = jobs::has_program(recording.forms[form]);
      take(recording.jobs_of[form].first);
    }
  }

  /// Of some job of the form.
  const kernels::ChainTraits& of_form(std::size_t form) const { return known_[form].traits; }

  /// Good until it is asked for another job of that form.
  NPPBATCH_INLINE const kernels::ChainTraits& of(std::uint32_t job) {
    const Known& known = known_[recording_->records[job].form];
    if (known.image && known.program != recording_->images().program_of[job]) take(job);
    return known.traits;
  }

 private:
  struct Known {
    kernels::ChainTraits traits;
    bool image;
    std::uint32_t program;
  };

  void take(std::uint32_t job) {
    Known& known = known_[recording_->records[job].form];
    const jobs::ImageJobs& images = recording_->images();
    known.program = known.image ? images.program_of[job] : 0;
    known.traits = kernels::chain_traits_of(
        recording_->form_of(job), known.image ? &images.programs[known.program] : nullptr);
  }

  const jobs::Recording* recording_ = nullptr;
  std::vector<Known> known_;
};

}  // namespace nppbatch::detail::plan
