#include <nppbatch/strategy.hpp>

namespace nppbatch {

std::string_view to_string(Strategy strategy) noexcept {
  switch (strategy) {
    case Strategy::automatic:
      return "automatic";
    case Strategy::sequential:
      return "sequential";
    case Strategy::streams:
      return "streams";
    case Strategy::graph:
      return "graph";
    case Strategy::fused:
      return "fused";
  }
  return "unknown";
}

std::string_view to_string(Backend backend) noexcept {
  switch (backend) {
    case Backend::automatic:
      return "automatic";
    case Backend::gpu:
      return "gpu";
    case Backend::cpu:
      return "cpu";
  }
  return "unknown";
}

}  // namespace nppbatch
