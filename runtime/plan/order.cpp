#include "runtime/plan/order.hpp"

namespace nppbatch::detail::plan {

void route_to_npp(const jobs::Recording& recording, std::size_t job, Strategy strategy,
                  Analysis& analysis) {
  const Form& form = recording.form_of(job);
  if (form.count > 1 && strategy != Strategy::sequential) {
    bool items_race = false;
    for_each_use(recording, job, [&](const jobs::Use& use) {
      items_race = items_race || (use.writes() && use.argument < max_words &&
                                  is_view(form.word[use.argument].role) &&
                                  jobs::blocks_share_unit(use.region, jobs::npp_write_unit));
    });
    if (items_race) return;
  }
  analysis.sites[job].route = Route::npp;
  analysis.only_kernels = false;
  analysis.summary.groups[recording.records[job].form].calls_npp = true;
}

void Orderer::order(const jobs::Recording& recording, const RenamingRules& rules,
                    Analysis& analysis) {
  const std::size_t jobs = recording.records.size();
  analysis.forget_order(jobs);
  if (jobs < 2 || loops_.order(recording, rules, analysis)) return;
  finder_.find(recording, analysis, hazards_);
  if (hazards_.references.empty() && hazards_.barriers.empty()) return;

  const bool renames = renamer_.rename(recording, rules, hazards_, analysis);
  if (renames && renamer_.splits_a_chain()) {
    analysis.forget_chains();
    return order(recording, rules, analysis);
  }
  if (renames) {
    renamed_.assign(recording, analysis, hazards_, &renamer_.renaming());
    if (renamed_.waves() * jobs_in_a_wide_wave <= jobs)
      return renamed_.hand_over(renamer_, analysis);
  }
  in_place_.assign(recording, analysis, hazards_, nullptr);
  if (renames && renamed_.waves() < in_place_.waves() + (renamer_.drops() ? 1 : 0))
    return renamed_.hand_over(renamer_, analysis);

  analysis.forget_order(jobs);
  in_place_.hand_over(renamer_, analysis);
}

}  // namespace nppbatch::detail::plan
