#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/array.hpp>
#include <nppbatch/detail/job/job_bits.hpp>

// The part of a batch that recording a loop touches. It is inline so that the compiler, which knows
// most of a typed job, compares its form with constants and never builds the job in memory.
namespace nppbatch::detail {

/// For a pass over a long array in order. One core reads memory much faster if it asks ahead.
template <class T>
NPPBATCH_INLINE void prefetch_after(const T& element) {
  constexpr std::uintptr_t ahead = 64 * sizeof(T);
  __builtin_prefetch(
      reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(&element) + ahead));
}

/// What a batch notes of the jobs that have one form.
struct FormJobs {
  std::uint32_t first = 0, last = 0, jobs = 0;
  std::uint32_t nonzero = 0;  ///< A bit for each of the form's FormBits that is not 0.
  /// They are one run: they have one shape, and each one's words are `step` past the last one's.
  bool even = true;
  std::uint64_t step[max_words]{};

  /// No other job was recorded between them.
  bool unbroken() const { return last - first + 1 == jobs; }
};

/// A loop repeats its forms in one order, so each job is first tried with the form that is due:
/// that of its model, which is the job one iteration earlier.
class JobList {
 public:
  Array<Record> records;  ///< Its capacity is never above `limits::max_jobs`.
  std::vector<Form> forms;
  std::vector<FormJobs> jobs_of;  ///< For each form.

  /// Appends a job that has the form that is due, unless `try_append` would not.
  NPPBATCH_INLINE bool try_add(const Job& job) {
    return NPPBATCH_LIKELY(!records.empty()) &&
           is_due(bits_of(job.detail.form), EachOf<FormBits>()) &&
           try_append(job.detail.record, words_in(job.detail.form));
  }

  /// There must be a job already.
  NPPBATCH_INLINE const Form& due_form() const { return forms[due_]; }
  std::uint32_t model() const { return model_; }

  /// Appends a record of that form, which has that many words, unless that takes more room or ends
  /// a run.
  NPPBATCH_INLINE bool try_append(const Record& record, int words) {
    const FormJobs& own = jobs_of[due_];
    if (own.even && !continues(own, record, words)) return false;
    if (!NPPBATCH_LIKELY(records.size() != records.capacity())) return false;
    append(due_, record);
    return true;
  }

 protected:
  /// There must be room.
  NPPBATCH_INLINE void append(std::uint32_t form, const Record& record) {
    const auto job = static_cast<std::uint32_t>(records.size());
    Record& stored = records.append_in_place();
    const std::uint64_t* word = record.word;
    stored = {
        form, record.height, record.width, {word[0], word[1], word[2], word[3], word[4], word[5]}};
    prefetch_after(stored);
    FormJobs& own = jobs_of[form];
    own.last = job;
    ++own.jobs;
    // In a loop of one job that is the form just stored. Behind a branch, the next job need not
    // wait for it to come back from memory.
    if (const std::uint32_t next = records[++model_].form; next != due_) due_ = next;
  }

  /// Before a job of that form is appended. Unless that was due, the loop is taken to go on as it
  /// did after the form's last job, or else from the start.
  void expect(std::uint32_t form) {
    const FormJobs& own = jobs_of[form];
    if (own.jobs == 0) {
      model_ = UINT32_MAX;
    } else if (form != due_) {
      model_ = own.last;
    }
  }

  NPPBATCH_INLINE bool continues(const FormJobs& run, const Record& record, int words) const {
    const Record& last = records[run.last];
    const auto steps = [&](int i) __attribute__((always_inline)) {
      return i >= words || NPPBATCH_LIKELY(record.word[i] == last.word[i] + run.step[i]);
    };
    static_assert(max_words == 6);
    return NPPBATCH_LIKELY(record.width == last.width) &&
           NPPBATCH_LIKELY(record.height == last.height) && steps(0) && steps(1) && steps(2) &&
           steps(3) && steps(4) && steps(5);
  }

 private:
  NPPBATCH_INLINE static int words_in(const Form& form) {
    const auto has = [&](int i) __attribute__((always_inline)) {
      return form.word[i].role != Role::unused ? 1 : 0;
    };
    return has(0) + has(1) + has(2) + has(3) + has(4) + has(5);
  }

  NPPBATCH_INLINE static bool known_zero(std::uint64_t bits) {
    return __builtin_constant_p(bits) != 0 && bits == 0;
  }

  /// Most of a form is 0, and one test covers all that the compiler knows to be.
  template <std::size_t... i>
  NPPBATCH_INLINE bool is_due(const FormBits& bits, std::index_sequence<i...> /*each*/) const {
    const Form& due = due_form();
    const std::uint32_t zeros = ((known_zero(bits[i]) ? 1U << i : 0U) | ...);
    return NPPBATCH_LIKELY((jobs_of[due_].nonzero & zeros) == 0) &&
           (((zeros >> i & 1U) != 0 || NPPBATCH_LIKELY(bits[i] == stored_bits(due, i))) && ...);
  }

  std::uint32_t due_ = 0, model_ = 0;
};

}  // namespace nppbatch::detail
