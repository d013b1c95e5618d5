#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include <nppbatch/nppbatch.hpp>

#include "runtime/jobs/regions.hpp"
#include "runtime/plan/scheduler.hpp"

// The planner never reads a job's memory, so these tests give it addresses with nothing behind.
namespace nppbatch::test {

/// Each area is one vast allocation. The last two are registered memory that kernels may only read,
/// and that they know by another address.
enum class Area { device0, device1, device2, pinned, pageable, read_only, elsewhere };

template <class T = float>
T* at(std::uint64_t byte, Area area = Area::device0) {
  return reinterpret_cast<T*>(((static_cast<std::uint64_t>(area) + 1) << 44U) + byte);
}

/// Hands out ranges that never overlap.
class Addresses {
 public:
  explicit Addresses(Area area = Area::device0) : area_(area) {}

  template <class T = float>
  T* take(std::uint64_t count) {
    const std::uint64_t first = (used_ + sizeof(T) - 1) / sizeof(T) * sizeof(T);
    used_ = first + (count + 1) * sizeof(T);
    return at<T>(first, area_);
  }

 private:
  Area area_;
  std::uint64_t used_ = 0;
};

/// Checks and orders a batch. Throws as a submit would.
detail::plan::Analysis analyse(const Batch& batch, int devices = 1);

/// Only checks it, against this memory, so that jobs can be routed before they are ordered.
detail::plan::Analysis check(const Batch& batch, detail::plan::MemoryMap& memory, int devices = 1);
detail::plan::Analysis check(const Batch& batch, int devices = 1);
void order(const Batch& batch, detail::plan::Analysis& analysis, std::size_t budget = 0);

/// As `analyse`, which renames nothing, but with scratch for versions.
detail::plan::Analysis rename(const Batch& batch, std::size_t budget = Options().max_renamed_bytes);

/// As Plan::explain would give it.
std::string explanation(const Batch& batch, const detail::plan::Analysis& analysis);

detail::plan::Policy policy(Strategy strategy = Strategy::fused,
                            detail::plan::Usage usage = detail::plan::Usage::once, int devices = 1,
                            int streams = 16);

/// One Scheduler serves every call, so that anything it keeps from an earlier batch shows.
detail::plan::Schedule schedule(const Batch& batch, const detail::plan::Analysis& analysis,
                                const detail::plan::Policy& policy);
detail::plan::Schedule schedule(const Batch& batch,
                                const detail::plan::Policy& policy = test::policy());

inline std::uint32_t wave_of(const detail::plan::Analysis& analysis, std::size_t job) {
  return analysis.wave.empty() ? 0 : analysis.wave[job];
}

inline Task idle_task(Footprint footprint) {
  return task(std::move(footprint), [](const Lane& /*lane*/) {}).on_cpu([] {});
}

/// Adds a job that the planner takes for an NPP call with no fused kernel.
detail::jobs::Opaque& add_npp_call(Batch& batch, const Footprint& footprint);

inline constexpr Strategy every_strategy[] = {Strategy::automatic, Strategy::sequential,
                                              Strategy::streams, Strategy::graph, Strategy::fused};

}  // namespace nppbatch::test
