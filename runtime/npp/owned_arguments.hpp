#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/call.hpp>

namespace nppbatch::detail::npp {

/// Replaces the host pointer in a parameter with a copy of the `bytes` that it points to.
void copy_host_array(const Signature& signature, int parameter, std::size_t bytes,
                     OwnedArguments& owned);

/// Fills `arguments` from the words of an OwnedArguments, which must outlive their use.
void resolve(const Signature& signature, const std::uint64_t* owned, ParameterSet copied,
             std::uint64_t* arguments);

}  // namespace nppbatch::detail::npp
