#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include <nppbatch/detail/job/array.hpp>
#include <nppbatch/detail/job/record.hpp>

#include "kernels/image_program.hpp"
#include "runtime/jobs/npp_function.hpp"

namespace nppbatch::detail::jobs {

/// What an image job keeps of the NPP call that it came from, so that NPP can run it too. The calls
/// of a loop that differ only in their pointers share one, and most that differ in their size too.
struct ImageCall {
  std::size_t arguments;             ///< Where its words begin, with 0 for each pointer.
  std::uint64_t offsets[max_words];  ///< From each view's pointer to its first byte.
  /// Of the job that those words describe. Another's size differs from theirs as its shape does.
  ViewShape shape;
  ViewShape least, most;  ///< A call of a size outside these must be described afresh.
  Concurrency concurrency;
  bool npp_is_wrong;
};

inline bool has_program(const Form& form) { return form.op == Op::image; }

/// Words for a Fault that lies between two values, which a form has no room for.
struct Mismatch {
  std::size_t job = 0;
  const char* argument = nullptr;  ///< Null to blame the form's `fault_word`.
  std::string cause;               ///< Empty if there is none.
};

/// What the jobs of Op::image have beside their records. None of it is an address.
struct ImageJobs {
  static constexpr std::uint32_t typed = INT32_MAX;  ///< In the place of a call.
  /// A bit beside the call: the caller says that the job overwrites an output that it may update.
  static constexpr std::uint32_t promised = 1U << 31U;

  Array<kernels::ImageProgram> programs;
  Array<ImageCall> calls;
  Array<std::uint64_t> arguments;
  /// For each job, up to the last of Op::image.
  Array<std::uint32_t> program_of, call_of;
  bool any_promised = false;  ///< Some job has that bit.
  Mismatch mismatch;          ///< The batch's first, since no check gets past that.

  /// Of the job that is added next; if that fails, the entries are never read. Jobs of other kinds
  /// before it get entries that mean nothing.
  NPPBATCH_INLINE void note(std::size_t job, std::uint32_t program, std::uint32_t call) {
    const std::size_t noted = call_of.size();
    program_of.resize(job + 1);
    call_of.resize(job + 1);
    if (noted < job) blank_out(noted, job);
    program_of[job] = program;
    call_of[job] = call;
  }

  bool empty() const { return program_of.empty(); }
  const ImageCall& call(std::size_t job) const { return calls[call_of[job] & ~promised]; }

  /// Whether the word is the output of a warp's call that may leave pixels out.
  bool is_partial_warp(std::size_t job, const Form& form, std::uint32_t word) const {
    return form.op == Op::image && word < max_words && form.word[word].role == Role::update &&
           programs[program_of[job]].geometry.mapping >= kernels::Mapping::affine;
  }

  /// Whether the word is the source of a filter's call.
  static bool has_margin(const Form& form, std::uint32_t word) {
    return word == 0 && form.family == Family::stencil && form.function != nullptr;
  }

  void clear() noexcept {
    programs.clear();
    calls.clear();
    arguments.clear();
    program_of.clear();
    call_of.clear();
    mismatch.cause.clear();
    any_promised = false;
  }

 private:
  __attribute__((noinline)) void blank_out(std::size_t first, std::size_t end) {
    for (std::size_t job = first; job < end; ++job) program_of[job] = call_of[job] = 0;
  }
};

}  // namespace nppbatch::detail::jobs
