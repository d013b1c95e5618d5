#include "tests/plan/planner.hpp"

#include <utility>

#include "kernels/registry.hpp"
#include "runtime/jobs/npp_function.hpp"
#include "runtime/plan/check.hpp"
#include "runtime/plan/order.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

struct Areas final : MemoryMap {
  Mapping locate(const Range& range) override {
    const std::uint64_t number = range.begin >> 44U;
    const Range whole{number << 44U, (number + 1) << 44U};
    const auto area = static_cast<Area>(number - 1);
    if (area == Area::pinned) return {whole, MemoryKind::pinned, -1};
    if (area == Area::pageable) return {range, MemoryKind::pageable, -1};
    if (area == Area::read_only) return {whole, MemoryKind::pinned, -1, 0, 0, Permission::read};
    if (area == Area::elsewhere) return {whole, MemoryKind::pinned, -1, 0, 0, Permission::transfer};
    return {whole, MemoryKind::device, static_cast<int>(area)};
  }
};

}  // namespace

Analysis check(const Batch& batch, MemoryMap& memory, int devices) {
  Analysis analysis;
  detail::plan::check(batch.recording(), {memory, devices, 0, true, false}, analysis);
  return analysis;
}

Analysis check(const Batch& batch, int devices) {
  Areas areas;
  return check(batch, areas, devices);
}

void order(const Batch& batch, Analysis& analysis) {
  static Orderer orderer;
  orderer.order(batch.recording(), analysis);
}

Analysis analyse(const Batch& batch, int devices) {
  Analysis analysis = check(batch, devices);
  order(batch, analysis);
  return analysis;
}

Policy policy(Strategy strategy, Usage usage, int devices, int streams) {
  return {strategy, usage, streams, devices};
}

Schedule schedule(const Batch& batch, const Analysis& analysis, const Policy& policy) {
  static Scheduler scheduler;
  static Schedule reused;
  scheduler.schedule(batch.recording(), analysis, policy, reused);
  return reused;
}

Schedule schedule(const Batch& batch, const Policy& policy) {
  return schedule(batch, analyse(batch, policy.devices), policy);
}

Opaque& add_npp_call(Batch& batch, Footprint footprint) {
  static const NppFunction function{"nppiFilter", true, Concurrency::safe};
  Opaque call;
  call.name = function.name;
  call.function = &function;
  call.footprint = std::move(footprint);
  call.body = [](const Opaque& /*job*/, const Lane& /*lane*/) { return 0; };
  return batch.recording().add(std::move(call));
}

}  // namespace nppbatch::test
