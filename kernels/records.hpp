#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/job/record.hpp>

// Passes over many records.
namespace nppbatch::detail::kernels {

/// For a pass over many records in order. One core reads memory much faster if it asks ahead.
inline void prefetch_after(const Record& record) {
  constexpr std::uintptr_t ahead = 64 * sizeof(Record);
  __builtin_prefetch(
      reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(&record) + ahead));
}

/// Where the jobs of one form lie among those of their batch.
struct FormJobs {
  std::uint32_t first = 0, last = 0, jobs = 0;
  bool even = false;  ///< They are neighbours, and all one run.

  /// No other job was recorded between them.
  bool unbroken() const { return last - first + 1 == jobs; }
};

/// How many of `count` records, from `record_at(0)` on, differ only by even steps in their words.
template <class RecordAt>
std::size_t run_length(std::size_t count, RecordAt record_at) {
  const Record& lead = record_at(0);
  const auto alike = [&](const Record& record) {
    return record.form == lead.form && record.height == lead.height && record.width == lead.width;
  };
  if (count == 1 || !alike(record_at(1))) return 1;
  const Record* last = &record_at(1);
  std::uint64_t step[max_words];
  for (int i = 0; i < max_words; ++i) step[i] = last->word[i] - lead.word[i];
  std::size_t length = 2;
  for (; length < count; ++length) {
    const Record& record = record_at(length);
    prefetch_after(record);
    std::uint64_t differs = 0;
    for (int i = 0; i < max_words; ++i) differs |= (record.word[i] - last->word[i]) ^ step[i];
    if (differs != 0 || !alike(record)) break;
    last = &record;
  }
  return length;
}

}  // namespace nppbatch::detail::kernels
