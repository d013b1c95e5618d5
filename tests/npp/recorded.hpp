#pragma once

#include <gtest/gtest.h>

#include <cstring>

#include <nppbatch/batch.hpp>

#include "runtime/jobs/recording.hpp"

// Looks at what a batch has recorded. Nothing here runs, so no pointer need be valid.
namespace nppbatch::test {

template <class T>
T* at(std::uintptr_t address) {
  return reinterpret_cast<T*>(address);
}

inline Job last_job(const Batch& batch) {
  const detail::jobs::Recording& recording = batch.recording();
  return {{recording.form_of(batch.size() - 1), recording.records.back()}};
}

inline const detail::jobs::Opaque& last_opaque(const Batch& batch) {
  return batch.recording().opaques.at(batch.recording().opaques.size() - 1);
}

/// Whether two jobs differ only in how they were spelled.
inline testing::AssertionResult same_job(Job a, Job b) {
  for (Job* job : {&a, &b}) {
    job->detail.form.function = nullptr;
    job->detail.record.form = 0;
  }
  if (std::memcmp(&a.detail.form, &b.detail.form, sizeof a.detail.form) != 0) {
    return testing::AssertionFailure() << "the forms differ";
  }
  if (std::memcmp(&a.detail.record, &b.detail.record, sizeof a.detail.record) != 0) {
    return testing::AssertionFailure() << "the records differ";
  }
  return testing::AssertionSuccess();
}

}  // namespace nppbatch::test
