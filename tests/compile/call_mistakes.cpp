// Each test turns on one mistake. However often it is made, the compiler reports it once.
#include <nppi_arithmetic_and_logical_operations.h>
#include <nppi_statistics_functions.h>
#include <npps_statistics_functions.h>

#include <nppbatch/batch.hpp>

struct Loop {
  nppbatch::Batch batch;
  float* x;
  double* real;
  int* index;
  Npp8u* buffer;
  std::size_t bytes;
  NppStreamContext context;

  void record() {
#if defined(SCRATCH_BEFORE_RESULTS)
    batch.call<nppiSum_32f_C1R_Ctx>(x, 32, {8, 8}, buffer, real);
    batch.call<nppiMean_StdDev_32f_C1R_Ctx>(x, 32, {8, 8}, buffer, real, real, context);
    batch.call<nppiMaxIndx_32f_C1R_Ctx>(x, 32, {8, 8}, buffer, x, index, index);
    batch.call<nppiMax_8u_C1R_Ctx>(buffer, 8, {8, 8}, buffer, buffer);
    batch.call<nppiMin_32f_C3R_Ctx>(x, 96, {8, 8}, nppbatch::scratch(64), x);
#elif defined(SCRATCH_LAST)
    batch.call<nppiMinMax_32f_C1R_Ctx>(x, 32, {8, 8}, x, x, buffer);
    batch.call<nppsSum_32f_Ctx>(x, 8, x, buffer);
    batch.call<nppsMaxIndx_32f_Ctx>(x, 8, x, index, buffer, context);
#elif defined(CONTEXT)
    batch.call<nppiAbs_32f_C1IR_Ctx>(x, 32, {8, 8}, context);
    batch.call<nppiSum_32f_C1R_Ctx>(x, 32, {8, 8}, real, context);
    nppbatch::scratch<nppsSumGetBufferSize_32f_Ctx>(8, context);
#elif defined(ANSWER)
    nppbatch::scratch<nppsSumGetBufferSize_32f_Ctx>(8, &bytes, context);
#elif defined(TOO_MANY)
    batch.call<nppiAbs_32f_C1IR_Ctx>(x, 32, {8, 8}, 1, 2);
#elif defined(TOO_FEW)
    batch.call<nppiSum_32f_C1R_Ctx>(x);
#endif
  }
};
