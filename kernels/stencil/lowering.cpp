#include "kernels/stencil/lowering.hpp"

#include <algorithm>

#include <nppbatch/error.hpp>
#include <nppbatch/limits.hpp>

#include "kernels/image/launcher.hpp"
#include "kernels/image/program_lowering.hpp"

namespace nppbatch::detail::kernels {
namespace stencil {
namespace {

static_assert(max_side == limits::max_window_side);

/// About as many elements as a large GPU takes at once, with a patch for each thread.
constexpr std::uint64_t enough_elements = 2'000'000;
constexpr int max_thread_patches = 4;
/// Larger tiles would leave room for too few blocks on a multiprocessor.
constexpr int usual_tile_words = 5000;

/// Places, with the margins round them, are `int`.
constexpr std::uint64_t max_image_side = 1U << 30U;

/// A thread has up to `patches` patches, and about as many strips of a column to load.
TileShape shape_for(const ImageProgram& program, const Record& record, int patches) {
  const Stencil& stencil = program.stencil;
  const int planes = __builtin_popcount(program.out.used),
            margin = ceil_div(stencil.size[0] - 1, 4);
  const std::uint32_t all_quads =
      std::max(ceil_div(static_cast<std::uint32_t>(record.width), 4U), 1U);
  // With its margin, a row of a wide image then has one column for each thread to load.
  const std::uint32_t most_quads = planes != 1                      ? 8
                                   : all_quads > 256 && margin <= 4 ? 32 - margin
                                                                    : 32;
  const std::uint32_t quads =
      all_quads <= most_quads ? all_quads : ceil_div(all_quads, ceil_div(all_quads, most_quads));

  TileShape shape{static_cast<std::uint8_t>(quads), 0,
                  stencil.separable ? std::uint8_t{1} : stencil.size[1],
                  static_cast<std::uint8_t>(planes)};
  const int rows_at_once =
      static_cast<int>(block_threads / quads) * shape.patch_rows() / combined_rows * combined_rows;
  const auto take_rows = [&](int most) {
    shape.rows = static_cast<std::uint8_t>(
        round_up(std::clamp<std::uint32_t>(record.height, 1, std::min(most, max_tile_rows)), 4U));
    return planes * shape.plane_words(stencil);
  };
  while (patches > 1 && take_rows(patches * rows_at_once) > usual_tile_words) patches /= 2;
  const int band_weights = 4 * (margin + 1);
  if (take_rows(patches * rows_at_once) <= max_tile_words &&
      shape.band * band_weights <= max_weights)
    return shape;

  const int room = ((max_tile_words - waiting_words) / planes - 8) / shape.pitch(stencil) / 4 * 4;
  take_rows(std::min(rows_at_once, room));
  shape.band = static_cast<std::uint8_t>(
      std::min({int{shape.band}, room - shape.rows + 1, max_weights / band_weights}));
  return shape;
}

class StencilLowering final : public ProgramLowering {
 public:
  StencilLowering()
      : ProgramLowering(launcher_of<entries_of, run_block_on_host>, StencilKernel::count) {}

 private:
  std::uint32_t kernel_for(std::uint32_t job) const override {
    const Stencil& stencil = program_of(job).stencil;
    return StencilKernel{stencil.combine, stencil.separable}.number();
  }

  /// In a large launch a thread takes several patches, which share the cost of finding its work.
  void prepare(Jobs jobs, KernelLaunch::Images& /*launch*/) override {
    std::uint64_t elements = 0;
    for (const std::uint32_t job : jobs) {
      const Record& record = batch().records[job];
      elements +=
          record.width * record.height * program_of(job).out.channels * batch().form_of(job).count;
    }
    for (patches_ = 1; patches_ < max_thread_patches && elements >= 2 * enough_elements;
         elements /= 2)
      patches_ *= 2;
  }

  ItemBlocks blocks_for(std::uint32_t job, KernelLaunch::Images& launch) override {
    const Tiles tiles = tiles_for(batch(), job, patches_);
    launch.shared_bytes = std::max(launch.shared_bytes, tiles.shared_bytes);
    return {tiles.count, tiles.shape.layout()};
  }

  int patches_ = 1;
};

}  // namespace

Tiles tiles_for(const CheckedBatch& batch, std::uint32_t job, int patches) {
  const Record& record = batch.records[job];
  const Form& form = batch.forms[record.form];
  const ViewShape source = shape_of_view(form, record, 0);
  if (std::max<std::uint64_t>({source.width, source.height, record.width, record.height}) >
          max_image_side ||
      form.pitch[0] + INT32_MAX >= UINT32_MAX) {
    throw LimitExceeded("a filter takes sides of up to 2^30 pixels, and a pitch under 2 GiB", job);
  }
  const ImageProgram& program = batch.programs[batch.program_of[job]];
  const TileShape shape = shape_for(program, record, patches);
  const bool in_bands = !program.stencil.separable && shape.band < program.stencil.size[1];
  const std::uint32_t words =
      shape.planes * shape.plane_words(program.stencil) + (in_bands ? waiting_words : 0);
  const std::uint64_t blocks =
      std::uint64_t{ceil_div(static_cast<std::uint32_t>(record.width), 4U * shape.quads)} *
      ceil_div<std::uint32_t>(record.height, shape.rows);
  return {std::max<std::uint64_t>(blocks, 1), shape, words * std::uint32_t{sizeof(std::uint32_t)}};
}

}  // namespace stencil

template <>
std::unique_ptr<Lowering> make_lowering<Family::stencil>() {
  return std::make_unique<stencil::StencilLowering>();
}

}  // namespace nppbatch::detail::kernels
