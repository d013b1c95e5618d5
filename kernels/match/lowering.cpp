#include <algorithm>

#include <nppbatch/error.hpp>
#include <nppbatch/limits.hpp>
#include <nppbatch/matching.hpp>

#include "kernels/image/launcher.hpp"
#include "kernels/image/program_lowering.hpp"
#include "kernels/match/peaks.hpp"

namespace nppbatch::detail::kernels {
namespace match {
namespace {

static_assert(max_template_region == limits::max_template_region &&
              sizeof(PeakResult) == sizeof(Peak));

/// A few times as many as a large GPU runs at once. Past that, a block that looks for a peak takes
/// several tiles: the host cannot tell how many a region has, and each block leaves a partial
/// result.
constexpr std::uint64_t enough_blocks = 2048;

/// A place, with the overhang of a region and of a template, is an `int`. Its index has 32 bits.
constexpr std::uint64_t max_side = 1U << 29U, max_places = UINT32_MAX;

class MatchLowering final : public ProgramLowering {
 public:
  MatchLowering() : ProgramLowering(launcher_of<entries_of, run_block_on_host>, match_kernels) {}

 private:
  std::uint32_t kernel_for(std::uint32_t job) const override {
    return program_of(job).a.type == Type::u8 && template_pixels(job) <= max_byte_template
               ? bytes_kernel
               : floats_kernel;
  }

  /// Of a region, the most.
  std::uint64_t template_pixels(std::uint32_t job) const {
    const Form& form = batch().form_of(job);
    const ViewShape shape = shape_of_view(form, batch().records[job], templates_word);
    const bool region = form.word[template_rects_word].role == Role::argument;
    return std::min<std::uint64_t>(shape.width * shape.height,
                                   region ? max_template_region : UINT64_MAX);
  }

  void prepare(Jobs jobs, KernelLaunch::Images& /*launch*/) override {
    std::uint64_t items = 0;
    for (const std::uint32_t job : jobs) items += batch().form_of(job).count;
    most_blocks_ = std::max<std::uint64_t>(enough_blocks / std::max<std::uint64_t>(items, 1), 1);
    gathers_ = false;
  }

  ItemBlocks blocks_for(std::uint32_t job, KernelLaunch::Images& /*launch*/) override {
    const Record& record = batch().records[job];
    const Form& form = batch().forms[record.form];
    const bool finds_peak = program_of(job).match.finds_peak;
    const ViewShape area = shape_of_view(form, record, areas_word);
    const std::uint64_t reach = form.shapes.source == ShapeSource::regions ? 4 * max_overhang : 0;
    if (std::max<std::uint64_t>({area.width, area.height, record.width, record.height}) >
            max_side ||
        (record.width + reach) * (record.height + reach) > max_places)
      throw LimitExceeded("a surface has sides of up to 2^29 places, and under 2^32 in all", job);
    if (record.width == 0 || record.height == 0) return {1, 0};
    const Tiling tiling(static_cast<std::int32_t>(record.width),
                        static_cast<std::int32_t>(record.height), finds_peak);
    const std::uint64_t blocks = finds_peak ? std::min(tiling.count, most_blocks_) : tiling.count;
    gathers_ = gathers_ || (finds_peak && blocks > 1);
    return {blocks, 0};
  }

  void finish(KernelLaunch& launch) override {
    // The CPU shares a launch among threads by its bytes, and each is read for every tap.
    launch.bytes = saturating_product(launch.bytes, template_pixels(launch.first_job));
    if (!gathers_) return;
    launch.partials = list().reserve_scratch(launch.launch.grid.blocks * sizeof(Peaks));
    launch.tickets = list().reserve_zeroed(launch.launch.grid.blocks * sizeof(std::uint32_t));
  }

  std::uint64_t most_blocks_ = 1;  ///< For each item that has a peak.
  bool gathers_ = false;
};

}  // namespace
}  // namespace match

template <>
std::unique_ptr<Lowering> make_lowering<Family::match>() {
  return std::make_unique<match::MatchLowering>();
}

}  // namespace nppbatch::detail::kernels
