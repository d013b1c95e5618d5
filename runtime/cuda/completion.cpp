#include "runtime/cuda/completion.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include <nppbatch/submission.hpp>

namespace nppbatch {

bool Submission::ready() const { return !completion_ || completion_->reached(); }

void Submission::wait() const {
  if (completion_) completion_->wait();
}

namespace detail::cuda {

Completion::Completion(std::shared_ptr<Driver> driver, int device)
    : driver_(std::move(driver)), device_(device), event_(*driver_, driver_->create_event()) {}

Completion::~Completion() {
  attempt([this] {
    const Scope scope(*driver_, device_);
    event_ = {};
  });
}

bool Completion::reached() const {
  if (reached_) return true;
  const Scope scope(*driver_, device_);
  if (!driver_->reached(event_.get())) return false;
  return reached_ = true;
}

void Completion::wait() const {
  if (reached_) return;
  const Scope scope(*driver_, device_);
  driver_->synchronize(event_.get());
  reached_ = true;
}

void Completion::order_before(const CallersStream& stream) const {
  if (stream.state.id != stream_ && !reached_) driver_->wait(stream.handle, event_.get());
}

InFlight::InFlight(std::shared_ptr<Driver> driver, int device, std::size_t limit)
    : driver_(std::move(driver)), device_(device), limit_(limit) {
  queues_.reserve(least_queues_to_sweep);
}

InFlight::Ticket::Ticket(InFlight& owner, const CallersStream& stream)
    : owner_(owner), stream_(stream) {
  std::unique_lock lock(owner.mutex_);
  owner.wait_for_room(lock);
  found_spare_ = owner.take_spare(node_);
  completion_ = node_.front();
}

void InFlight::Ticket::close() {
  if (node_.empty()) return;
  List node = std::move(node_);
  node_.clear();
  Driver& driver = *owner_.driver_;
  try {
    const Scope scope(driver, owner_.device_);
    driver.record(completion_->event_.get(), stream_.handle);
  } catch (...) {
    // With no event to tell when its memory is free again, the work must be over now.
    attempt([&] { driver.synchronize(stream_.handle); });
    throw;
  }
  completion_->stream_ = stream_.state.id;
  completion_->reached_ = false;

  // Asking after earlier submits now, while the GPU starts on this one, keeps it off the next
  // submit's path. A fault is left for whoever waits.
  attempt([&] { owner_.poll(stream_.state.id); });
  const std::lock_guard lock(owner_.mutex_);
  Queue* queue = nullptr;
  try {
    queue = &owner_.queue_of(stream_.state.id);
  } catch (const std::bad_alloc&) {
    // Nothing could wait for it later.
    return completion_->wait();
  }
  // Asking after every stream holds up the other threads, so it is done only when the pool of
  // completions has run dry.
  if (!found_spare_ && owner_.spare_.empty()) attempt([&] { owner_.retire_finished(); });
  queue->submits.splice(queue->submits.end(), node);
  ++owner_.unfinished_;
}

/// False if it had to make a new one.
bool InFlight::take_spare(List& into) {
  // Held handles go to the back, so a search is short however many the caller keeps.
  constexpr std::size_t max_tries = 8;
  for (std::size_t tries = std::min(spare_.size(), max_tries); tries != 0; --tries) {
    if (spare_.front().use_count() == 1) {
      // A copy makes the last holder's reads happen before our writes; use_count does not.
      static_cast<void>(std::shared_ptr<Completion>(spare_.front()));
      into.splice(into.end(), spare_, spare_.begin());
      return true;
    }
    spare_.splice(spare_.end(), spare_, spare_.begin());
  }
  into.push_back(std::make_shared<Completion>(driver_, device_));
  return false;
}

void InFlight::wait_for_room(std::unique_lock<std::mutex>& lock) {
  while (unfinished_ >= limit_) {
    retire_finished();
    if (unfinished_ < limit_) return;
    const auto longest = std::max_element(
        queues_.begin(), queues_.end(),
        [](const Queue& a, const Queue& b) { return a.submits.size() < b.submits.size(); });
    const std::shared_ptr<Completion> oldest = longest->submits.front();
    lock.unlock();
    oldest->wait();
    lock.lock();
  }
}

InFlight::Queue& InFlight::queue_of(std::uint64_t stream) {
  const auto found = std::find_if(queues_.begin(), queues_.end(),
                                  [&](const Queue& queue) { return queue.stream == stream; });
  if (found != queues_.end()) return *found;
  // The queues of streams that are gone would pile up. But a sweep asks CUDA after every stream and
  // drops the queues of idle ones too, so it must be rare.
  if (queues_.size() >= sweep_at_) {
    attempt([this] { retire_finished(); });
    queues_.erase(std::remove_if(queues_.begin(), queues_.end(),
                                 [](const Queue& queue) { return queue.submits.empty(); }),
                  queues_.end());
    sweep_at_ = std::max(least_queues_to_sweep, 2 * queues_.size());
  }
  return queues_.emplace_back(Queue{stream, {}});
}

/// Retires the stream's finished submits. Other threads need not wait while CUDA is asked.
void InFlight::poll(std::uint64_t stream) {
  std::shared_ptr<Completion> oldest;
  do {
    const std::lock_guard lock(mutex_);
    Queue& queue = queue_of(stream);
    retire(queue, /*ask=*/false);
    oldest = queue.submits.empty() ? nullptr : queue.submits.front();
  } while (oldest && oldest->reached());
}

void InFlight::retire(Queue& queue, bool ask) {
  while (!queue.submits.empty() &&
         (ask ? queue.submits.front()->reached() : queue.submits.front()->known_reached())) {
    spare_.splice(spare_.end(), queue.submits, queue.submits.begin());
    --unfinished_;
  }
}

void InFlight::retire_finished() {
  for (Queue& queue : queues_) retire(queue, /*ask=*/true);
}

bool InFlight::idle() {
  const std::lock_guard lock(mutex_);
  retire_finished();
  return unfinished_ == 0;
}

void InFlight::wait() {
  std::vector<std::shared_ptr<Completion>> pending;
  {
    const std::lock_guard lock(mutex_);
    // All of them: two threads on one stream may have filed theirs out of order.
    for (const Queue& queue : queues_) {
      try {
        pending.insert(pending.end(), queue.submits.begin(), queue.submits.end());
      } catch (const std::bad_alloc&) {
        // Destructors free memory after this, so it must wait even if that holds up other threads.
        for (const auto& completion : queue.submits) completion->wait();
      }
    }
  }
  for (const auto& completion : pending) completion->wait();
  const std::lock_guard lock(mutex_);
  retire_finished();
}

}  // namespace detail::cuda
}  // namespace nppbatch
