// nvcc has a front end of its own, with its own spelling of a function's name.

#include <npp.h>

#include <nppbatch/batch.hpp>

namespace nppbatch::test {

static_assert(detail::name_of<nppiSum_8u_C1R_Ctx> == "nppiSum_8u_C1R_Ctx");

NppStatus nppiCallers_8u_C1R_Ctx(NppStreamContext context);

static_assert(detail::belongs_to_npp<nppiSum_8u_C1R_Ctx>);
static_assert(!detail::belongs_to_npp<nppiCallers_8u_C1R_Ctx>);

void record_from_nvcc(Batch& batch, const Npp8u* image, double* sum) {
  batch.call<nppiSum_8u_C1R_Ctx>(image, 8, {5, 3}, sum);
}

}  // namespace nppbatch::test
