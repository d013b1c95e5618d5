// The addresses and pitches at which NPP's own image functions fault or give wrong pixels.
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
                                                "CopyReplicateBorder_8u_C4"};

}  // namespace

void ImageTranslation::find_flaws() {
  const bool is_arithmetic = binding_->recipe() < Recipe::convert;
  const auto named = [&](const char* part) { return includes(binding_->symbol.name, part); };
  faults_if_misaligned_ = named("_8u_C3") && is_arithmetic;
  errs_at_round_pitch_ =
      std::any_of(std::begin(wrong_at_round_pitch), std::end(wrong_at_round_pitch), named);
  errs_if_skewed_ = named("_8u_C1") && is_arithmetic;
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
    // NPP's threads race for a word that holds the end of one row and the start of the next.
    const ViewShape shape = shape_of_view(form, record, i);
    const bool rows_share_words = shape.height > 1 && pitch % 4 == 0 &&
                                  address % 4 + shape.width * form.word[i].bytes > pitch;
    if (rows_share_words || (errs_at_round_pitch_ && pitch % 64 == 0)) return false;
    // It writes such rows in pieces of 128 bytes, for which it can shift a source wrongly.
    if (!errs_if_skewed_ || pitch % 128 != 0 || shape.width < 128) continue;
    for (std::uint32_t source = 0; source < i; ++source) {
      if (((record.word[source] - address) | form.pitch[source]) % 4 != 0) return false;
    }
  }
  return !recording.images().call(job).npp_is_wrong;
}

}  // namespace nppbatch::detail::npp
