#pragma once

#include <cstddef>
#include <mutex>

// A program that links host_heap.cpp has an `operator new` that counts, and fails on demand.
namespace nppbatch::test {

/// The blocks that `operator new` has given and that have not been deleted.
std::size_t live_host_blocks();

/// While one lives, this thread's `n`-th allocation fails, counting from 1. If the shortage
/// `lasts`, so do all after it.
class HostShortage {
 public:
  HostShortage(std::size_t n, bool lasts);
  ~HostShortage();
  HostShortage(const HostShortage&) = delete;
  HostShortage& operator=(const HostShortage&) = delete;

  /// Whether any has failed.
  bool met() const { return met_; }

  /// Counts an allocation.
  bool refuses();

 private:
  std::size_t left_;
  bool lasts_, met_ = false;
};

/// A recursive mutex whose holder meets no HostShortage, for a stand-in whose own bookkeeping is
/// not under test.
class SparingMutex {
 public:
  void lock();
  void unlock();

 private:
  std::recursive_mutex mutex_;
};

}  // namespace nppbatch::test
