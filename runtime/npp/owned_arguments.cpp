#include "runtime/npp/owned_arguments.hpp"

#include <algorithm>
#include <cstring>

namespace nppbatch::detail::npp {

void copy_host_array(const Signature& signature, int parameter, std::size_t bytes,
                     OwnedArguments& owned) {
  const int word = signature[parameter].word;
  const void* array = read_as<const void*>(owned.words[word]);
  // An even position has the 16-byte alignment of Npp64fc.
  const std::size_t position = (owned.words.size() + 1) / 2 * 2;
  owned.words.resize(position + (bytes + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t));
  std::memcpy(owned.words.data() + position, array, bytes);
  owned.words[word] = position;
  owned.copied |= only(parameter);
}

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
