// The addresses and pitches at which NPP's own image functions fault or give wrong pixels.
#include "runtime/npp/flaws.hpp"

#include <algorithm>

#include "runtime/jobs/regions.hpp"
#include "runtime/npp/binding.hpp"
#include "runtime/npp/image/translation.hpp"

namespace nppbatch::detail::npp {
namespace {

/// NPP has other code for rows that are a multiple of 64 bytes apart. In these it is wrong.
constexpr const char* wrong_at_round_pitch[] = {"Set_8s_C2",
                                                "Set_8s_C4",
                                                "Set_16s_C2",
                                                "RShiftC_8s_C4",
                                                "ColorTwist32f_8s_C1",
                                                "ColorTwist32f_8s_C4",
                                                "ColorTwist32f_8s_AC4",
                                                "CopyReplicateBorder_8u_C1",
                                                "CopyReplicateBorder_8u_C4"};

/// These shift a skewed source wrongly, as the arithmetic of `8u_C1` does.
constexpr const char* wrong_if_skewed[] = {"RShiftC_8s_C1", "ColorTwist32f_8u_C1"};

}  // namespace

void ImageTranslation::find_flaws() {
  const bool is_arithmetic = binding_->recipe() < Recipe::convert;
  const auto named = [&](const char* part) { return includes(binding_->symbol.name, part); };
  faults_if_misaligned_ = named("_8u_C3") && is_arithmetic;
  errs_at_round_pitch_ =
      std::any_of(std::begin(wrong_at_round_pitch), std::end(wrong_at_round_pitch), named);
  errs_if_skewed_ = (named("_8u_C1") && is_arithmetic) ||
                    std::any_of(std::begin(wrong_if_skewed), std::end(wrong_if_skewed), named);
}

bool ImageTranslation::npp_is_right(const jobs::Recording& recording, std::size_t job) const {
  const Record& record = recording.records[job];
  const Form& form = recording.form_of(job);
  for (std::uint32_t i = 0; i < views_.size(); ++i) {
    const std::uint64_t address = record.word[i], pitch = form.pitch[i];
    if ((address | pitch) % views_[i].alignment != 0 ||
        (faults_if_misaligned_ && (address % 4 != 0 || pitch % 8 != 0)))
      return false;
    if (!jobs::is_written(form.word[i].role)) continue;
    if (rows_share_words(form, record, i) || (errs_at_round_pitch_ && pitch % 64 == 0) ||
        (errs_if_skewed_ && has_skewed_source(form, record, i)))
      return false;
  }
  return !recording.images().call(job).npp_is_wrong;
}

}  // namespace nppbatch::detail::npp
