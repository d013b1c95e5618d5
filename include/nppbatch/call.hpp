#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/detail/call/arguments.hpp>
#include <nppbatch/detail/call/name.hpp>
#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/job_list.hpp>
#include <nppbatch/footprint.hpp>

/// \file
/// What goes into Batch::call, and what comes out of it.

namespace nppbatch {

namespace detail {
namespace jobs {
struct Recording;
}

/// Arguments that own copies of their host arrays.
struct OwnedArguments {
  /// Those of the call, then the arrays.
  std::vector<std::uint64_t> words;
  /// The parameters whose word is not an address but the position of their array in `words`.
  ParameterSet copied = 0;
};

template <auto F>
constexpr ParameterSet supplied_to_call() {
  constexpr Signature signature = Prototype<decltype(F)>::signature;
  static_assert(parameters_of(signature, Kind::context) != 0,
                "nppbatch: call takes the _Ctx form of an NPP function");
  return parameters_of(signature, Kind::context) | scratch_parameters(name_of<F>, signature);
}

template <auto Query>
constexpr ParameterSet supplied_to_query() {
  constexpr Signature signature = Prototype<decltype(Query)>::signature;
  static_assert(answer_parameter(signature) >= 0, "nppbatch: scratch takes an NPP size query");
  return parameters_of(signature, Kind::context) | only(answer_parameter(signature));
}

template <auto F>
using CallSpelling = Spelling<decltype(F), supplied_to_call<F>()>;

template <auto Query>
using QuerySpelling = Spelling<decltype(Query), supplied_to_query<Query>()>;
}  // namespace detail

/// Marks `count` elements of host memory that NPP reads on the host, such as warp coefficients or
/// one pointer for each plane. Batch::call copies them, so they need outlive only that call. Never
/// throws.
template <class T>
HostArray<T> host(const T* data, std::size_t count) {
  return {data, count};
}

/// `host` of a whole array.
template <class T, std::size_t count>
HostArray<T> host(const T (&array)[count]) {
  return {array, count};
}

/// `host` of a whole array.
template <class T, std::size_t count>
HostArray<T> host(const std::array<T, count>& array) {
  return {array.data(), count};
}

/// `host` of a whole vector.
template <class T, class Allocator>
HostArray<T> host(const std::vector<T, Allocator>& array) {
  return {array.data(), array.size()};
}

/// Stands for a scratch buffer among the arguments of Batch::call; see `scratch`. A plain value.
class NPPBATCH_API Scratch {
 public:
  /// \cond INTERNAL
  explicit Scratch(std::size_t bytes) noexcept : bytes_(bytes) {}
  Scratch(const detail::Callee& query, const detail::Arguments& arguments);

  /// Sets `bytes` for this device and returns an NppStatus.
  int measure(const NppStreamContext& context, std::size_t& bytes) const;
  /// \endcond

 private:
  std::size_t bytes_ = 0;
  detail::Callee query_{};
  detail::OwnedArguments arguments_;
};

/// `bytes` of the scratch of the lane that runs the call, aligned to 256 and holding anything.
inline Scratch scratch(std::size_t bytes) { return Scratch(bytes); }

/// As much of it as the NPP size query `Query` asks for on the device that runs the call. Takes the
/// query's arguments, less the pointer to its answer and the context.
template <auto Query>
Scratch scratch(NPPBATCH_FIRST_PARAMETERS(detail::QuerySpelling<Query>)) {
  return {detail::make_callee(detail::name_of<Query>, Query),
          detail::QuerySpelling<Query>(NPPBATCH_FIRST_ARGUMENTS).arguments()};
}

/// What Batch::call returns, to declare the memory that the call touches, as on a Footprint. The
/// clauses add to what the library knows. On a call that has a fused kernel they have no effect,
/// but for `overwrites` on a warp, rotation or remap. Valid until its batch is cleared, assigned to
/// or destroyed. A clause changes the batch, and so is for one thread at a time; a bad view in one
/// on an unfused call is refused when the batch is checked.
class Call {
 public:
  /// \cond INTERNAL
  Call() = default;
  Call(detail::jobs::Recording& recording, std::size_t job) noexcept
      : recording_(&recording), job_(job) {}
  /// \endcond

  /// Declares that a view, or a pointer and a count of elements, is read.
  template <class... Memory>
  Call reads(const Memory&... memory) const {
    return declare(detail::Effect::read, memory...);
  }

  /// Declares that it is written, or read and written.
  template <class... Memory>
  Call writes(const Memory&... memory) const {
    return declare(detail::Effect::update, memory...);
  }

  /// Declares that every byte of it is written, and none is read first: of a warp, say, that it
  /// covers its whole destination.
  template <class... Memory>
  Call overwrites(const Memory&... memory) const {
    return declare(detail::Effect::overwrite, memory...);
  }

  /// Declares that no other job of the batch conflicts with what is left undeclared.
  Call independent() const {
    if (recording_ != nullptr) add_clause(nullptr);
    return *this;
  }

 private:
  template <class... Memory>
  Call declare(detail::Effect effect, const Memory&... memory) const {
    if (recording_ == nullptr) return *this;
    detail::declare(
        effect, [this](const detail::Access& access) { add_clause(&access); }, memory...);
    return *this;
  }

  /// Null only makes the footprint known.
  NPPBATCH_API void add_clause(const detail::Access* access) const;

  detail::jobs::Recording* recording_ = nullptr;
  std::size_t job_ = 0;
};

namespace detail {
/// Works out all that the library knows of a function, for the rest of the program. Thread safe.
NPPBATCH_API const jobs::NppFunction& bind_function(const Callee& callee, bool npps_own);

NPPBATCH_API Call record_call(jobs::Recording& recording, const jobs::NppFunction& function,
                              const Arguments& arguments);

/// A function, with the quick way to record the calls of a loop.
struct BoundFunction {
  /// As JobList::try_add, with the words of a call's arguments.
  using Append = bool (*)(const jobs::NppFunction& function, const std::uint64_t* words,
                          JobList& jobs);

  NPPBATCH_API explicit BoundFunction(const jobs::NppFunction& bound);

  const jobs::NppFunction& function;
  Append try_append;
};

template <auto F>
__attribute__((noinline)) const jobs::NppFunction& bind_function() {
  return bind_function(make_callee(name_of<F>, F), belongs_to_npp<F>);
}

template <auto F>
NPPBATCH_INLINE const BoundFunction& bound_function() {
  static const BoundFunction bound(bind_function<F>());
  return bound;
}
}  // namespace detail

}  // namespace nppbatch

/// \cond INTERNAL
#define NPPBATCH_CALL_PARAMETERS(F) NPPBATCH_ALL_PARAMETERS(::nppbatch::detail::CallSpelling<F>)
/// \endcond
