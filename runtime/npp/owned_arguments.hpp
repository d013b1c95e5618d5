#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include <nppbatch/call.hpp>

namespace nppbatch::detail::npp {

/// Appends a copy of the `bytes` that a host pointer points to, and puts the copy's position in the
/// pointer's place. The call's words begin at `first`, which is even, and positions count from
/// there.
template <class Words>
void copy_host_array(int word, std::size_t bytes, Words& words, std::size_t first = 0) {
  const void* array = read_as<const void*>(words[first + word]);
  const std::size_t end = words.size();
  // An even position has the 16-byte alignment of Npp64fc.
  const std::size_t position = end + end % 2;
  words.resize(position + ceil_div(bytes, sizeof(std::uint64_t)));
  words[end] = words.back() = 0;  // So that equal calls have equal words.
  std::memcpy(&words[position], array, bytes);
  words[first + word] = position - first;
}

/// Fills `arguments` from such words, which must outlive their use.
void resolve(const Signature& signature, const std::uint64_t* owned, ParameterSet copied,
             std::uint64_t* arguments);

}  // namespace nppbatch::detail::npp
