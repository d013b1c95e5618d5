#include "python/src/in_flight.hpp"

#include <nppbatch/error.hpp>

namespace nppbatch::python {
namespace {

/// A loop that makes and drops arrays faster than the GPU works would fill its memory. So past
/// this many bytes that nothing else refers to, a call waits until its stream is only a few behind.
constexpr std::size_t max_dropped_bytes = std::size_t{256} << 20;
constexpr std::size_t entries_never_waited_for = 2;

/// Asking after unfinished work costs a query of an event, so not every call does.
constexpr std::size_t calls_to_a_collection = 8;

/// After a device fault nothing runs any more. The fault is left for whoever waits.
bool is_over(const Submission& submission) {
  try {
    return submission.ready();
  } catch (const CudaError&) {
    return true;
  }
}

}  // namespace

void InFlight::hold(cudaStream_t stream, const Submission& submission,
                    const std::vector<Loan>& loans) {
  Entry entry{submission, {}};
  entry.owners.reserve(loans.size());
  for (const Loan& loan : loans) {
    Held& held = held_[loan.owner.ptr()];
    if (held.entries++ == 0) {
      held.loan = loan;
      bytes_ += loan.bytes;
    }
    entry.owners.push_back(loan.owner.ptr());
  }
  streams_[stream].push_back(std::move(entry));

  if (++uncollected_ >= calls_to_a_collection || bytes_ > max_dropped_bytes) collect();
  while (bytes_ > max_dropped_bytes) {
    const auto queue = streams_.find(stream);
    if (queue == streams_.end() || queue->second.size() <= entries_never_waited_for ||
        dropped_bytes() <= max_dropped_bytes)
      break;
    const Submission oldest = queue->second.front().submission;
    {
      const WithoutGil unlocked;
      oldest.wait();
    }
    collect();
  }
  if (std::exchange(reaping_, true)) return;
  parked_at_exit([] { nb::module_::import_("nppbatch._reaper").attr("wake")(); });
}

void InFlight::collect() {
  // Destroying an array can run Python code and let other threads in, so that comes last.
  std::vector<nb::object> released;
  uncollected_ = 0;
  for (auto queue = streams_.begin(); queue != streams_.end();) {
    std::deque<Entry>& entries = queue->second;
    for (; !entries.empty() && is_over(entries.front().submission); entries.pop_front()) {
      for (PyObject* owner : entries.front().owners) {
        const auto held = held_.find(owner);
        if (--held->second.entries != 0) continue;
        bytes_ -= held->second.loan.bytes;
        released.push_back(std::move(held->second.loan.owner));
        held_.erase(held);
      }
    }
    queue = entries.empty() ? streams_.erase(queue) : std::next(queue);
  }
}

bool InFlight::reap() {
  collect();
  return reaping_ = !streams_.empty();
}

std::size_t InFlight::dropped_bytes() const {
  std::size_t bytes = 0;
  for (const auto& [owner, held] : held_) bytes += Py_REFCNT(owner) == 1 ? held.loan.bytes : 0;
  return bytes;
}

}  // namespace nppbatch::python
