#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <vector>

#include "runtime/cuda/devices.hpp"
#include "runtime/cuda/driver.hpp"

namespace nppbatch::detail::cuda {

/// The end of one submit. It is an event and not a host callback, since those are skipped after a
/// device fault. Thread safe.
class Completion {
 public:
  Completion(std::shared_ptr<Driver> driver, int device);
  ~Completion();
  Completion(const Completion&) = delete;
  Completion& operator=(const Completion&) = delete;

  /// Both throw CudaError after a device fault.
  bool reached() const;
  void wait() const;

  /// Whether later work on the stream with this id is sure to follow it.
  bool precedes(std::uint64_t stream) const { return stream == stream_ || reached(); }

  /// These two tell only what is known without asking CUDA, which takes over a microsecond.
  bool known_reached() const { return reached_; }
  bool known_to_precede(std::uint64_t stream) const { return stream == stream_ || reached_; }

  /// Makes later work on the stream follow it.
  void order_before(const CallersStream& stream) const;

 private:
  friend class InFlight;

  std::shared_ptr<Driver> driver_;
  int device_;
  Owned<cudaEvent_t> event_;
  std::uint64_t stream_ = 0;
  /// True also while it stands for no submit.
  mutable std::atomic<bool> reached_{true};
};

/// The unfinished submits to one device's streams. Thread safe.
class InFlight {
  using List = std::list<std::shared_ptr<Completion>>;

 public:
  InFlight(std::shared_ptr<Driver> driver, int device, std::size_t limit);

  /// A submit that is being enqueued. Whatever part of it was is tracked, even after an exception.
  class Ticket {
   public:
    /// Waits for the oldest submit if the limit is reached.
    Ticket(InFlight& owner, const CallersStream& stream);
    ~Ticket() {
      attempt([this] { close(); });
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;

    /// It means nothing until `close`.
    const std::shared_ptr<Completion>& completion() const { return completion_; }

    /// Marks the end of the submit on its stream.
    void close();

   private:
    InFlight& owner_;
    const CallersStream& stream_;
    List node_;
    std::shared_ptr<Completion> completion_;
    bool found_spare_;
  };

  /// Waits for every submit so far. Throws CudaError after a device fault.
  void wait();

  /// Whether every submit so far is over. Throws as `wait` does.
  bool idle();

 private:
  /// A stream finishes its submits in order, so only its oldest is ever asked after.
  struct Queue {
    std::uint64_t stream;
    List submits;
  };

  static constexpr std::size_t least_queues_to_sweep = 128;

  bool take_spare(List& into);
  void wait_for_room(std::unique_lock<std::mutex>& lock);
  Queue& queue_of(std::uint64_t stream);
  void retire(Queue& queue, bool ask);
  void poll(std::uint64_t stream);
  void retire_finished();

  std::shared_ptr<Driver> driver_;
  int device_;
  std::size_t limit_;
  std::mutex mutex_;
  std::vector<Queue> queues_;
  std::size_t sweep_at_ = least_queues_to_sweep;
  std::size_t unfinished_ = 0;
  List spare_;  ///< Finished, though a handle may still be held.
};

}  // namespace nppbatch::detail::cuda
