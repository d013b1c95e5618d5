#pragma once

#include <cstdint>
#include <optional>

#include <nppbatch/call.hpp>
#include <nppbatch/detail/call/signature.hpp>
#include <nppbatch/job.hpp>

namespace nppbatch::detail::npp {

class Binding;
struct OperandFacts;

/// How the arguments of an NPP function and the job that means the same turn into each other.
class Translation {
 public:
  /// Empty if the catalogue lacks the function. Of `binding`, all but `translation` must be set.
  static std::optional<Translation> prepare(const Binding& binding);

  /// What every call of the function has in common.
  const Form& form() const { return job_.detail.form; }

  /// The job for these arguments, which is laid out as the typed operation's is. Mistakes in them
  /// become its Fault. Returns false for arguments that only NPP can answer.
  bool to_job(const std::uint64_t* arguments, Job& job) const;

  /// Appends the same job without making its form, if that is the one that is due and the arguments
  /// need no closer look. Any function has one, if only one that never does.
  static BoundFunction::Append appender_of(const Binding& binding);

  /// The word of the arguments that fills a word of the job, or -1.
  int source_of(int word) const {
    return word < words_ && source_[word] != none ? source_[word] : -1;
  }

  /// Whether the function computes each item of a valid job with this form's operation and types.
  bool serves(const Form& form, const Record& record) const;

  /// The arguments, but for scratch, that compute one item of a job which it serves.
  void to_arguments(const Form& form, const Record& record, std::uint64_t item,
                    std::uint64_t* arguments) const;

  /// Whether the function says nothing that another does not say more directly.
  bool is_redundant() const;

 private:
  /// A position among the words of the arguments.
  using Position = std::uint8_t;
  static constexpr Position none = UINT8_MAX;

  /// Arguments go into the job as they are, and only a size or the scale can be at fault.
  bool is_verbatim() const;
  template <int words, bool image>
  static bool try_append(const jobs::NppFunction& function, const std::uint64_t* arguments,
                         JobList& jobs);

  void take_shape(const std::uint64_t* arguments, Job& job) const;
  bool take_areas(const std::uint64_t* arguments, Job& job) const;
  bool take_mode(int mode, Form& form) const;
  bool take_levels(Job& job) const;
  bool serves_option(const Form& form, const Record& record) const;
  bool serves_memory(const Form& form, const Record& record) const;

  friend class TranslationBuilder;

  const Operands* operands_ = nullptr;
  Job job_{};
  int words_ = 0, views_ = 0;
  int first_scalar_ = max_words;
  /// Where each word of the job comes from; `none` for the zero of a Zero function.
  Position source_[max_words]{};
  Position step_[max_views]{};
  const OperandFacts* views_facts_[max_views]{};
  const Signature* signature_ = nullptr;
  Position size_ = none, scale_ = none, mode_ = none, level_count_ = none;
  Kind mode_kind_ = Kind::other;
  /// The function takes a float for a half.
  bool widened_scalar_ = false;
  /// The length has 32 bits and a sign.
  bool int_length_ = false;
};

/// Whether the job writes a view, and so treats all channels alike.
bool is_elementwise(const Form& form);

}  // namespace nppbatch::detail::npp
