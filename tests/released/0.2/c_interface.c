/* The C interface: its constants, options, views, arguments, clauses and plans. */
#include <cuda_runtime_api.h>
#include <math.h>
#include <nppbatch/nppbatch.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

static int failures, messages, blocks, live_blocks;
static nppbatch_runtime* runtime;
static nppbatch_batch* batch;
static float* out;

static void check(int holds, const char* condition, int line) {
  if (!holds) printf("line %d: failed: %s\n", line, condition), ++failures;
}
#define CHECK(...) check(__VA_ARGS__, #__VA_ARGS__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == NPPBATCH_OK)
/* An array, and its number of elements. */
#define LIST(T, ...) (T[]){__VA_ARGS__}, sizeof((T[]){__VA_ARGS__}) / sizeof(T)
#define ADD(name, ...) OK(nppbatch_batch_add(batch, name, LIST(nppbatch_argument, __VA_ARGS__)))
#define CALL(name, ...) OK(nppbatch_batch_call(batch, name, LIST(nppbatch_argument, __VA_ARGS__)))
#define UPLOAD(T, ...) upload(LIST(T, __VA_ARGS__), sizeof(T))
#define VIEW(view) nppbatch_arg_view(&(view))
#define NAMED nppbatch_arg_named
#define POINTER nppbatch_arg_pointer
#define INTEGER nppbatch_arg_integer
#define FLOAT NPPBATCH_TYPE_FLOAT
#define INT32 NPPBATCH_TYPE_INT32

/* Copies to or from the device after the jobs that are in the batch, and empties that. */
static void transfer(void* to, const void* from, size_t bytes) {
  const nppbatch_view source = nppbatch_signal(from, NPPBATCH_TYPE_UINT8, bytes);
  const nppbatch_view target = nppbatch_signal(to, NPPBATCH_TYPE_UINT8, bytes);
  ADD("copy", VIEW(source), VIEW(target));
  OK(nppbatch_runtime_submit(runtime, batch, NULL, NPPBATCH_STRATEGY_FUSED));
  OK(nppbatch_runtime_synchronize(runtime));
  OK(nppbatch_batch_clear(batch));
}

static void* upload(const void* values, size_t count, size_t size) {
  void* memory = NULL;
  OK(nppbatch_runtime_allocate(runtime, count * size, -1, &memory));
  transfer(memory, values, count * size);
  return memory;
}

/* Runs the batch, and compares the start of `out`. */
static int gives(double tolerance, const double* expected, size_t count) {
  float got[8] = {0};
  int close = 1;
  transfer(got, out, count * sizeof(float));
  for (size_t i = 0; i < count; ++i) close &= fabs(got[i] - expected[i]) <= tolerance;
  return close;
}
#define GIVES(...) CHECK(gives(1e-3, LIST(double, __VA_ARGS__)))
#define SUMS(view, ...) ADD("sum", VIEW(view), nppbatch_arg_array(out, FLOAT)), GIVES(__VA_ARGS__)

static int count_from(int32_t first, const int32_t* constants, size_t count) {
  while (count > 0 && constants[count - 1] == first + (int32_t)count - 1) --count;
  return count == 0;
}
#define COUNT_FROM(T, first, ...) CHECK(count_from(first, LIST(T, __VA_ARGS__)))

/* Other languages have copies of these numbers. */
static void constants(void) {
  COUNT_FROM(nppbatch_status, 0, NPPBATCH_OK, NPPBATCH_INVALID_ARGUMENT, NPPBATCH_UNSUPPORTED,
             NPPBATCH_LIMIT_EXCEEDED, NPPBATCH_OUT_OF_MEMORY, NPPBATCH_NO_DEVICE,
             NPPBATCH_CUDA_ERROR, NPPBATCH_NPP_ERROR, NPPBATCH_OTHER_ERROR);
  COUNT_FROM(nppbatch_type, 0, NPPBATCH_TYPE_NONE, NPPBATCH_TYPE_UINT8, NPPBATCH_TYPE_INT8,
             NPPBATCH_TYPE_UINT16, NPPBATCH_TYPE_INT16, NPPBATCH_TYPE_UINT32, NPPBATCH_TYPE_INT32,
             NPPBATCH_TYPE_INT64, NPPBATCH_TYPE_HALF, NPPBATCH_TYPE_BFLOAT16, NPPBATCH_TYPE_FLOAT,
             NPPBATCH_TYPE_DOUBLE, NPPBATCH_TYPE_COMPLEX_INT16, NPPBATCH_TYPE_COMPLEX_INT32,
             NPPBATCH_TYPE_COMPLEX_INT64, NPPBATCH_TYPE_COMPLEX_FLOAT, NPPBATCH_TYPE_COMPLEX_DOUBLE,
             NPPBATCH_TYPE_POINT, NPPBATCH_TYPE_RECT);
  COUNT_FROM(nppbatch_layout, 1, NPPBATCH_LAYOUT_SIGNAL, NPPBATCH_LAYOUT_ROWS,
             NPPBATCH_LAYOUT_COLUMNS, NPPBATCH_LAYOUT_IMAGE, NPPBATCH_LAYOUT_PLANES,
             NPPBATCH_LAYOUT_SEGMENTS, NPPBATCH_LAYOUT_WINDOWS, NPPBATCH_LAYOUT_REGIONS,
             NPPBATCH_LAYOUT_LABELS, NPPBATCH_LAYOUT_MATRICES);
  COUNT_FROM(nppbatch_arrangement, 0, NPPBATCH_ARRANGEMENT_INTERLEAVED, NPPBATCH_ARRANGEMENT_PLANAR,
             NPPBATCH_ARRANGEMENT_NV12, NPPBATCH_ARRANGEMENT_YUV420);
  COUNT_FROM(nppbatch_color_space, 0, NPPBATCH_COLOR_SPACE_BT601, NPPBATCH_COLOR_SPACE_BT709,
             NPPBATCH_COLOR_SPACE_BT601_FULL, NPPBATCH_COLOR_SPACE_BT709_FULL);
  COUNT_FROM(nppbatch_kind, 0, NPPBATCH_KIND_NONE, NPPBATCH_KIND_INTEGER, NPPBATCH_KIND_REAL,
             NPPBATCH_KIND_COMPLEX, NPPBATCH_KIND_SIZE, NPPBATCH_KIND_POINT, NPPBATCH_KIND_RECT,
             NPPBATCH_KIND_POINTER, NPPBATCH_KIND_HOST, NPPBATCH_KIND_SCRATCH, NPPBATCH_KIND_VIEW,
             NPPBATCH_KIND_WORD);
  COUNT_FROM(nppbatch_clause, 1, NPPBATCH_CLAUSE_READS, NPPBATCH_CLAUSE_WRITES,
             NPPBATCH_CLAUSE_OVERWRITES, NPPBATCH_CLAUSE_INDEPENDENT, NPPBATCH_CLAUSE_TEMPORARY);
  COUNT_FROM(nppbatch_backend, 0, NPPBATCH_BACKEND_AUTOMATIC, NPPBATCH_BACKEND_GPU,
             NPPBATCH_BACKEND_CPU);
  COUNT_FROM(nppbatch_strategy, 0, NPPBATCH_STRATEGY_AUTOMATIC, NPPBATCH_STRATEGY_SEQUENTIAL,
             NPPBATCH_STRATEGY_STREAMS, NPPBATCH_STRATEGY_GRAPH, NPPBATCH_STRATEGY_FUSED);
  COUNT_FROM(nppbatch_log_level, 0, NPPBATCH_LOG_UNSET, NPPBATCH_LOG_TRACE, NPPBATCH_LOG_DEBUG,
             NPPBATCH_LOG_INFO, NPPBATCH_LOG_WARNING, NPPBATCH_LOG_ERROR, NPPBATCH_LOG_OFF);
  CHECK(NPPBATCH_VIEW_FINITE == 1 && NPPBATCH_VIEW_CLIPPED == 2 && NPPBATCH_VIEW_BGR == 4);
  CHECK(sizeof(nppbatch_argument) == 32 && offsetof(nppbatch_argument, name) == 0 &&
        offsetof(nppbatch_argument, kind) == 8 && offsetof(nppbatch_argument, type) == 12 &&
        offsetof(nppbatch_argument, value) == 16);
  CHECK(sizeof(nppbatch_view) == 248 && sizeof(nppbatch_options) == 224 &&
        sizeof(nppbatch_device_info) == 480 && nppbatch_version() >= 200);
  CHECK(INTEGER(3).value.integer == 3 && nppbatch_arg_real(2).value.reals[0] == 2 &&
        nppbatch_arg_size(4, 5).value.integers[1] == 5 &&
        nppbatch_arg_word("x").value.word[0] == 'x' && nppbatch_arg_view(NULL).value.view == NULL);
  const nppbatch_argument scratch = nppbatch_arg_scratch(9);
  CHECK(scratch.kind == NPPBATCH_KIND_SCRATCH && scratch.value.memory.bytes == 9 &&
        POINTER(&scratch).value.memory.data == &scratch);
}

static void device(void) {
  nppbatch_device_info info;
  struct cudaDeviceProp cuda;
  OK(nppbatch_device_describe(0, &info));
  CHECK(cudaGetDeviceProperties(&cuda, 0) == cudaSuccess && strcmp(info.name, cuda.name) == 0);
#define SAME(ours, theirs) CHECK((size_t)info.ours == (size_t)cuda.theirs)
  SAME(compute_capability_major, major), SAME(compute_capability_minor, minor);
  SAME(multiprocessors, multiProcessorCount), SAME(max_threads_per_block, maxThreadsPerBlock);
  SAME(max_threads_per_multiprocessor, maxThreadsPerMultiProcessor), SAME(warp_size, warpSize);
  SAME(max_blocks_per_multiprocessor, maxBlocksPerMultiProcessor), SAME(tcc_mode, tccDriver);
  SAME(registers_per_multiprocessor, regsPerMultiprocessor), SAME(global_memory, totalGlobalMem);
  SAME(registers_per_block, regsPerBlock), SAME(max_grid_size[1], maxGridSize[1]);
  SAME(reaches_pageable_memory, pageableMemoryAccess), SAME(l2_cache, l2CacheSize);
  SAME(shared_memory_per_block, sharedMemPerBlock);
  SAME(shared_memory_per_block_optin, sharedMemPerBlockOptin);
  SAME(shared_memory_per_multiprocessor, sharedMemPerMultiprocessor);
}

static void views(void) {
  const float* x = UPLOAD(float, 1, 2, 4, 8, 16, INFINITY);
  const int32_t* starts = UPLOAD(int32_t, 1, 2, 4);
  const uint8_t* bytes = UPLOAD(uint8_t, 1, 0, 2, 1, 0, 9);
  const nppbatch_view square = nppbatch_image(x, FLOAT, 8, 2, 2, 1);
  nppbatch_shape_report report = {0, 0}, *on_device = upload(&report, 1, sizeof report);
  nppbatch_view v = nppbatch_rows(x, FLOAT, 2, 2, 3);
  SUMS(v, 3, 24);
  v = (nppbatch_view){.layout = NPPBATCH_LAYOUT_COLUMNS, .type = FLOAT, .data = x, .count = 2};
  v.height = 3, v.pitch = 8, v.flags = NPPBATCH_VIEW_FINITE;
  SUMS(v, 21, 10);
  v = (nppbatch_view){.layout = NPPBATCH_LAYOUT_SEGMENTS, .type = FLOAT, .data = x, .width = 5};
  v.count = 2, v.shapes = starts, v.shapes_type = INT32;
  SUMS(v, 2, 12);
  v.layout = NPPBATCH_LAYOUT_WINDOWS, v.lengths = starts + 1, v.lengths_type = INT32;
  v.report = on_device; /* The second window is too long. */
  SUMS(v, 6, 0);
  transfer(&report, on_device, sizeof report);
  CHECK(report.bad == 1 && report.first == 1);
  v.lengths = NULL, v.lengths_type = NPPBATCH_TYPE_NONE, v.length = 3;
  v.device_count = starts, v.device_count_type = INT32; /* So the second sum stays as it is. */
  SUMS(v, 14, 0);
  v = nppbatch_regions(square, UPLOAD(int32_t, 1, 0, 5, 5), 1), v.flags = NPPBATCH_VIEW_CLIPPED;
  SUMS(v, 10);
  v = nppbatch_planes(nppbatch_image(x, FLOAT, 8, 2, 1, 1), 2, 8);
  v.mask = bytes, v.mask_pitch = 2, v.mask_stride = 2;
  SUMS(v, 1, 12);
  v = square, v.layout = NPPBATCH_LAYOUT_LABELS, v.count = 2;
  v.shapes = bytes, v.shapes_pitch = 2, v.shapes_type = NPPBATCH_TYPE_UINT8;
  SUMS(v, 9, 4);
}

static void images(void) {
  const nppbatch_view in = nppbatch_image(UPLOAD(float, 3, 6, 12, 24), FLOAT, 16, 4, 1, 1);
  const nppbatch_view one = nppbatch_image(in.data, FLOAT, 4, 1, 1, 1);
  nppbatch_view to = nppbatch_image(out, FLOAT, 12, 3, 1, 1);
  const nppbatch_argument wrap = NAMED("border", nppbatch_arg_word("wrap"));
  const double shift[6] = {1, 0, 1, 0, 1, 0};
  ADD("warp_affine", VIEW(in), nppbatch_arg_numbers(shift, 6), VIEW(to), wrap), GIVES(24, 3, 6);
  nppbatch_view v = {.layout = NPPBATCH_LAYOUT_MATRICES, .type = FLOAT, .count = 1};
  v.data = UPLOAD(float, 1, 0, -1, 0, 1, 0);
  ADD("warp_affine", VIEW(in), VIEW(v), VIEW(to), {.kind = NPPBATCH_KIND_NONE}), GIVES(6, 12, 24);
  ADD("fill", nppbatch_arg_array(in.data, FLOAT), VIEW(to)), GIVES(3, 3, 3);
  ADD("box", VIEW(in), nppbatch_arg_size(2, 1), VIEW(to), wrap,
      NAMED("anchor", nppbatch_arg_point(0, 0)), NAMED("region", nppbatch_arg_rect(1, 0, 3, 1)),
      NAMED("isolated", INTEGER(1)));
  GIVES(9, 18, 15);

  nppbatch_peak peak = {0, 0, 0, 0, 0, 0}, *found = upload(&peak, 1, sizeof peak);
  ADD("match_peak", VIEW(in), VIEW(one), POINTER(found),
      NAMED("score", nppbatch_arg_word("product")));
  transfer(&peak, found, sizeof peak);
  CHECK(peak.x == 3 && peak.y == 0 && peak.dx == 0 && peak.dy == 0 &&
        fabs(peak.score - 72) < 1e-3 && isinf(peak.ratio));

  const uint8_t* ycbcr = UPLOAD(uint8_t, 100, 160, 120);
  v = nppbatch_image(ycbcr + 2, NPPBATCH_TYPE_UINT8, 1, 1, 1, 0);
  v.arrangement = NPPBATCH_ARRANGEMENT_NV12, v.color_space = NPPBATCH_COLOR_SPACE_BT601_FULL;
  v.chroma[0] = ycbcr, v.chroma_pitch = 2;
  to = nppbatch_image(out, FLOAT, 4, 1, 1, 0);
  to.channels = 3, to.arrangement = NPPBATCH_ARRANGEMENT_PLANAR, to.flags = NPPBATCH_VIEW_BGR;
  ADD("convert_color", VIEW(v), VIEW(to)), CHECK(gives(1, LIST(double, 70.4, 106.8, 164.9)));
  v.arrangement = NPPBATCH_ARRANGEMENT_YUV420, v.chroma[1] = ycbcr + 1, to.flags = 0;
  ADD("convert_color", VIEW(v), VIEW(to)), CHECK(gives(1, LIST(double, 164.9, 106.8, 70.4)));
}

static void calls_and_plans(void) {
  float *front = UPLOAD(float, 1, 2, 3), *back = UPLOAD(float, 4, 5, 6),
        *y = UPLOAD(float, 0, 0, 0);
  const nppbatch_view input = nppbatch_signal(front, FLOAT, 3),
                      reused = nppbatch_signal(y, FLOAT, 3),
                      result = nppbatch_signal(out, FLOAT, 3);
  const nppbatch_argument step = INTEGER(12), pixel = nppbatch_arg_size(1, 1);
  const float addends[3] = {10, 20, 30};
  CALL("nppsSet_32fc_Ctx", nppbatch_arg_complex(7, 8), POINTER(out), INTEGER(1));
  GIVES(7, 8);

  CALL("nppiAddC_32f_C3R_Ctx", POINTER(front), step, nppbatch_arg_host(addends, sizeof addends),
       POINTER(y), step, pixel);
  OK(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_READS, &input));
  OK(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_OVERWRITES, &reused));
  CALL("nppiCopy_32f_C3R_Ctx", POINTER(y), step, POINTER(out), step, pixel);
  OK(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_WRITES, &result));
  OK(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_INDEPENDENT, NULL));
  OK(nppbatch_batch_declare(batch, NPPBATCH_CLAUSE_TEMPORARY, &reused));
  nppbatch_plan* plan = NULL;
  const nppbatch_stream stream = cudaStreamLegacy;
  OK(nppbatch_plan_create(runtime, batch, NPPBATCH_STRATEGY_AUTOMATIC, &plan));
  OK(nppbatch_batch_clear(batch));
  OK(nppbatch_plan_launch(plan, NULL)), GIVES(11, 22, 33);
  const nppbatch_move move = {.from = front, .to = back, .bytes = 3 * sizeof(float)};
  OK(nppbatch_plan_rebind(plan, &move, 1));
  OK(nppbatch_plan_launch(plan, stream)), GIVES(14, 25, 36);
  char text[4];
  size_t length = 0;
  OK(nppbatch_plan_explain(plan, text, sizeof text, &length));
  CHECK(length > 0 && strlen(text) == (length < 3 ? length : 3));
  nppbatch_plan_destroy(plan);
  OK(nppbatch_runtime_free(runtime, front));

  int64_t job = -1;
  int32_t code = -1;
  const nppbatch_view null = nppbatch_signal(NULL, FLOAT, 3);
  ADD("copy", VIEW(null), VIEW(result));
  const nppbatch_status status =
      nppbatch_runtime_submit(runtime, batch, NULL, NPPBATCH_STRATEGY_FUSED);
  nppbatch_last_details(&job, &code);
  CHECK(status == NPPBATCH_INVALID_ARGUMENT && job == 0 && code == 0 && *nppbatch_last_message());
}

static void* allocate(void* live, size_t bytes, int32_t device) {
  void* memory = NULL;
  if (cudaSetDevice(device) != cudaSuccess || cudaMalloc(&memory, bytes) != cudaSuccess)
    return NULL;
  ++*(int*)live, ++blocks;
  return memory;
}
static void deallocate(void* live, void* memory, size_t bytes, int32_t device) {
  (void)bytes, (void)device;
  *(int*)live -= cudaFree(memory) == cudaSuccess;
}
static void log_message(void* count, nppbatch_log_level level, const char* message) {
  *(int*)count += level == NPPBATCH_LOG_DEBUG && message != NULL;
}

static void run_on(nppbatch_backend backend) {
  nppbatch_options options;
  OK(nppbatch_options_init(&options));
  options.backend = backend, options.streams = 2, options.submit_threads = 1;
  options.stream_priority = 0, options.check_memory = 1, options.allow_capture = 1;
  options.max_in_flight = 8, options.cached_graphs = 1, options.max_renamed_bytes = 1 << 20;
  options.log = log_message, options.log_data = &messages, options.log_level = NPPBATCH_LOG_DEBUG;
  if (backend == NPPBATCH_BACKEND_GPU)
    options.allocate = allocate, options.deallocate = deallocate,
    options.allocator_data = &live_blocks;
  puts(backend == NPPBATCH_BACKEND_GPU ? "On the GPU:" : "On the CPU:");
  messages = 0;
  OK(nppbatch_runtime_create(&options, &runtime));
  OK(nppbatch_batch_create(&batch));
  out = UPLOAD(float, 0, 0, 0, 0);
  views(), images(), calls_and_plans();
  nppbatch_batch_destroy(batch);
  nppbatch_runtime_destroy(runtime);
  CHECK(messages > 0 && live_blocks == 0 && (backend == NPPBATCH_BACKEND_CPU || blocks > 0));
}

int main(void) {
  int32_t gpus = -1;
  const nppbatch_status status = nppbatch_device_count(&gpus);
  CHECK(status == NPPBATCH_OK ? gpus > 0 : status == NPPBATCH_NO_DEVICE && gpus == 0);
  constants();
  run_on(NPPBATCH_BACKEND_CPU);
  if (gpus > 0) device(), run_on(NPPBATCH_BACKEND_GPU);
  return failures != 0;
}
