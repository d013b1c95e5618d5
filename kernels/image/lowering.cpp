#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include <nppbatch/error.hpp>

#include "kernels/image/dispatch.hpp"
#include "kernels/image/filters.hpp"
#include "kernels/image/program_lowering.hpp"

namespace nppbatch::detail::kernels {
namespace image {
namespace {

/// As NPP has it: each entry is rounded to eight decimal places.
const std::array<float, lanczos_entries>& lanczos_table() {
  static const auto table = [] {
    const auto sinc = [](float x) {
      const double angle = static_cast<float>(x * M_PI);
      return static_cast<float>(std::sin(angle) / angle);
    };
    std::array<float, lanczos_entries> entries{1};
    for (int i = 1; i < 3 * lanczos_steps; ++i) {
      const auto x = static_cast<float>(static_cast<double>(i) / lanczos_steps);
      if (i % lanczos_steps != 0)
        entries[i] = static_cast<float>(std::rint(double{sinc(x) * sinc(x / 3)} * 1e8) / 1e8);
    }
    return entries;
  }();
  return table;
}

class ImageLowering final : public ProgramLowering {
 public:
  ImageLowering() : ProgramLowering(launcher, kernel_count) {}

 private:
  std::uint32_t kernel_for(std::uint32_t job) const override {
    return image::kernel_for(program_of(job), batch().form_of(job), batch().records[job]);
  }

  void prepare(Jobs jobs, KernelLaunch::Images& launch) override {
    launch.thread_rows = strip_rows;
    if (has_patches(launch.kernel)) return;
    std::uint64_t threads = 0;
    for (const std::uint32_t job : jobs) {
      const Threads own = threads_for(launch, program_of(job), batch().records[job]);
      threads += own.columns * own.rows * batch().form_of(job).count;
    }
    launch.thread_rows =
        thread_rows_for(launch.kernel, threads, is_lone(jobs.size(), batch().form_of(jobs[0])));
    if (launch.kernel < plain_kernels ||
        SamplingKernel::numbered(launch.kernel).taps != Taps::lanczos)
      return;
    launch.lanczos = list().reserve_table(sizeof lanczos_table());
    std::memcpy(list().table_at(launch.lanczos), &lanczos_table(), sizeof lanczos_table());
  }

  ItemBlocks blocks_for(std::uint32_t job, KernelLaunch::Images& launch) override {
    const Threads threads = threads_for(launch, program_of(job), batch().records[job]);
    const std::uint64_t* const pitch = batch().form_of(job).pitch;
    const auto fits = [](std::uint64_t step) {
      return std::abs(static_cast<std::int64_t>(step)) <= INT32_MAX;
    };
    if (launch.kernel >= plain_kernels && program_of(job).a.shares_across() &&
        !(fits(pitch[0]) && fits(pitch[1])))
      throw LimitExceeded("YCbCr is sampled only with pitches under 2 GiB", job);
    return {threads.blocks(),
            threads.columns == 0 ? 1 : static_cast<std::uint32_t>(threads.columns)};
  }
};

}  // namespace
}  // namespace image

template <>
std::unique_ptr<Lowering> make_lowering<Family::image>() {
  return std::make_unique<image::ImageLowering>();
}

}  // namespace nppbatch::detail::kernels
