#pragma once

#include <cstdint>

#include "kernels/lowering.hpp"
#include "kernels/stencil/tile.hpp"

namespace nppbatch::detail::kernels::stencil {

/// Of each item of a job.
struct Tiles {
  std::uint64_t count;
  TileShape shape;
  std::uint32_t shared_bytes;
};

/// With up to that many patches for each thread. Throws LimitExceeded if the image is too large.
Tiles tiles_for(const CheckedBatch& batch, std::uint32_t job, int patches);

}  // namespace nppbatch::detail::kernels::stencil
