#pragma once

#include <functional>

// A call that waits for the whole device breaks any stream capture that is under way, on any thread
// and in any mode, and can crash the driver. These keep the library's captures apart from its own
// calls of that kind, across all runtimes in the process. Any number of one kind may overlap.
namespace nppbatch::detail::cuda {

/// Held during a capture that the library begins.
class CaptureLock {
 public:
  /// Gives up after a second, since a device-wide call may be waiting for a stalled stream that
  /// only this thread can release.
  CaptureLock();
  ~CaptureLock();
  CaptureLock(const CaptureLock&) = delete;
  CaptureLock& operator=(const CaptureLock&) = delete;

  bool held() const { return held_; }

 private:
  bool nested_, held_;
};

/// Held during a call that may wait for the whole device. It waits for the captures of other
/// threads. It does nothing inside a capture of this thread, whose task answers for what it calls.
class DeviceWideLock {
 public:
  DeviceWideLock();
  ~DeviceWideLock();
  DeviceWideLock(const DeviceWideLock&) = delete;
  DeviceWideLock& operator=(const DeviceWideLock&) = delete;

  /// False inside a capture of this thread.
  bool held() const { return held_; }

 private:
  bool nested_, held_;
};

/// Frees memory while nothing is captured. If this thread is capturing, or another one goes on for
/// over a second, `release` is left to the last capture to end. It must not throw.
void release_between_captures(std::function<void()> release);

}  // namespace nppbatch::detail::cuda
