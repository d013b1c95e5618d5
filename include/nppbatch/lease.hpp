#pragma once

#include <memory>
#include <utility>

#include <nppbatch/lane.hpp>

namespace nppbatch {

/// A lane from the pool that nothing else uses until the lease, and every copy of it, is gone. Work
/// may still be in flight then. It may outlive its Runtime. It and its copies are for one thread at
/// a time.
class Lease : public Lane {
 public:
  /// \cond INTERNAL
  Lease(const Lane& lane, std::shared_ptr<void> owner) noexcept
      : Lane(lane), owner_(std::move(owner)) {}
  /// \endcond

 private:
  std::shared_ptr<void> owner_;
};

}  // namespace nppbatch
