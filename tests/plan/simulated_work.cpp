// The simulated driver's memory, copies, kernels and NPP calls.
#include <algorithm>
#include <cstring>
#include <set>
#include <utility>

#include <nppbatch/detail/device/items.hpp>
#include <nppbatch/error.hpp>

#include "kernels/chain/launcher.hpp"
#include "kernels/chain/map.hpp"
#include "kernels/image/launcher.hpp"
#include "kernels/labels/launch.hpp"
#include "kernels/match/tile.hpp"
#include "kernels/registry.hpp"
#include "kernels/stencil/tile.hpp"
#include "runtime/jobs/npp_function.hpp"
#include "tests/plan/simulated_driver.hpp"
#include "tests/plan/touches.hpp"

namespace nppbatch::test {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;
using namespace detail::cuda;

namespace {

/// Whether it is that `form` of a kernel that interprets image programs.
bool is_image_kernel(const void* entry, const void* kernels::image::Entries::*form) {
  using namespace kernels::image;
  const auto is_among = [&](Entries entries) { return entry == entries.*form; };
  for (std::uint32_t kernel = 0; kernel < kernel_count; ++kernel) {
    if (is_among(kernel < plain_kernels ? plain_entries(kernel) : sampling_entries(kernel)))
      return true;
  }
  for (std::uint32_t kernel = 0; kernel < stencil::StencilKernel::count; ++kernel) {
    if (is_among(stencil::entries_of(kernel))) return true;
  }
  return is_among(match::entries_of(match::floats_kernel)) ||
         is_among(match::entries_of(match::bytes_kernel));
}

bool is_labels_kernel(const void* entry) {
  static const std::set<const void*> entries = [] {
    std::set<const void*> all;
    Form form{};
    for (const Op op : {Op::count, Op::median, Op::bounding_box, Op::centroid, Op::mean, Op::stddev,
                        Op::max_value}) {
      for (const Type type : {Type::u8, Type::u16, Type::f32, Type::f64}) {
        form.op = op;
        form.word[0].type = type;
        const detail::labels::DeviceKernels own = detail::labels::device_kernels(form);
        all.insert({own.first_pass, own.second_pass, own.per_entry, own.scatter});
      }
    }
    return all;
  }();
  return entries.count(entry) != 0;
}

/// Only for operations that have one type, and items of one tile.
void compute(const Launch& launch) {
  const Type type = launch.form.word[0].type;
  const Kernel::Host& host = find_kernel({launch.form.op, type, type, type, Variant::plain})->host;
  const Span* spans = launch.spans != nullptr ? launch.spans : &launch.span;
  for (const Span* span = spans; span != spans + launch.grid.spans; ++span) {
    for (std::uint32_t unit = 0; unit < span->count; ++unit) {
      const Item item = item_of(launch, id_of(launch, *span, unit));
      const Extent extent = extent_of(item.form, item.record.width, item.record.height);
      alignas(max_partial_alignment) std::byte partial[max_partial_bytes];
      host.tile(item, tile_of(extent, span->tiling, 0), partial);
      if (host.finish != nullptr) host.finish(item, partial, 1, item);
    }
  }
}

/// Runs the code of each of the GPU's threads, where the CPU backend runs strips.
void map_by_threads(const chain::ChainLaunch& launch, std::uint32_t block) {
  const chain::Span& span =
      launch.spans[kernels::image::span_at(launch.spans, launch.span_count, block)];
  chain::Chain steps{};
  chain::copy_chain(launch, span, 0, 1, steps);
  chain::Cells cells{};
  for (std::uint32_t thread = 0; thread < kernels::image::block_threads; ++thread)
    chain::map(launch, steps, chain::Share(launch, span, block, thread), cells);
}

}  // namespace

const SimulatedDriver::Block* SimulatedDriver::block_of(const Range& range) const {
  const auto found = blocks_.upper_bound(range.begin);
  const bool inside = found != blocks_.end() && found->second.mapping.range.begin <= range.begin;
  return inside ? &found->second : nullptr;
}

plan::Mapping SimulatedDriver::locate(const Range& range) {
  const Lock lock = begin("locate");
  const Block* block = block_of(range);
  return block != nullptr ? block->mapping : plan::Mapping{range, MemoryKind::pageable, -1};
}

std::uint64_t SimulatedDriver::allocation_at(std::uint64_t address) {
  const Lock lock = begin("allocation_at");
  const Block* block = block_of({address, address + 1});
  return block != nullptr ? block->id : 0;
}

void* SimulatedDriver::allocate(std::size_t bytes, MemoryKind kind) {
  const Lock lock = begin("allocate");
  may_block("allocate");
  ++counts.creations;
  constexpr std::size_t alignment = 256;
  std::size_t space = bytes + alignment;
  // make_unique would zero it, which a sanitized build does byte by byte.
  std::unique_ptr<std::byte[]> storage(new std::byte[space]);
  void* data = std::memset(storage.get(), 0xAB, space);
  std::align(alignment, bytes, data, space);
  const plan::Mapping mapping{touch_of(data, bytes, false).range, kind,
                              kind == MemoryKind::device ? thread().device : -1};
  blocks_.emplace(mapping.range.end, Block{std::move(storage), mapping, next_id_++, callers_ != 0});
  return data;
}

void SimulatedDriver::reallocate(const void* memory, MemoryKind kind, int device) {
  Block& block = blocks_.upper_bound(address_of(memory))->second;
  block.mapping = {block.mapping.range, kind, device};
  block.id = next_id_++;
}

void SimulatedDriver::free(void* memory, MemoryKind kind) noexcept {
  const Lock lock(mutex_);
  const Block* block = block_of(touch_of(memory, 1, false).range);
  if (block == nullptr || block->mapping.range.begin != address_of(memory) ||
      block->mapping.kind != kind) {
    return require(false, "a bad free");
  }
  attempt([this] { may_block("free"); });
  touch_whole_device("free");
  const Range range = block->mapping.range;
  Timeline::Ids users;
  for (const std::size_t id : timeline.unfinished()) {
    for (const Touch& touch : timeline.all()[id].touches) {
      if (touch.range.overlaps(range)) users.push_back(id);
    }
  }
  // CUDA waits here, but a caller's Allocator would not: only a failed wait excuses relying on it.
  require(users.empty() || !failed_call_.empty() || sticky_ != cudaSuccess,
          "memory freed before the GPU has passed it");
  block_on(users);
  blocks_.erase(range.end);
}

std::size_t SimulatedDriver::start(Work work, const Object& stream, Timeline::Ids after) {
  work.device = stream.device;
  work.stream = stream.id;
  work.after = std::move(after);
  for (const Touch& touch : work.touches) {
    if (touch.range.begin == address_of(&npp_state_)) continue;
    const Block* block = block_of(touch.range);
    if (block == nullptr || !block->mapping.range.holds(touch.range)) {
      violations.push_back(work.name + " touches memory that is not allocated");
    } else if (block->mapping.kind == MemoryKind::device && block->mapping.device != work.device) {
      violations.push_back(work.name + " touches another device's memory");
    }
  }
  const std::size_t id = timeline.add(std::move(work));
  for (const std::size_t rival : timeline.races_of(id)) {
    violations.push_back(timeline.all()[id].name + " races with " + timeline.all()[rival].name);
  }
  return id;
}

void SimulatedDriver::add_node(cudaStream_t stream, Node node) {
  Object& on = stream_of(stream);
  require(thread().device == on.device, "work enqueued with another device current");
  if (!on.capture) {
    on.last = {start(node.start(), on, on.last)};
    return;
  }
  Capture& capture = capture_of(stream);
  node.after = std::exchange(capture.frontier, {capture.graph.nodes.size()});
  node.follows_programmatically = std::exchange(capture.programmatic, false);
  capture.graph.nodes.push_back(std::move(node));
}

std::size_t SimulatedDriver::enqueue(cudaStream_t stream, std::vector<Touch> touches) {
  as_caller(stream_of(stream).device, [&] {
    add_node(stream, {cudaGraphNodeTypeKernel, [touches] { return Work{"caller", touches}; }});
  });
  return timeline.all().size() - 1;
}

void SimulatedDriver::zero(void* memory, std::size_t bytes, cudaStream_t stream) {
  const Lock lock = begin("zero");
  add_node(stream, {cudaGraphNodeTypeMemset, [=] {
                      std::memset(memory, 0, bytes);
                      return Work{"zero", {touch_of(memory, bytes, true)}};
                    }});
}

bool SimulatedDriver::is_staging(const void* memory) const {
  const Block* block = block_of(touch_of(memory, 1, false).range);
  return block != nullptr && block->mapping.kind == MemoryKind::pinned && !block->callers;
}

/// The bytes move at once, so that later launches find their tables. A GPU could read a pinned
/// source at any time until the copy is over, so that must stay as it is until then.
SimulatedDriver::Node SimulatedDriver::node_of(const Transfer& rows) {
  const auto fits = [&](std::size_t pitch) { return pitch >= rows.width && pitch <= INT32_MAX; };
  require(rows.width != 0 && (rows.height == 1 || (fits(rows.from_pitch) && fits(rows.to_pitch))),
          "a copy that CUDA would refuse");
  const Block* source = block_of(touch_of(rows.from, 1, false).range);
  const Block* target = block_of(touch_of(rows.to, 1, true).range);
  const bool staged = is_staging(rows.from);
  const auto run = [this, rows, staged, reads = source != nullptr, writes = target != nullptr] {
    Work work{"copy"};
    for (std::size_t y = 0; y < rows.height; ++y) {
      const char* from = static_cast<const char*>(rows.from) + y * rows.from_pitch;
      char* to = static_cast<char*>(rows.to) + y * rows.to_pitch;
      std::memcpy(to, from, rows.width);
      if (reads) work.touches.push_back(touch_of(from, rows.width, false));
      if (writes) work.touches.push_back(touch_of(to, rows.width, true));
    }
    if (!staged) return work;
    const char* from = static_cast<const char*>(rows.from);
    work.on_finish = [this, from, before = std::string(from, rows.width)] {
      require(std::equal(before.begin(), before.end(), from), "staging reused too soon");
    };
    return work;
  };
  return {cudaGraphNodeTypeMemcpy, run};
}

void SimulatedDriver::copy(const Transfer& rows, cudaStream_t stream) {
  const Lock lock = begin("copy");
  if (block_of(touch_of(rows.from, 1, false).range) == nullptr ||
      block_of(touch_of(rows.to, 1, true).range) == nullptr || is_staging(rows.from)) {
    uncaptured(stream, "a copy of pageable or staging memory");
  }
  add_node(stream, node_of(rows));
}

/// As on a GPU, the first kernel of a job needs its totals zero, and a later one clears them.
SimulatedDriver::Node SimulatedDriver::node_of_labels(const KernelCall& call) {
  const auto& launch = *static_cast<const detail::labels::LabelLaunch*>(call.argument);
  const detail::labels::DeviceKernels all = detail::labels::device_kernels(launch.form);
  const auto run = [this, launch, first = call.kernel == all.first_pass,
                    clears = call.kernel == all.per_entry] {
    auto& total = *static_cast<std::uint8_t*>(launch.states);
    require(!first || total == 0, "totals of labels that were not zeroed");
    if (first || clears) total = first ? 1 : 0;
    return Work{"labels", touches_of(launch)};
  };
  return {cudaGraphNodeTypeKernel, run};
}

SimulatedDriver::Node SimulatedDriver::node_of(const KernelCall& call) {
  if (kernel_status != cudaSuccess) throw CudaError("the kernel was refused", kernel_status);
  require(call.kernel != nullptr && call.blocks != 0 && call.threads != 0,
          "a launch that CUDA would refuse");
  if (call.kernel == sort_items_kernel() || call.kernel == find_overlaps_kernel()) {
    const auto run = [this, sort = *static_cast<const SortItems*>(call.argument),
                      sorts = call.kernel == sort_items_kernel()] {
      require(sort.counters->blocks_done == 0, "sort counters that were not zeroed");
      if (sort.overlaps != nullptr) {
        require(sorts || *sort.overlaps == 0, "marks of overlaps that were not zeroed");
        *sort.overlaps = sorts ? 0 : 1;
      }
      return Work{sorts ? "sort" : "find overlaps", touches_of(sort)};
    };
    return {cudaGraphNodeTypeKernel, run};
  }
  const auto node = [&](const auto* argument, auto run_block) -> Node {
    return {cudaGraphNodeTypeKernel, [this, run_block, launch = *argument, blocks = call.blocks] {
              for (std::uint32_t block = 0; computes && block < blocks; ++block)
                run_block(launch, block);
              return Work{"kernel", touches_of(launch)};
            }};
  };
  const auto computes_nothing = [](const auto& /*launch*/, std::uint32_t /*block*/) {};
  if (is_image_kernel(call.kernel, &kernels::image::Entries::any))
    return node(static_cast<const kernels::image::ImageLaunch*>(call.argument), computes_nothing);
  if (is_image_kernel(call.kernel, &kernels::image::Entries::lone))
    return node(static_cast<const kernels::image::LoneLaunch*>(call.argument), computes_nothing);
  if (call.kernel == accumulate::entry())
    return node(static_cast<const accumulate::AccumulateLaunch*>(call.argument),
                accumulate::run_on_host);
  for (std::uint32_t kernel = 0; kernel < chain::kernel_count; ++kernel) {
    if (call.kernel != chain::entry_of(kernel)) continue;
    return node(static_cast<const chain::ChainLaunch*>(call.argument),
                [kernel](const auto& launch, std::uint32_t block) {
                  if (kernel == chain::map_kernel) return map_by_threads(launch, block);
                  chain::run_block(launch, kernel, block);
                });
  }
  if (is_labels_kernel(call.kernel)) return node_of_labels(call);
  const auto run = [this, launch = *static_cast<const Launch*>(call.argument)] {
    require(launch.tickets == nullptr || *launch.tickets == 0, "tickets that were not zeroed");
    if (computes) compute(launch);
    return Work{"kernel", touches_of(launch)};
  };
  return {cudaGraphNodeTypeKernel, run};
}

void SimulatedDriver::launch(const KernelCall& call, cudaStream_t stream) {
  const Lock lock = begin("launch");
  add_node(stream, node_of(call));
}

/// Every call and task is taken to write its lane's scratch.
Touch SimulatedDriver::scratch_of(const Lane& lane) {
  const Touch scratch = touch_of(lane.scratch(256), 256, true);
  const Lock lock(mutex_);
  require(lane.device() == thread().device && lane.device() == stream_of(lane.stream()).device &&
              lane.context().nMultiProcessorCount == 100 + lane.device(),
          "a lane whose context is another device's");
  return scratch;
}

int SimulatedDriver::call_npp(std::string_view name, std::vector<Touch> touches, const Lane& lane) {
  touches.push_back(scratch_of(lane));
  Lock lock;
  try {
    lock = begin("NPP");
  } catch (const CudaError&) {
    return NPP_CUDA_KERNEL_EXECUTION_ERROR;
  }
  const auto found = npp.find(name);
  const Behaviour behaviour = found != npp.end() ? found->second : Behaviour{};
  if (behaviour.status < 0) return behaviour.status;
  if (behaviour.unsafe) {
    touches.push_back(touch_of(&npp_state_, 1, true));
    touch_whole_device("an unsafe NPP call");
    require(!stream_of(lane.stream()).capture, "an unsafe NPP call was captured");
  }
  add_node(lane.stream(), {cudaGraphNodeTypeKernel,
                           [work = Work{std::string(name), std::move(touches)}] { return work; }});
  return behaviour.status;
}

int SimulatedDriver::call(const Recording& recording, const Opaque& job, const Lane& lane) {
  std::vector<Touch> touches = touches_of(recording.accesses_of(job));
  if (job.function != nullptr) return call_npp(job.function->name, std::move(touches), lane);
  const Task::Detail& task = recording.task_of(job);
  Work work{task.name, std::move(touches)};
  work.touches.push_back(scratch_of(lane));
  {
    const Lock lock = begin("task");
    require(task.capturable || !stream_of(lane.stream()).capture, "an unmarked task was captured");
    add_node(lane.stream(), {cudaGraphNodeTypeKernel, [work] { return work; }});
  }
  run_task(recording, job, lane);
  return NPP_SUCCESS;
}

int SimulatedDriver::call(const NppFunction& equivalent, const Recording& recording,
                          std::size_t job, std::uint64_t item, const Lane& lane) {
  return call_npp(equivalent.name, touches_of(recording.form_of(job), recording.records[job], item),
                  lane);
}

}  // namespace nppbatch::test
