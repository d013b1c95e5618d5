#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/detail/job/record.hpp>

namespace nppbatch::detail::jobs {

/// Finds a form among those of a recording, so that each is stored once.
class FormIndex {
 public:
  /// The place of `form` in `forms`, to which it is added unless this index has added it before.
  std::uint32_t intern(const Form& form, std::vector<Form>& forms);

  /// Keeps the storage.
  void clear() noexcept;

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  struct Entry {
    std::uint32_t hash = 0, form = vacant;
  };

  void grow();

  std::vector<Entry> known_;
  std::vector<Entry> slots_;  ///< Those, by open addressing. At most half are taken.
};

}  // namespace nppbatch::detail::jobs
