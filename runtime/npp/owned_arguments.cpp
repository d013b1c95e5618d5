#include "runtime/npp/owned_arguments.hpp"

#include <algorithm>

namespace nppbatch::detail::npp {

void resolve(const Signature& signature, const std::uint64_t* owned, ParameterSet copied,
             std::uint64_t* arguments) {
  std::copy_n(owned, signature.words, arguments);
  for (int parameter = 0; copied >> parameter != 0; ++parameter) {
    if (!has(copied, parameter)) continue;
    const int word = signature[parameter].word;
    arguments[word] = address_of(owned + owned[word]);
  }
}

}  // namespace nppbatch::detail::npp
