#include "runtime/cuda/capture_lock.hpp"

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

namespace nppbatch::detail::cuda {
namespace {

constexpr std::chrono::seconds patience{1};

enum Side : std::uint8_t { capturing, device_wide, outside };

Side opposite(Side side) { return side == capturing ? device_wide : capturing; }

thread_local Side this_thread = outside;

/// Admits threads of one side at a time. When both sides wait, they take turns.
class Turnstile {
 public:
  using Lock = std::unique_lock<std::mutex>;

  /// Never destroyed: the destructor of a static may still free a buffer. Nor may that fail for
  /// want of memory.
  static Turnstile& instance() {
    alignas(Turnstile) static std::byte storage[sizeof(Turnstile)];
    static Turnstile& turnstile = *new (storage) Turnstile;
    return turnstile;
  }

  /// False if the other side is still in when patience runs out.
  bool try_enter(Side side) {
    Lock lock(mutex_);
    return try_enter(side, lock);
  }

  /// Enters the device-wide side, or else keeps `release` for later.
  bool enter_or_defer(std::function<void()>& release) {
    Lock lock(mutex_);
    if (this_thread == outside && try_enter(device_wide, lock)) return true;
    deferred_.push_back(std::move(release));
    return false;
  }

  void leave() noexcept {
    Lock lock(mutex_);
    if (this_thread == capturing && inside_[capturing] == 1 && !deferred_.empty()) {
      const std::vector<std::function<void()>> due = std::exchange(deferred_, {});
      --inside_[capturing];
      admit(device_wide);
      lock.unlock();
      changed_.notify_all();
      for (const auto& release : due) release();
    }
    if (!lock) lock.lock();
    --inside_[std::exchange(this_thread, outside)];
    changed_.notify_all();
  }

 private:
  bool try_enter(Side side, Lock& lock) {
    const Side other = opposite(side);
    ++waiting_[side];
    changed_.wait_for(lock, patience, [&] {
      const bool owed_to_other = (waiting_[other] != 0 && turn_ == other) || !deferred_.empty();
      return inside_[other] == 0 && !owed_to_other;
    });
    --waiting_[side];
    if (inside_[other] == 0) {
      admit(side);
      return true;
    }
    changed_.notify_all();
    return false;
  }

  void admit(Side side) {
    ++inside_[side];
    turn_ = opposite(side);
    this_thread = side;
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  int inside_[2] = {}, waiting_[2] = {};
  Side turn_ = capturing;
  std::vector<std::function<void()>> deferred_;  ///< Empty unless a capture is under way.
};

}  // namespace

CaptureLock::CaptureLock()
    : nested_(this_thread != outside),
      held_(nested_ ? this_thread == capturing : Turnstile::instance().try_enter(capturing)) {}

CaptureLock::~CaptureLock() {
  if (held_ && !nested_) Turnstile::instance().leave();
}

DeviceWideLock::DeviceWideLock()
    : nested_(this_thread != outside), held_(this_thread != capturing) {
  while (this_thread == outside) Turnstile::instance().try_enter(device_wide);
}

DeviceWideLock::~DeviceWideLock() {
  if (!nested_) Turnstile::instance().leave();
}

void release_between_captures(std::function<void()> release) {
  if (this_thread == device_wide) return release();
  if (!Turnstile::instance().enter_or_defer(release)) return;
  release();
  Turnstile::instance().leave();
}

}  // namespace nppbatch::detail::cuda
