#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "kernels/chaining.hpp"
#include "kernels/image_program.hpp"
#include "kernels/launches.hpp"
#include "kernels/records.hpp"
#include "kernels/slice.hpp"

// The interface between the planner and a family of kernels.
namespace nppbatch::detail::kernels {

/// Jobs by their numbers.
using Jobs = Slice<const std::uint32_t>;

/// A batch that has passed its checks.
struct CheckedBatch {
  Slice<const Record> records;
  Slice<const Form> forms;
  Slice<const FormJobs> jobs_of;       ///< For each form.
  Slice<const Kernel* const> kernels;  ///< For each form; null for one of Op::image.
  Slice<const ImageProgram> programs;
  Slice<const std::uint32_t> program_of;  ///< For each job, up to the last of Op::image.
  Slice<const Link> links;                ///< For each job but the write-backs, or empty.

  const Form& form_of(std::size_t job) const { return forms[records[job].form]; }

  ChainTraits traits_of(std::size_t job) const {
    const Form& form = form_of(job);
    return chain_traits_of(form, form.op == Op::image ? &programs[program_of[job]] : nullptr);
  }
};

/// Turns the jobs of one family into launches. It keeps its storage from one batch to the next.
class Lowering {
 public:
  virtual ~Lowering() = default;

  /// Both stay as they are, but for what `lower` appends, until the next batch begins.
  void begin_batch(const CheckedBatch& batch, LaunchList& list) {
    batch_ = &batch;
    list_ = &list;
    take_new_batch();
  }

  /// Appends the launches of `jobs`, which are independent and in rising order. Throws
  /// LimitExceeded, with a job's number, if it cannot.
  virtual void lower(Jobs jobs) = 0;

 protected:
  /// For what a family keeps from one wave to the next.
  virtual void take_new_batch() {}

  const CheckedBatch& batch() const { return *batch_; }
  LaunchList& list() const { return *list_; }

 private:
  const CheckedBatch* batch_ = nullptr;
  LaunchList* list_ = nullptr;
};

/// Defined in the family's lowering.cpp.
template <Family family>
std::unique_ptr<Lowering> make_lowering();

#define NPPBATCH_DECLARE(family) \
  template <>                    \
  std::unique_ptr<Lowering> make_lowering<Family::family>();
NPPBATCH_FAMILIES(NPPBATCH_DECLARE)
#undef NPPBATCH_DECLARE

/// One for each Family, in its order.
inline std::vector<std::unique_ptr<Lowering>> make_lowerings() {
  std::vector<std::unique_ptr<Lowering>> all;
#define NPPBATCH_MAKE(family) all.push_back(make_lowering<Family::family>());
  NPPBATCH_FAMILIES(NPPBATCH_MAKE)
#undef NPPBATCH_MAKE
  return all;
}

/// The family that lowers the jobs of a form. A user's own operation is a reduction or a map.
inline Family family_of(const Form& form) {
  if (form.shapes.source == ShapeSource::labels) return Family::labels;
  if (has_schema(form.op)) return schema_of(form.op).family;
  if (form.op == Op::image) return form.family;
  return form.kernel != nullptr && form.kernel->partial_bytes != 0 ? Family::reduce
                                                                   : Family::pointwise;
}

}  // namespace nppbatch::detail::kernels
