#include <algorithm>

#include "kernels/image/bytes.hpp"
#include "kernels/image/elements.hpp"
#include "kernels/image/pixels.hpp"
#include "kernels/image/sample.hpp"

namespace nppbatch::detail::kernels::image {
namespace {

using Thread = void (*)(const Work& work, Spot spot);

template <Reader reader>
constexpr Thread samplers[] = {sample<reader, Taps::nearest>, sample<reader, Taps::linear>,
                               sample<reader, Taps::cubic>, sample<reader, Taps::lanczos>,
                               sample<reader, Taps::window>};

/// The readers that take any pixels serve for the others too.
Thread thread_of(std::uint32_t kernel, const PixelFormat& source) {
  constexpr Thread plain[plain_kernels] = {map_elements, move_elements, map_bytes, map_pixels};
  if (kernel < plain_kernels) return plain[kernel];
  const auto taps = static_cast<std::uint32_t>(taps_of(kernel));
  if (source.shares_across()) return samplers<Reader::ycbcr>[taps];
  return source.element_bytes == 1   ? samplers<Reader::bytes>[taps]
         : source.element_bytes == 2 ? samplers<Reader::shorts>[taps]
                                     : samplers<Reader::floats>[taps];
}

std::uint32_t job_of(const ImageLaunch& launch, std::uint32_t block) {
  if (launch.jobs == 1) return 0;
  const JobSpan* past =
      std::partition_point(launch.spans, launch.spans + launch.jobs,
                           [&](const JobSpan& span) { return span.first_block <= block; });
  return static_cast<std::uint32_t>(past - launch.spans - 1);
}

void write_report(const Block& block, const Work& work, ShapeReport& report) {
  std::uint32_t bad = 0, first_bad = 0;
  block.for_each_bad_item(work, 0, 1, [&](std::uint32_t item) {
    if (bad++ == 0) first_bad = item;
  });
  report = report_of(count_of(*block.form), bad, first_bad);
}

}  // namespace

void run_block_on_host(const ImageLaunch& launch, std::uint32_t kernel, std::uint32_t number) {
  const Block block(launch, job_of(launch, number), number);
  Work work;
  for (std::uint32_t word = 0; word < max_words; ++word) work.planes[word] = block.plane(word);
  work.program = *block.program;
  block.take_sizes(work);
  work.lanczos = launch.lanczos;
  if (work.program.geometry.textbook) {
    if (ShapeReport* report = block.report()) write_report(block, work, *report);
    if (block.item >= count_of(*block.form).items) return;
    block.take_item(work);
  }
  const Thread run_thread = thread_of(kernel, work.program.a);
  for (std::uint32_t thread = 0; thread < block_threads; ++thread)
    run_thread(work, spot_of(block, work, thread));
}

}  // namespace nppbatch::detail::kernels::image
