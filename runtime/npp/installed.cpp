#include "runtime/npp/installed.hpp"

#include <npp.h>

#include <cstddef>
#include <iterator>

namespace nppbatch::detail::npp {
namespace {

template <std::size_t count>
std::vector<Callee> to_vector(const Callee (&table)[count]) {
  return {table, table + count};
}

}  // namespace

// Not make_callee: written out, each table is constant data and needs no code to fill it.
#define NPPBATCH_FUNCTION(name) \
  {std::string_view(#name, sizeof #name - 1), nullptr, &Prototype<decltype(&name)>::signature},

std::vector<Callee> installed_candidates() {
  static const Callee table[] = {
#include "npp_candidates.inc"
  };
  return to_vector(table);
}

std::vector<Callee> installed_size_queries() {
  static const Callee table[] = {
#include "npp_size_queries.inc"
  };
  return to_vector(table);
}

#undef NPPBATCH_FUNCTION
#define NPPBATCH_FUNCTION(name) #name,

std::vector<const char*> installed_names() {
  static const char* const table[] = {
#include "npp_functions.inc"
  };
  return {std::begin(table), std::end(table)};
}

}  // namespace nppbatch::detail::npp
