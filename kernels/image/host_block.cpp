#include "kernels/image/bytes.hpp"
#include "kernels/image/dispatch.hpp"
#include "kernels/image/elements.hpp"
#include "kernels/image/moves.hpp"
#include "kernels/image/packs.hpp"
#include "kernels/image/pixels.hpp"
#include "kernels/image/resize.hpp"
#include "kernels/image/warp.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

using Thread = void (*)(const Work& work, Spot spot);

void bytes_thread(const Work& work, Spot spot) { map_bytes(work, spot, has_aligned_rows(work)); }

template <int in_bytes, int out_bytes>
void packs_thread(const Work& work, Spot spot) {
  std::uint32_t words[PackStore::words];
  map_packs<in_bytes, out_bytes>(work, spot, {words, 1});
}

template <void (*sample)(const Work&, Column)>
void on_column(const Work& work, Spot spot) {
  sample(work, Column(work, spot));
}

template <Reader reader>
Thread sampling_thread(SamplingKernel kernel) {
  using Access = PixelAccess<reader>;
  constexpr Thread resizes[] = {
      on_column<resize<Access, Taps::nearest>>, on_column<resize<Access, Taps::linear>>,
      on_column<resize<Access, Taps::cubic>>, on_column<resize<Access, Taps::lanczos>>,
      on_column<resize<Access, Taps::window>>};
  constexpr Thread warps[] = {
      on_column<warp<Access, Taps::nearest>>, on_column<warp<Access, Taps::linear>>,
      on_column<warp<Access, Taps::cubic>>, on_column<warp<Access, Taps::lanczos>>};
  return (kernel.sampler == Sampler::warp ? warps : resizes)[static_cast<int>(kernel.taps)];
}

/// The readers that take any pixels serve for the others too.
Thread thread_of(std::uint32_t number, const PixelFormat& source) {
  constexpr Thread plain[plain_kernels] = {
      map_elements,       move_elements,      bytes_thread,       map_pixels,
      packs_thread<1, 1>, packs_thread<1, 2>, packs_thread<2, 1>, packs_thread<2, 2>};
  if (number < plain_kernels) return plain[number];
  const auto kernel = SamplingKernel::numbered(number);
  if (source.shares_across()) return sampling_thread<Reader::ycbcr>(kernel);
  return source.element_bytes == 1   ? sampling_thread<Reader::bytes>(kernel)
         : source.element_bytes == 2 ? sampling_thread<Reader::shorts>(kernel)
                                     : sampling_thread<Reader::floats>(kernel);
}

}  // namespace

void run_block_on_host(const ImageLaunch& /*launch*/, std::uint32_t kernel, const Block& block,
                       Work& work) {
  if (work.program.geometry.textbook ? !block.begin_sampling(work) : block.is_past_count()) return;
  const Thread run_thread = thread_of(kernel, work.program.a);
  for (std::uint32_t thread = 0; thread < block_threads; ++thread)
    run_thread(work, spot_of(work, block.layout, block.block_of_item, thread));
}

}  // namespace nppbatch::detail::kernels::image
