// The simulated driver's threads, handles, streams and events.
#include "tests/plan/simulated_driver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <nppbatch/error.hpp>

namespace nppbatch::test {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;
using namespace detail::cuda;

SimulatedDriver::Lock SimulatedDriver::begin(const char* call, bool reaches_device) {
  Lock lock(mutex_);
  if (callers_ != 0) return lock;
  if (calls_until_failure_ != 0 && --calls_until_failure_ == 0) {
    failed_call_ = call;
    if (failed_call_ == "allocate") throw OutOfMemory("allocate failed", cudaErrorMemoryAllocation);
    throw CudaError(failed_call_ + " failed", cudaErrorUnknown);
  }
  if (!reaches_device) return lock;
  if (thread().scopes == 0) violations.push_back(std::string(call) + " outside a Scope");
  if (sticky_ != cudaSuccess) throw CudaError(std::string(call) + " after a fault", sticky_);
  return lock;
}

void SimulatedDriver::require(bool holds, const std::string& rule) {
  if (!holds) violations.push_back(rule);
}

SimulatedDriver::Thread& SimulatedDriver::thread() { return threads_[std::this_thread::get_id()]; }

std::tuple<int, cudaStreamCaptureMode, int> SimulatedDriver::thread_state() {
  return {thread().device, thread().mode, thread().scopes};
}

SimulatedDriver::Object& SimulatedDriver::create(const char* kind) {
  require(thread().device >= 0, std::string("a new ") + kind + " with no device current");
  const std::uint64_t id = next_id_++;
  return objects_.emplace(id, Object{kind, id, thread().device, callers_ != 0}).first->second;
}

SimulatedDriver::Object& SimulatedDriver::object_of(const void* handle) {
  const auto found = objects_.find(address_of(handle));
  if (found != objects_.end()) return found->second;
  violations.emplace_back("a handle that is not alive");
  throw std::logic_error(violations.back());
}

void SimulatedDriver::remove(const void* handle) noexcept {
  const Lock lock(mutex_);
  require(objects_.erase(address_of(handle)) == 1, "a handle destroyed twice");
}

SimulatedDriver::Object& SimulatedDriver::stream_of(cudaStream_t stream) {
  if (stream != cudaStreamLegacy && stream != cudaStreamPerThread) return object_of(stream);
  const int device = std::max(thread().device, 0);
  std::uint64_t& id =
      (stream == cudaStreamLegacy ? legacy_streams_ : thread().default_streams)[device];
  if (id == 0) {
    id = next_id_++;
    objects_.emplace(id, Object{"default stream", id, device, true});
  }
  return objects_.at(id);
}

std::vector<std::string> SimulatedDriver::leaks() const {
  std::vector<std::string> kinds;
  for (const auto& [id, object] : objects_) {
    if (!object.callers) kinds.emplace_back(object.kind);
  }
  for (const auto& [end, block] : blocks_) {
    if (block.callers) continue;
    kinds.emplace_back(block.mapping.kind == MemoryKind::pinned ? "pinned memory" : "memory");
  }
  return kinds;
}

std::vector<DeviceInfo> SimulatedDriver::devices() {
  const Lock lock = begin("devices", false);
  ++counts.queries;
  if (sticky_ != cudaSuccess) throw CudaError("the driver is broken", sticky_);
  if (devices_ == 0) throw NoDevice("no NVIDIA driver is installed", cudaErrorInsufficientDriver);
  std::vector<DeviceInfo> infos(devices_);
  for (int id = 0; id < devices_; ++id) {
    infos[id].id = id;
    infos[id].name = "Simulated";
    infos[id].compute_capability = {7, 0};
    infos[id].multiprocessors = 100 + id;
  }
  return infos;
}

Versions SimulatedDriver::versions() {
  const Lock lock(mutex_);
  ++counts.queries;
  return installed;
}

int SimulatedDriver::resident_blocks(const void* /*kernel*/, int /*threads*/) {
  const Lock lock = begin("resident_blocks");
  ++counts.queries;
  return 100;
}

int SimulatedDriver::current_device() {
  const Lock lock = begin("current_device", false);
  return std::max(thread().device, 0);
}

Driver::ThreadState SimulatedDriver::enter(cudaStreamCaptureMode mode) {
  const Lock lock = begin("enter", false);
  ++thread().scopes;
  return {handle_of<void*>(thread().device + 1), std::exchange(thread().mode, mode)};
}

void SimulatedDriver::use_device(int device) {
  const Lock lock = begin("use_device", false);
  require(thread().scopes > 0 && device >= 0 && device < devices_, "a bad change of device");
  thread().device = device;
}

void SimulatedDriver::leave(const ThreadState& saved) noexcept {
  const Lock lock(mutex_);
  --thread().scopes;
  thread().device = static_cast<int>(address_of(saved.context)) - 1;
  thread().mode = saved.capture_mode;
}

StreamState SimulatedDriver::inspect(cudaStream_t stream) {
  const Lock lock = begin("inspect");
  const Object& object = stream_of(stream);
  return object.capture ? StreamState{true, 0} : StreamState{false, object.id};
}

int SimulatedDriver::stream_device(cudaStream_t stream) {
  const Lock lock = begin("stream_device");
  return uncaptured(stream, "stream_device").device;
}

unsigned SimulatedDriver::stream_flags(cudaStream_t stream) {
  const Lock lock = begin("stream_flags");
  return uncaptured(stream, "stream_flags").id == address_of(stream) ? cudaStreamNonBlocking : 0;
}

cudaStream_t SimulatedDriver::create_stream(int /*priority*/) {
  const Lock lock = begin("create_stream");
  ++counts.creations;
  return handle_of<cudaStream_t>(create("stream").id);
}

cudaEvent_t SimulatedDriver::create_event() {
  const Lock lock = begin("create_event");
  ++counts.creations;
  return handle_of<cudaEvent_t>(create("event").id);
}

void SimulatedDriver::destroy(cudaStream_t stream) noexcept { remove(stream); }
void SimulatedDriver::destroy(cudaEvent_t event) noexcept { remove(event); }

std::size_t SimulatedDriver::mark(Object& stream, Timeline::Ids also) {
  also.insert(also.end(), stream.last.begin(), stream.last.end());
  stream.last = {start({""}, stream, std::move(also))};
  return stream.last.front();
}

void SimulatedDriver::record(cudaEvent_t event, cudaStream_t stream) {
  const Lock lock = begin("record");
  Object& on = uncaptured(stream, "record");
  require(object_of(event).device == on.device, "an event recorded on another device's stream");
  require(thread().device == on.device, "record with another device current");
  object_of(event).last = {mark(on)};
}

void SimulatedDriver::wait(cudaStream_t stream, cudaEvent_t event) {
  const Lock lock = begin("wait");
  Object& on = uncaptured(stream, "wait");
  require(thread().device == on.device, "wait with another device current");
  require(!object_of(event).last.empty(), "a wait for an event that was never recorded");
  mark(on, object_of(event).last);
}

bool SimulatedDriver::any_held(const std::set<std::size_t>& ids) const {
  return std::any_of(ids.begin(), ids.end(), [this](std::size_t id) {
    const auto stream = objects_.find(timeline.all()[id].stream);
    return stream != objects_.end() && stream->second.held;
  });
}

bool SimulatedDriver::reached(cudaEvent_t event) {
  const Lock lock = begin("reached");
  may_block("reached");
  ++counts.polls;
  const std::set<std::size_t> ids = timeline.unfinished_up_to(object_of(event).last);
  if (any_held(ids)) return false;
  timeline.finish(ids);
  return true;
}

void SimulatedDriver::block_on(const Timeline::Ids& ends) {
  const std::set<std::size_t> ids = timeline.unfinished_up_to(ends);
  if (!ids.empty()) ++counts.waits;
  if (any_held(ids)) ++counts.stalls;
  timeline.finish(ids);
}

void SimulatedDriver::synchronize(cudaStream_t stream) {
  const Lock lock = begin("synchronize a stream");
  may_block("synchronize");
  block_on(uncaptured(stream, "synchronize").last);
}

void SimulatedDriver::synchronize(cudaEvent_t event) {
  const Lock lock = begin("synchronize an event");
  may_block("synchronize");
  block_on(object_of(event).last);
}

std::size_t SimulatedDriver::unjoined(cudaStream_t stream) {
  const Object& object = stream_of(stream);
  if (object.capture) {
    const std::vector<Node>& nodes = object.capture->graph.nodes;
    std::set<std::size_t> followed(object.capture->frontier.begin(),
                                   object.capture->frontier.end());
    for (const Node& node : nodes) followed.insert(node.after.begin(), node.after.end());
    return nodes.size() - followed.size();
  }
  const std::set<std::size_t> joined = timeline.unfinished_up_to(object.last);
  return std::count_if(
      timeline.unfinished().begin(), timeline.unfinished().end(),
      [&](std::size_t id) { return joined.count(id) == 0 && !timeline.all()[id].name.empty(); });
}

}  // namespace nppbatch::test
