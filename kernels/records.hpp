#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/job/job_list.hpp>

namespace nppbatch::detail::kernels {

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
