#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <tuple>
#include <vector>

#include "runtime/cuda/driver.hpp"
#include "tests/plan/timeline.hpp"
#include "tests/support/host_heap.hpp"

namespace nppbatch::test {

/// Devices that know what was enqueued where and what it touches. Whatever
/// CUDA forbids or leaves undefined is noted in `violations`: a race, a call on the wrong device, a
/// harmed capture, a dead handle. Device memory is host memory with an owner.
///
/// Driver calls are thread safe. The rest is for the test's thread, while no other makes any.
class SimulatedDriver final : public detail::cuda::Driver {
 public:
  struct Behaviour {
    int status = 0;
    bool unsafe = false;  ///< It keeps state that no two calls can share, and waits for the device.
  };

  struct Counts {
    std::size_t queries = 0;    ///< Of devices, versions and occupancy.
    std::size_t creations = 0;  ///< Of memory, streams and events.
    std::size_t waits = 0;      ///< By the host, for unfinished work.
    std::size_t stalls = 0;     ///< Those waits that a held stream would have blocked.
    std::size_t polls = 0;      ///< Of events.
    std::size_t captures = 0;
    std::size_t instantiations = 0;
  };

  explicit SimulatedDriver(int devices) : devices_(devices) {}

  Timeline timeline;
  std::vector<std::string> violations;
  Counts counts;
  std::map<std::string, Behaviour, std::less<>> npp;  ///< By the function's name.
  cudaError_t kernel_status = cudaSuccess;            ///< Of every launch and kernel node.
  /// Whether kernels do their work, on the host, in the order in which they are enqueued.
  bool computes = false;
  Versions installed{{}, {13, 0, 1}, {13, 0, 1}, {13, 0, 0}, {13, 0, 0}};

  /// Runs `action` as the application would call CUDA: on `device`, with no failure injected, and
  /// with what it creates left out of `leaks`.
  template <class Action>
  auto as_caller(int device, Action action) {
    const Calling calling(*this);
    const detail::cuda::Scope scope(*this, device);
    return action();
  }

  /// Enqueues the application's own work, and returns its id.
  std::size_t enqueue(cudaStream_t stream, std::vector<Touch> touches = {});

  /// Makes the edges from the frontier of the stream's capture programmatic.
  void make_programmatic(cudaStream_t stream) { capture_of(stream).programmatic = true; }

  /// As cudaDeviceSynchronize and cudaFree do, harms each capture that the library has under way.
  /// Thread safe.
  void touch_whole_device(const char* call);

  /// As if the application freed this memory, and its next allocation got the same address.
  void reallocate(const void* memory, detail::plan::MemoryKind kind, int device);

  /// A held stream gets nowhere unless the host blocks on it, and then only as far as it must.
  void hold(cudaStream_t stream, bool held = true) { stream_of(stream).held = held; }

  /// The named, unfinished work that later work on `stream` would not follow. Under capture, the
  /// nodes that later ones would not.
  std::size_t unjoined(cudaStream_t stream);

  /// Makes the `n`-th call from now fail, counting from 1 among those that can.
  void fail_call(std::size_t n) { calls_until_failure_ = n; }
  const std::string& failed_call() const { return failed_call_; }

  /// From now on every call that reaches a device fails with `code`.
  void fault(cudaError_t code) { sticky_ = code; }

  /// The calling thread's device, as cudaSetDevice leaves it.
  void set_device(int device) { thread().device = device; }

  /// The calling thread's device (-1 with no context), capture mode and depth of Scopes.
  std::tuple<int, cudaStreamCaptureMode, int> thread_state();

  /// What the library created and has not destroyed.
  std::vector<std::string> leaks() const;

  std::vector<DeviceInfo> devices() override;
  Versions versions() override;
  int current_device() override;
  ThreadState enter(cudaStreamCaptureMode mode) override;
  void use_device(int device) override;
  void leave(const ThreadState& saved) noexcept override;
  detail::plan::Mapping locate(const detail::jobs::Range& range) override;
  std::uint64_t allocation_at(std::uint64_t address) override;

  detail::cuda::StreamState inspect(cudaStream_t stream) override;
  int stream_device(cudaStream_t stream) override;
  unsigned stream_flags(cudaStream_t stream) override;
  cudaStream_t create_stream(int priority) override;
  void destroy(cudaStream_t stream) noexcept override;
  void synchronize(cudaStream_t stream) override;

  cudaEvent_t create_event() override;
  void destroy(cudaEvent_t event) noexcept override;
  void record(cudaEvent_t event, cudaStream_t stream) override;
  void wait(cudaStream_t stream, cudaEvent_t event) override;
  bool reached(cudaEvent_t event) override;
  void synchronize(cudaEvent_t event) override;

  void* allocate(std::size_t bytes, detail::plan::MemoryKind kind) override;
  void free(void* memory, detail::plan::MemoryKind kind) noexcept override;
  void zero(void* memory, std::size_t bytes, cudaStream_t stream) override;
  void copy(const detail::cuda::Transfer& transfer, cudaStream_t stream) override;

  void launch(const detail::kernels::KernelCall& call, cudaStream_t stream) override;
  int resident_blocks(const void* kernel, int threads) override;
  int call(const detail::jobs::Recording& recording, const detail::jobs::Opaque& job,
           const Lane& lane) override;
  int call(const detail::jobs::NppFunction& equivalent, const detail::jobs::Recording& recording,
           std::size_t job, std::uint64_t item, const Lane& lane) override;

  void begin_capture(cudaStream_t stream, cudaStreamCaptureMode mode) override;
  cudaGraph_t end_capture(cudaStream_t stream) override;
  std::vector<detail::cuda::Dependency> frontier(cudaStream_t stream) override;
  void set_frontier(cudaStream_t stream,
                    const std::vector<detail::cuda::Dependency>& frontier) override;
  void tie_to_capture(cudaStream_t stream, void* object, void (*release)(void*)) override;

  cudaGraph_t create_graph() override;
  cudaGraphNode_t add_node(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after,
                           const detail::kernels::KernelCall& call) override;
  cudaGraphNode_t add_node(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after,
                           const detail::cuda::Transfer& transfer) override;
  void destroy(cudaGraph_t graph) noexcept override;

  cudaGraphExec_t instantiate(cudaGraph_t graph) override;
  bool update(cudaGraphExec_t executable, cudaGraph_t graph) override;
  void launch(cudaGraphExec_t executable, cudaStream_t stream) override;
  void destroy(cudaGraphExec_t executable) noexcept override;

 private:
  using Lock = std::unique_lock<SparingMutex>;

  struct Calling {
    explicit Calling(SimulatedDriver& owner) : driver(owner) { ++driver.callers_; }
    ~Calling() { --driver.callers_; }
    SimulatedDriver& driver;
  };

  struct Thread {
    int device = -1;
    cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
    int scopes = 0;
    std::map<int, std::uint64_t> default_streams;
  };

  struct Node {
    cudaGraphNodeType type;
    /// Called each time it is enqueued, since memory may hold other things by then.
    std::function<Work()> start;
    Timeline::Ids after = {};
    bool follows_programmatically = false;
  };

  struct Graph {
    int device = 0;
    std::vector<Node> nodes;
    std::vector<std::shared_ptr<void>> ties;
  };

  struct Capture {
    cudaStreamCaptureMode mode;
    std::thread::id thread;
    Graph graph = {};
    Timeline::Ids frontier = {};
    bool programmatic = false;  ///< The edges from the frontier.
    bool invalid = false;
  };

  /// A stream, an event, a graph or an executable graph.
  struct Object {
    const char* kind;
    std::uint64_t id;
    int device;
    bool callers;
    Timeline::Ids last = {};  ///< What later work on it, or a wait for it, follows.
    bool held = false;
    std::unique_ptr<Capture> capture = {};
    Graph graph = {};
  };

  struct Block {
    std::unique_ptr<std::byte[]> storage;
    detail::plan::Mapping mapping;
    std::uint64_t id;
    bool callers;
  };

  /// Begins a call that may fail; one that reaches a device must be inside a Scope.
  Lock begin(const char* call, bool reaches_device = true);
  void require(bool holds, const std::string& rule);
  [[noreturn]] void harm(Capture& capture, const char* call);
  /// For a call that may block, which captures forbid unless this thread's mode is relaxed.
  void may_block(const char* call);

  Thread& thread();
  Object& create(const char* kind);
  Object& object_of(const void* handle);
  void remove(const void* handle) noexcept;
  Object& stream_of(cudaStream_t stream);
  Object& uncaptured(cudaStream_t stream, const char* call);
  Capture& capture_of(cudaStream_t stream);
  const Block* block_of(const detail::jobs::Range& range) const;

  Node node_of(const detail::kernels::KernelCall& call);
  Node node_of_labels(const detail::kernels::KernelCall& call);
  Node node_of(const detail::cuda::Transfer& rows);
  bool is_staging(const void* memory) const;
  void add_node(cudaStream_t stream, Node node);
  cudaGraphNode_t append(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after, Node node);
  std::size_t start(Work work, const Object& stream, Timeline::Ids after);
  std::size_t mark(Object& stream, Timeline::Ids also = {});
  bool any_held(const std::set<std::size_t>& ids) const;
  void block_on(const Timeline::Ids& ends);
  int call_npp(std::string_view name, std::vector<Touch> touches, const Lane& lane);
  Touch scratch_of(const Lane& lane);

  const int devices_;
  SparingMutex mutex_;
  std::map<std::thread::id, Thread> threads_;
  std::map<int, std::uint64_t> legacy_streams_;
  std::map<std::uint64_t, Object> objects_;
  std::map<std::uint64_t, Block> blocks_;  ///< By their end.
  std::uint64_t next_id_ = 16;             ///< Past the handles of the default streams.
  std::byte npp_state_{};
  int callers_ = 0;
  std::size_t calls_until_failure_ = 0;
  std::string failed_call_;
  cudaError_t sticky_ = cudaSuccess;
};

/// A simulated handle is its object's id.
template <class Handle>
Handle handle_of(std::uint64_t id) {
  return reinterpret_cast<Handle>(id);
}

}  // namespace nppbatch::test
