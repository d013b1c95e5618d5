#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "runtime/jobs/regions.hpp"

namespace nppbatch::test {

struct Touch {
  detail::jobs::Range range;
  bool write;
};

/// One thing that was enqueued on a simulated device.
struct Work {
  std::string name;  ///< Empty for a point that only orders other work.
  std::vector<Touch> touches = {};
  std::vector<std::size_t> after = {};
  int device = 0;
  std::uint64_t stream = 0;
  std::thread::id thread = std::this_thread::get_id();  ///< The one that enqueued it.
  bool in_graph = false;
  bool follows_programmatically = false;
  std::function<void()> on_finish = {};
  /// How much had been enqueued when the host learnt that it was over.
  std::size_t finished_at = SIZE_MAX;
};

/// All the work of a set of devices, and what happens before what. Nothing finishes until the host
/// asks, which is the latest that it could, so a missing dependency is found on every run.
class Timeline {
 public:
  using Ids = std::vector<std::size_t>;

  /// Returns its id, which is its place in `all`.
  std::size_t add(Work work);

  /// The unfinished work that conflicts with this one and need not come before it.
  Ids races_of(std::size_t id) const;

  /// The unfinished work among `ends` and all that they follow.
  std::set<std::size_t> unfinished_up_to(Ids ends) const;

  void finish(const std::set<std::size_t>& ids);

  /// Whether `a` is sure to end before `b` starts.
  bool precedes(std::size_t a, std::size_t b) const;

  const std::vector<Work>& all() const { return work_; }
  const std::set<std::size_t>& unfinished() const { return unfinished_; }

  /// The work whose name has `part` in it.
  Ids named(const std::string& part) const;

  /// The last work that touches the byte; throws std::out_of_range if none does.
  std::size_t last_to_touch(const void* byte, bool write) const;

 private:
  std::vector<Work> work_;
  std::set<std::size_t> unfinished_;
};

}  // namespace nppbatch::test
