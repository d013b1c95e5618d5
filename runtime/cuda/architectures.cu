#include "runtime/cuda/architectures.hpp"

namespace nppbatch::detail::cuda {

std::vector<int> built_architectures() {
  std::vector<int> architectures;
#ifdef __CUDA_ARCH_LIST__  // Clang, which lints this file, has no such list.
  for (const int architecture : {__CUDA_ARCH_LIST__}) architectures.push_back(architecture / 10);
#endif
  return architectures;
}

}  // namespace nppbatch::detail::cuda
