#pragma once

#include <nppdefs.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nppbatch/detail/call/signature.hpp>

#include "runtime/jobs/npp_function.hpp"
#include "runtime/npp/image/translation.hpp"
#include "runtime/npp/layout.hpp"
#include "runtime/npp/size_query.hpp"
#include "runtime/npp/symbol.hpp"
#include "runtime/npp/translation.hpp"

namespace nppbatch::detail::npp {

/// All that the library knows of one NPP function. It never changes, and holds no CUDA state.
class Binding : public jobs::NppFunction {
  const std::string spelling_;

 public:
  Binding(const Callee& function, bool own);
  Binding(const Binding&) = delete;
  Binding& operator=(const Binding&) = delete;

  /// Every NppFunction is a Binding.
  static const Binding& of(const jobs::NppFunction& function) {
    return static_cast<const Binding&>(function);
  }

  const Parameter& parameter(int position) const { return (*symbol.signature)[position]; }

  Type type_at(int position) const {
    return element_type(interface.parameters[position], parameter(position));
  }

  Recipe recipe() const { return interface.meaning.recipe; }

  template <class T>
  T argument(const std::uint64_t* words, int position) const {
    return read_as<T>(words[parameter(position).word]);
  }

  /// Some functions are unsafe only with some interpolations.
  jobs::Concurrency concurrency_with(const std::uint64_t* arguments) const;

  const Symbol symbol;
  /// The scratch buffers that `call` leaves out.
  const ParameterSet scratch;
  /// Its row of the table, or one that says nothing.
  const Description& description;
  const Interface& interface;
  const Layout layout;
  /// One for each parameter in `scratch`; none if NPP lacks one of them.
  const std::vector<SizeQuery> size_queries;
  /// The words of its pointers, if those that the caller passes are all to operands on the device.
  const std::optional<std::vector<std::size_t>> memory_words;
  /// Set if the catalogue has the function.
  const std::optional<Translation> translation;
  /// Set if it has not, but the image kernels compute it.
  const std::optional<ImageTranslation> image;
};

/// The functions of the NPP that the library was built with that the catalogue has, by name.
const std::vector<const Binding*>& fused_bindings();

/// Those that the image kernels compute.
const std::vector<const Binding*>& image_bindings();

}  // namespace nppbatch::detail::npp
