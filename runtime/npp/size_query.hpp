#pragma once

#include <nppdefs.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/detail/call/signature.hpp>

#include "runtime/npp/layout.hpp"
#include "runtime/npp/symbol.hpp"

namespace nppbatch::detail::npp {

/// How the size of one scratch buffer of a statistics function is found from its arguments.
struct SizeQuery {
  /// An argument of the query, which fills one word: the sum of these.
  struct Source {
    std::vector<int> words;  ///< Of the function's arguments.
    std::uint64_t constant = 0;
  };

  const Symbol* query;
  std::vector<Source> sources;
  int buffer_word;

  /// Sets `bytes` and returns an NppStatus.
  int measure(const std::uint64_t* arguments, const NppStreamContext& context,
              std::size_t& bytes) const;
};

/// One for each parameter in `scratch`; none if NPP lacks one of them.
std::vector<SizeQuery> find_size_queries(const Signature& signature, const Description& description,
                                         const Layout& layout, ParameterSet scratch);

/// Calls any size query, having set the word of its answer. Sets `bytes` and returns an NppStatus.
int ask_size(const Callee& query, std::uint64_t* words, const NppStreamContext& context,
             std::size_t& bytes);

}  // namespace nppbatch::detail::npp
