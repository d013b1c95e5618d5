#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/runtime.hpp>

#include "tests/runtime/random_batch.hpp"

namespace nppbatch::test {

/// One thread's share of a load: small random batches under every strategy on a stream of its own,
/// `batches` rounded up to whole rounds. Throws at the first wrong result.
void run_load(Runtime& runtime, const Constants& constants, std::uint64_t seed,
              std::size_t batches);

}  // namespace nppbatch::test
