#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include <nppbatch/footprint.hpp>
#include <nppbatch/lane.hpp>
#include <nppbatch/stream.hpp>

namespace nppbatch {

/// A job made of the caller's own code; see `task`. A plain value, whose bodies are copied with it.
/// Threads that submit one batch at once may run a body at once.
class [[nodiscard]] Task {
 public:
  /// \cond INTERNAL
  struct Detail {
    Footprint footprint;
    std::function<void(const Lane&)> body;
    std::function<void()> cpu_body;
    std::string name = "task";
    std::optional<int> device;
    bool capturable = false;
    bool relocatable = false;
  } detail;
  /// \endcond

  /// Promises that the body only enqueues work that stream capture accepts, and the same work each
  /// time. It may then run once, into a graph, in place of once for each launch.
  Task& capturable() {
    detail.capturable = true;
    return *this;
  }

  /// Promises that the body reaches all the memory of its footprint through `Lane::address`, and
  /// does not keep those addresses. Renaming and `Plan::rebind` may then move that memory. The
  /// body that `on_cpu` gives has no lane, so the CPU backend moves none.
  Task& relocatable() {
    detail.relocatable = true;
    return *this;
  }

  /// What the CPU backend runs. Without it, that backend refuses the task.
  Task& on_cpu(std::function<void()> body) {
    detail.cpu_body = std::move(body);
    return *this;
  }

  /// The task's name in errors and in `Plan::explain`.
  Task& named(std::string name) {
    detail.name = std::move(name);
    return *this;
  }

  /// The CUDA number of the device to run on, for a task whose footprint does not tell.
  Task& on_device(int device) {
    detail.device = device;
    return *this;
  }
  /// The same, by DeviceId.
  Task& on_device(DeviceId device) { return on_device(device.id); }
};

/// A job that calls `body` on the submitting thread, once for each launch, with the lane's device
/// current. The body enqueues its work on the lane's stream and touches only `footprint`. What it
/// throws comes out of the launch nested in a TaskError.
inline Task task(Footprint footprint, std::function<void(const Lane&)> body) {
  Task made;
  made.detail.footprint = std::move(footprint);
  made.detail.body = std::move(body);
  return made;
}

}  // namespace nppbatch
