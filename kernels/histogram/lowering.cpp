#include "kernels/tiled/lowering.hpp"

namespace nppbatch::detail::kernels {

template <>
std::unique_ptr<Lowering> make_lowering<Family::histogram>() {
  return std::make_unique<TiledLowering>();
}

}  // namespace nppbatch::detail::kernels
