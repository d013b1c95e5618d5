#pragma once

#include <nppdefs.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nppbatch/detail/job/record.hpp>
#include <nppbatch/footprint.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/limits.hpp>

#include "kernels/records.hpp"
#include "runtime/jobs/form_index.hpp"
#include "runtime/jobs/npp_function.hpp"

namespace nppbatch {
class Lane;
}

namespace nppbatch::detail::jobs {

/// Which overlap with a call's first operand spoils one of its outputs.
enum class Clash : std::uint8_t { none, any_byte, same_pixels };

/// An access that the library knows an NPP call to make. It moves with its pointer.
struct CallOperand {
  const char* name;
  std::uint64_t pointer;  ///< As NPP is given it.
  Region named;           ///< What the arguments name: a filter's region without its margin.
  /// NPP touches only some of the access, which may well pass the end of the allocation. The first
  /// byte of `named` is checked in its place.
  bool bound;
  Clash clash;
};

/// A job that the library runs but cannot see into: a task, or an NPP call with no fused kernel.
struct Opaque {
  std::string name;
  Footprint footprint;
  /// Enqueues the work and returns an NppStatus. It is handed this job, for its `arguments`.
  std::function<int(const Opaque&, const Lane&)> body;
  std::function<void()> cpu_body;
  std::optional<int> device;

  /// Of a task: whether its author allows capture.
  bool capturable = false;

  /// Set for an NPP call.
  const NppFunction* function = nullptr;
  /// Its function's, or less for these arguments.
  Concurrency concurrency = Concurrency::safe;
  /// The call's arguments, packed as `body` expects, and which of these words are the caller's
  /// pointers. Those tell the device where the footprint does not, and move with Plan::rebind.
  std::vector<std::uint64_t> arguments;
  std::vector<std::uint16_t> pointer_words;
  /// Set if the caller named scratch among the arguments. Appends the word and the size of each
  /// such buffer, on the context's device. False if NPP does not tell.
  std::function<bool(const NppStreamContext&, std::vector<std::uint64_t>&)> list_scratch;
  /// One for each of the footprint's first accesses; those that the caller declared come later.
  std::vector<CallOperand> operands;

  /// A mistake in the arguments, as "argument `name`: cause". The batch is refused for it.
  std::string fault;

  /// Null for an access that the caller declared.
  const CallOperand* operand(std::size_t access) const {
    return access < operands.size() ? &operands[access] : nullptr;
  }
  bool is_bound(std::size_t access) const {
    return access < operands.size() && operands[access].bound;
  }

  /// False for a task, and for a function of the caller's that only has an NPP signature. Either
  /// may do anything on the host.
  bool is_npps_own() const { return function != nullptr && function->npps_own; }
};

[[noreturn]] void refuse_more_jobs();

/// Throws LimitExceeded unless a batch can hold that many jobs.
inline void require_room(std::size_t jobs) {
  if (jobs > limits::max_jobs) refuse_more_jobs();
}

/// The contents of a Batch.
struct Recording {
  std::vector<Record> records;
  std::vector<Form> forms;
  /// A record whose form is Op::opaque has its index here in word 0.
  std::vector<Opaque> opaques;

  /// Both throw LimitExceeded past `limits::max_jobs`.
  void add(const Job& job) {
    require_room(records.size() + 1);
    const std::uint32_t form = index_.intern(job.detail.form, forms);
    records.emplace_back(job.detail.record).form = form;
    kernels::prefetch_after(records.back());
  }
  Opaque& add(Opaque&& opaque);

  void clear() noexcept;

  const Form& form_of(std::size_t job) const { return forms[records[job].form]; }
  const Opaque& opaque_of(std::size_t job) const { return opaques[records[job].word[0]]; }

 private:
  FormIndex index_;
};

}  // namespace nppbatch::detail::jobs
