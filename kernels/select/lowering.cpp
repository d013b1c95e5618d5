#include "kernels/tiled/lowering.hpp"

#include <nppbatch/error.hpp>

namespace nppbatch::detail::kernels {
namespace {

class SelectLowering final : public TiledLowering {
 public:
  void lower(Jobs jobs) override {
    for (const std::uint32_t job : jobs) {
      const Record& record = batch().records[job];
      if (longest_item(batch().form_of(job), record) > INT32_MAX)
        throw LimitExceeded("an item of a quantile has at most 2^31 - 1 elements", job);
    }
    TiledLowering::lower(jobs);
  }
};

}  // namespace

template <>
std::unique_ptr<Lowering> make_lowering<Family::select>() {
  return std::make_unique<SelectLowering>();
}

}  // namespace nppbatch::detail::kernels
