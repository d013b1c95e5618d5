#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace nppbatch::detail::engine {

/// Objects that are kept for their storage, and lent to one thread at a time. Thread safe.
template <class T>
class Shelf {
 public:
  struct PutBack {
    Shelf* shelf;
    void operator()(T* object) const noexcept { shelf->put(std::unique_ptr<T>(object)); }
  };
  using Loan = std::unique_ptr<T, PutBack>;

  /// The most recently returned object that `suits`, or null.
  template <class Suits>
  Loan borrow_if(Suits suits) {
    const std::lock_guard lock(mutex_);
    const auto found =
        std::find_if(idle_.rbegin(), idle_.rend(), [&](const auto& idle) { return suits(*idle); });
    return take(found == idle_.rend() ? idle_.end() : std::prev(found.base()));
  }

  /// The same from the other end, and among the first `most` only: for objects that come free in
  /// the order they were returned.
  template <class Suits>
  Loan borrow_oldest_if(Suits suits, std::ptrdiff_t most = PTRDIFF_MAX) {
    const std::lock_guard lock(mutex_);
    const auto end = idle_.begin() + std::min<std::ptrdiff_t>(idle_.end() - idle_.begin(), most);
    const auto found =
        std::find_if(idle_.begin(), end, [&](const auto& idle) { return suits(*idle); });
    if (found != end) return take(found);
    // Lest a stalled stream's objects hide all the others.
    if (end != idle_.end()) std::rotate(idle_.begin(), idle_.begin() + 1, idle_.end());
    return take(idle_.end());
  }

  /// A new object that comes to this shelf when the loan ends.
  template <class... Arguments>
  Loan create(Arguments&&... arguments) {
    auto object = std::make_unique<T>(std::forward<Arguments>(arguments)...);
    const std::lock_guard lock(mutex_);
    // With room for every object, returning one cannot fail.
    if (idle_.capacity() <= created_) idle_.reserve(2 * created_ + 1);
    ++created_;
    return Loan(object.release(), {this});
  }

  /// Any idle object, or else a new one.
  template <class... Arguments>
  Loan borrow(Arguments&&... arguments) {
    Loan loan = borrow_if([](const T& /*object*/) { return true; });
    return loan ? std::move(loan) : create(std::forward<Arguments>(arguments)...);
  }

  /// Destroys the idle objects that are `unwanted`. Returns whether there were any.
  template <class Unwanted>
  bool discard_if(Unwanted unwanted) {
    bool any = false;
    while (Loan loan = borrow_if(unwanted)) {
      const std::unique_ptr<T> object(loan.release());
      const std::lock_guard lock(mutex_);
      --created_;
      any = true;
    }
    return any;
  }

  /// How many exist, on loan or not.
  std::size_t size() const {
    const std::lock_guard lock(mutex_);
    return created_;
  }

 private:
  Loan take(typename std::vector<std::unique_ptr<T>>::iterator idle) {
    if (idle == idle_.end()) return Loan(nullptr, {this});
    Loan loan(idle->release(), {this});
    idle_.erase(idle);
    return loan;
  }

  void put(std::unique_ptr<T> object) noexcept {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(object));
  }

  mutable std::mutex mutex_;
  std::vector<std::unique_ptr<T>> idle_;
  std::size_t created_ = 0;
};

}  // namespace nppbatch::detail::engine
