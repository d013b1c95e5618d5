/* Features of overlapping frames of 16-bit audio: an NPP loop, and its port. */
#include <cuda_runtime_api.h>
#include <math.h>
#include <nppbatch/nppbatch.h>
#include <npps.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 400, LEN = 1024, HOP = 441, SAMPLES = (FRAMES - 1) * HOP + LEN };

typedef struct {
  Npp16s pcm[SAMPLES];
  float window[LEN];
} Input;
typedef struct {
  float frames[FRAMES * LEN], tmp[LEN], crossings[FRAMES], peak[FRAMES];
  int peak_at[FRAMES];
  float energy[FRAMES]; /* Last, as it alone is compared with a tolerance. */
} Output;

static Input input, *in;
static Output got, expected, *ours, *theirs;
static float gain[FRAMES];
static nppbatch_runtime* runtime;
static nppbatch_batch* batch;
static nppbatch_plan* plan;
static NppStreamContext ctx;
static Npp8u* scratch;

static void check(nppbatch_status status) {
  if (status != NPPBATCH_OK) fprintf(stderr, "nppbatch: %s\n", nppbatch_last_message()), exit(2);
}
static void nv(int status) {
  if (status != 0) fprintf(stderr, "NPP or CUDA status %d\n", status), exit(2);
}

#define F(p) nppbatch_arg_array(p, NPPBATCH_TYPE_FLOAT)
#define N nppbatch_arg_integer
#define CALL(f, ...)                                                  \
  do {                                                                \
    const nppbatch_argument a[] = {__VA_ARGS__};                      \
    check(nppbatch_batch_call(batch, #f, a, sizeof a / sizeof a[0])); \
  } while (0)

static void* allocate(size_t bytes) {
  void* memory;
  check(nppbatch_runtime_allocate(runtime, bytes, -1, &memory));
  return memory;
}

/* To or from the device, on either backend. It empties the batch. */
static void transfer(void* to, const void* from, size_t bytes) {
  const nppbatch_view source = nppbatch_signal(from, NPPBATCH_TYPE_UINT8, bytes);
  const nppbatch_view out = nppbatch_signal(to, NPPBATCH_TYPE_UINT8, bytes);
  const nppbatch_argument arguments[] = {nppbatch_arg_view(&source), nppbatch_arg_view(&out)};
  check(nppbatch_batch_clear(batch));
  check(nppbatch_batch_add(batch, "copy", arguments, 2));
  check(nppbatch_runtime_run(runtime, batch, NULL, NPPBATCH_STRATEGY_AUTOMATIC));
}

static void npp_loop(void) {
  float* tmp = theirs->tmp;
  for (int i = 0; i < FRAMES; ++i) {
    float* out = theirs->frames + i * LEN;
    nv(nppsConvert_16s32f_Sfs_Ctx(in->pcm + i * HOP, tmp, LEN, 15, ctx));
    nv(nppsZeroCrossing_32f_Ctx(tmp, LEN, theirs->crossings + i, nppZCR, scratch, ctx));
    nv(nppsMulC_32f_I_Ctx(gain[i], tmp, LEN, ctx));
    nv(nppsMul_32f_Ctx(tmp, in->window, out, LEN, ctx));
    nv(nppsNorm_L2_32f_Ctx(out, LEN, theirs->energy + i, scratch, ctx));
    nv(nppsAbs_32f_Ctx(out, tmp, LEN, ctx));
    nv(nppsMaxIndx_32f_Ctx(tmp, LEN, theirs->peak + i, theirs->peak_at + i, scratch, ctx));
  }
}

static void record(void) {
  float* tmp = ours->tmp;
  check(nppbatch_batch_clear(batch));
  for (int i = 0; i < FRAMES; ++i) {
    float* out = ours->frames + i * LEN;
    CALL(nppsConvert_16s32f_Sfs_Ctx, nppbatch_arg_array(in->pcm + i * HOP, NPPBATCH_TYPE_INT16),
         F(tmp), N(LEN), N(15));
    CALL(nppsZeroCrossing_32f_Ctx, F(tmp), N(LEN), F(ours->crossings + i), N(nppZCR));
    CALL(nppsMulC_32f_I_Ctx, nppbatch_arg_real(gain[i]), F(tmp), N(LEN));
    CALL(nppsMul_32f_Ctx, F(tmp), F(in->window), F(out), N(LEN));
    CALL(nppsNorm_L2_32f_Ctx, F(out), N(LEN), F(ours->energy + i));
    CALL(nppsAbs_32f_Ctx, F(out), F(tmp), N(LEN));
    CALL(nppsMaxIndx_32f_Ctx, F(tmp), N(LEN), F(ours->peak + i),
         nppbatch_arg_array(ours->peak_at + i, NPPBATCH_TYPE_INT32));
  }
}

static void plain_arithmetic(Output* o) {
  for (int i = 0; i < FRAMES; ++i) {
    const Npp16s* x = input.pcm + i * HOP;
    double squares = 0;
    for (int j = 0; j < LEN; ++j) {
      const float y = x[j] / 32768.0f * gain[i] * input.window[j];
      o->frames[i * LEN + j] = y;
      o->tmp[j] = fabsf(y);
      squares += (double)y * y;
      if (j > 0 && x[j - 1] * x[j] < 0) ++o->crossings[i];
      if (fabsf(y) > o->peak[i]) o->peak[i] = fabsf(y), o->peak_at[i] = j;
    }
    o->energy[i] = (float)sqrt(squares);
  }
}

#define DIFFERS(member) (memcmp(got.member, expected.member, sizeof got.member) != 0)
static int matches(const char* what) {
  int energies = 0;
  transfer(&got, ours, sizeof got);
  for (int i = 0; i < FRAMES; ++i)
    energies += !(fabsf(got.energy[i] - expected.energy[i]) <= 1e-5f * expected.energy[i]);
  printf("differs from %s: frames %d, tmp %d, crossings %d, peak %d, peak_at %d, energies %d\n",
         what, DIFFERS(frames), DIFFERS(tmp), DIFFERS(crossings), DIFFERS(peak), DIFFERS(peak_at),
         energies);
  return energies == 0 && memcmp(&got, &expected, offsetof(Output, energy)) == 0;
}

static int matches_npp(void) {
  cudaStream_t stream;
  size_t a = 0, b = 0, c = 0;
  nv(cudaStreamCreate(&stream));
  check(nppbatch_stream_context(stream, &ctx, sizeof ctx));
  nv(nppsZeroCrossingGetBufferSize_32f_Ctx(LEN, &a, ctx));
  nv(nppsNormL2GetBufferSize_32f_Ctx(LEN, &b, ctx));
  nv(nppsMaxIndxGetBufferSize_32f_Ctx(LEN, &c, ctx));
  scratch = allocate(a + b + c);
  theirs = allocate(sizeof *theirs);
  npp_loop();
  check(nppbatch_plan_launch(plan, stream));
  nv(cudaStreamSynchronize(stream));
  nv(cudaStreamDestroy(stream));
  transfer(&expected, theirs, sizeof expected);
  return matches("NPP");
}

int main(void) {
  nppbatch_backend backend;
  for (int j = 0; j < SAMPLES; ++j)
    input.pcm[j] = j % 97 ? (Npp16s)(9000 * sin(j * (0.02 + j * 1e-6)) + rand() % 2001 - 1000) : 0;
  for (int j = 0; j < LEN; ++j) input.window[j] = (float)(0.54 - 0.46 * cos(6.283185307 * j / LEN));
  for (int i = 0; i < FRAMES; ++i) gain[i] = 0.5f + 0.01f * i;

  check(nppbatch_runtime_create(NULL, &runtime));
  check(nppbatch_runtime_backend(runtime, &backend));
  check(nppbatch_batch_create(&batch));
  in = allocate(sizeof *in);
  ours = allocate(sizeof *ours);
  transfer(in, &input, sizeof input);

  record();
  check(nppbatch_runtime_run(runtime, batch, NULL, NPPBATCH_STRATEGY_AUTOMATIC));
  check(nppbatch_plan_create(runtime, batch, NPPBATCH_STRATEGY_AUTOMATIC, &plan));

  plain_arithmetic(&expected);
  int ok = matches("plain arithmetic");
  if (backend == NPPBATCH_BACKEND_GPU) ok &= matches_npp();
  printf("signal_loop on the %s: %s\n", backend == NPPBATCH_BACKEND_GPU ? "GPU" : "CPU",
         ok ? "ok" : "WRONG");
  nppbatch_plan_destroy(plan);
  nppbatch_batch_destroy(batch);
  nppbatch_runtime_destroy(runtime);
  return !ok;
}
