#include "tests/plan/planner.hpp"

#include <vector>

#include "kernels/registry.hpp"
#include "runtime/jobs/npp_function.hpp"
#include "runtime/plan/check.hpp"
#include "runtime/plan/explain.hpp"
#include "runtime/plan/order.hpp"
#include "runtime/plan/rewrite.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

struct Areas final : MemoryMap {
  plan::Mapping locate(const Range& range) override {
    const std::uint64_t number = range.begin >> 44U;
    const Range whole{number << 44U, (number + 1) << 44U};
    const auto area = static_cast<Area>(number - 1);
    if (area == Area::pinned) return {whole, MemoryKind::pinned, -1};
    if (area == Area::pageable) return {range, MemoryKind::pageable, -1};
    if (area == Area::read_only) return {whole, MemoryKind::pinned, -1, 0, Permission::read};
    if (area == Area::elsewhere) return {whole, MemoryKind::pinned, -1, 0, Permission::transfer};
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

void order(const Batch& batch, Analysis& analysis, std::size_t budget) {
  static Orderer orderer;
  Areas areas;
  orderer.order(batch.recording(), {&areas, budget, true}, analysis);
}

Analysis rename(const Batch& batch, std::size_t budget) {
  Analysis analysis = check(batch);
  order(batch, analysis, budget);
  return analysis;
}

std::string explanation(const Batch& batch, const Analysis& analysis) {
  const Schedule planned = schedule(batch, analysis, policy());
  return explain(batch.recording(), analysis, planned, true);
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
  const std::vector<Storage> addresses{{address_of(at(std::uint64_t{1} << 40U)), 0}};
  reused.rewritten.clear();
  if (analysis.rewritten()) rewrite(batch.recording(), analysis, addresses, reused.rewritten);
  scheduler.schedule(reused.to_run(batch.recording()), analysis, policy, reused);
  return reused;
}

Schedule schedule(const Batch& batch, const Policy& policy) {
  return schedule(batch, analyse(batch, policy.devices), policy);
}

Opaque& add_npp_call(Batch& batch, const Footprint& footprint) {
  static const NppFunction function{"nppiFilter", true, Concurrency::safe};
  Recording& recording = batch.recording();
  Opaque call;
  call.function = &function;
  call.known = footprint.known();
  for (const Access& access : footprint.accesses()) recording.add_clause(call, access);
  recording.add(call);
  return recording.opaques.back();
}

}  // namespace nppbatch::test
