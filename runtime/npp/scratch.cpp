#include <nppbatch/call.hpp>

#include "runtime/npp/owned_arguments.hpp"
#include "runtime/npp/size_query.hpp"

namespace nppbatch {

Scratch::Scratch(const detail::Callee& query, const detail::Arguments& arguments) : query_(query) {
  const detail::Signature& signature = *query.signature;
  arguments_.words.assign(arguments.words, arguments.words + signature.words);
  for (int i = 0; i < arguments.attachment_count; ++i) {
    const auto& [parameter, array] = arguments.attachments[i];
    if (array.address != nullptr && array.bytes != 0) {
      detail::npp::copy_host_array(signature[parameter].word, array.bytes, arguments_.words);
      arguments_.copied |= detail::only(parameter);
    } else {
      // The query reports a null pointer when the call runs.
      arguments_.words[signature[parameter].word] = 0;
    }
  }
}

int Scratch::measure(const NppStreamContext& context, std::size_t& bytes) const {
  if (query_.function == nullptr) {
    bytes = bytes_;
    return NPP_SUCCESS;
  }
  std::uint64_t words[detail::max_call_words];
  detail::npp::resolve(*query_.signature, arguments_.words.data(), arguments_.copied, words);
  return detail::npp::ask_size(query_, words, context, bytes);
}

}  // namespace nppbatch
