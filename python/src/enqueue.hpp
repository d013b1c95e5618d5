#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "python/src/in_flight.hpp"
#include "python/src/work.hpp"

namespace nppbatch::python {

/// What all threads of the process share.
class Process {
 public:
  static Process& get() { return *instance(); }

  /// In a forked child. What the parent had is left alone, since its locks may be held.
  static void forget() { instance() = new Process; }

  /// The one for the host or for the GPUs, made on first use.
  Runtime& runtime(int device);

  InFlight in_flight;

 private:
  /// Never destroyed, since the interpreter and CUDA go first.
  static Process*& instance();

  std::optional<Runtime> cpu_, gpu_;
};

/// Makes a site's GPU current while it lives, since a default stream is that of the current
/// device. It needs no GIL.
class DeviceScope {
 public:
  DeviceScope(const Runtime& runtime, int device);
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;
  ~DeviceScope();

 private:
  int before_ = host;
};

using Enqueuer = std::function<Submission(Runtime&, Stream)>;

/// Calls `enqueuer` with the GIL released, on the `stream` of a Python caller or else on the first
/// library's current one. That first waits for the current streams of the others, and
/// without `stream` they then wait for it. The loans are held until the work is done.
Submission enqueue(const Site& site, const std::vector<Loan>& loans, nb::handle stream, bool wait,
                   const Enqueuer& enqueuer);

}  // namespace nppbatch::python
