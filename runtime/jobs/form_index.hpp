#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include <nppbatch/detail/job/record.hpp>

namespace nppbatch::detail::jobs {

/// Finds a form among those of a recording, so that each is stored once.
class FormIndex {
 public:
  /// The place of `form` in `forms`, to which it is added if it is new. Nothing else may add to
  /// them.
  std::uint32_t intern(const Form& form, std::vector<Form>& forms) {
    // A loop repeats its forms in one order, so what followed the last one before is tried first.
    if (!forms.empty()) {
      const std::uint32_t expected = known_[last_].successor;
      if (std::memcmp(&forms[expected], &form, sizeof form) == 0) return last_ = expected;
    }
    return look_up(form, forms);
  }

  /// Keeps the storage.
  void clear() noexcept;

 private:
  struct Known {
    std::uint32_t hash, successor;
  };

  std::uint32_t look_up(const Form& form, std::vector<Form>& forms);
  void grow();

  std::vector<Known> known_;          ///< For each form.
  std::vector<std::uint32_t> slots_;  ///< Open addressing, at most half full.
  std::uint32_t last_ = 0;
};

}  // namespace nppbatch::detail::jobs
