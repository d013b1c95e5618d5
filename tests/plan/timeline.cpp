#include "tests/plan/timeline.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace nppbatch::test {
namespace {

bool conflict(const Work& a, const Work& b) {
  for (const Touch& x : a.touches) {
    for (const Touch& y : b.touches) {
      if ((x.write || y.write) && x.range.overlaps(y.range)) return true;
    }
  }
  return false;
}

}  // namespace

std::size_t Timeline::add(Work work) {
  unfinished_.insert(work_.size());
  work_.push_back(std::move(work));
  return work_.size() - 1;
}

Timeline::Ids Timeline::races_of(std::size_t id) const {
  Ids rivals;
  if (work_[id].touches.empty()) return rivals;
  const std::set<std::size_t> before = unfinished_up_to({id});
  for (const std::size_t other : unfinished_) {
    if (before.count(other) == 0 && conflict(work_[id], work_[other])) rivals.push_back(other);
  }
  return rivals;
}

std::set<std::size_t> Timeline::unfinished_up_to(Ids ends) const {
  std::set<std::size_t> found;
  while (!ends.empty()) {
    const std::size_t id = ends.back();
    ends.pop_back();
    if (work_[id].finished_at != SIZE_MAX || !found.insert(id).second) continue;
    ends.insert(ends.end(), work_[id].after.begin(), work_[id].after.end());
  }
  return found;
}

void Timeline::finish(const std::set<std::size_t>& ids) {
  for (const std::size_t id : Ids(ids.begin(), ids.end())) {
    unfinished_.erase(id);
    work_[id].finished_at = work_.size();
    if (const auto action = std::exchange(work_[id].on_finish, nullptr)) action();
  }
}

bool Timeline::precedes(std::size_t a, std::size_t b) const {
  if (work_[a].finished_at <= b) return true;
  std::set<std::size_t> open(work_[b].after.begin(), work_[b].after.end());
  while (!open.empty() && *open.rbegin() > a) {
    const Ids& after = work_[*open.rbegin()].after;
    open.erase(*open.rbegin());
    open.insert(after.begin(), after.end());
  }
  return open.count(a) != 0;
}

Timeline::Ids Timeline::named(const std::string& part) const {
  Ids ids;
  for (std::size_t id = 0; id < work_.size(); ++id) {
    const std::string& name = work_[id].name;
    if (!name.empty() && name.find(part) != std::string::npos) ids.push_back(id);
  }
  return ids;
}

std::size_t Timeline::last_to_touch(const void* byte, bool write) const {
  const detail::jobs::Range range{detail::address_of(byte), detail::address_of(byte) + 1};
  for (std::size_t id = work_.size(); id-- > 0;) {
    for (const Touch& touch : work_[id].touches) {
      if (touch.write == write && touch.range.holds(range)) return id;
    }
  }
  throw std::out_of_range(write ? "no work writes that byte" : "no work reads that byte");
}

}  // namespace nppbatch::test
