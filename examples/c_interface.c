/* The C interface: an NPP loop by name, typed operations on regions, and a plan.
 *
 *   cc -std=c99 c_interface.c $(pkg-config --cflags --libs nppbatch) && ./a.out [cpu|gpu]
 */
#include <nppbatch/nppbatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum { signals = 100, length = 1000, side = 64, boxes = 2, small = 4 };

static void check(nppbatch_status status) {
  if (status == NPPBATCH_OK) return;
  fprintf(stderr, "%s\n", nppbatch_last_message());
  exit(EXIT_FAILURE);
}

static void expect(int holds, const char* what) {
  if (holds) return;
  fprintf(stderr, "wrong: %s\n", what);
  exit(EXIT_FAILURE);
}

/* The runtime frees it when it is destroyed. Memory from cudaMalloc would serve too. */
static void* allocate(nppbatch_runtime* runtime, size_t bytes) {
  void* memory;
  check(nppbatch_runtime_allocate(runtime, bytes, -1, &memory));
  return memory;
}

/* With host memory on one side, this is a transfer. */
static void add_copy(nppbatch_batch* batch, const void* from, void* to, size_t bytes) {
  const nppbatch_view source = nppbatch_signal(from, NPPBATCH_TYPE_UINT8, bytes);
  const nppbatch_view out = nppbatch_signal(to, NPPBATCH_TYPE_UINT8, bytes);
  const nppbatch_argument arguments[] = {nppbatch_arg_view(&source), nppbatch_arg_view(&out)};
  check(nppbatch_batch_add(batch, "copy", arguments, COUNT(arguments)));
}

static void find_peaks(nppbatch_runtime* runtime, nppbatch_batch* batch) {
  static float samples[signals][length];
  int peaks[signals];
  float* x = allocate(runtime, sizeof samples);
  float* value = allocate(runtime, signals * sizeof(float));
  int* index = allocate(runtime, sizeof peaks);

  for (int i = 0; i < signals; ++i) samples[i][7 * i] = 1;
  add_copy(batch, samples, x, sizeof samples);

  for (int i = 0; i < signals; ++i) {
    const nppbatch_argument arguments[] = {nppbatch_arg_array(x + i * length, NPPBATCH_TYPE_FLOAT),
                                           nppbatch_arg_integer(length),
                                           nppbatch_arg_array(value + i, NPPBATCH_TYPE_FLOAT),
                                           nppbatch_arg_array(index + i, NPPBATCH_TYPE_INT32)};
    check(nppbatch_batch_call(batch, "nppsMaxIndx_32f_Ctx", arguments, COUNT(arguments)));
  }
  add_copy(batch, index, peaks, sizeof peaks);
  check(nppbatch_runtime_run(runtime, batch, NULL, NPPBATCH_STRATEGY_AUTOMATIC));

  for (int i = 0; i < signals; ++i) expect(peaks[i] == 7 * i, "a peak");
  printf("the last of %d peaks is at %d\n", signals, peaks[signals - 1]);
}

static void measure_boxes(nppbatch_runtime* runtime, nppbatch_batch* batch) {
  const int32_t places[boxes][4] = {{0, 0, 8, 8}, {40, 10, 20, 30}};
  uint8_t pixels[side][side];
  float means[boxes], crops[boxes][small][small];
  uint8_t* frame = allocate(runtime, sizeof pixels);
  int32_t* rects = allocate(runtime, sizeof places);
  float* mean = allocate(runtime, sizeof means);
  float* tensor = allocate(runtime, sizeof crops);

  add_copy(batch, pixels, frame, sizeof pixels);
  add_copy(batch, places, rects, sizeof places);

  const nppbatch_view image = nppbatch_image(frame, NPPBATCH_TYPE_UINT8, side, side, side, 1);
  const nppbatch_view regions = nppbatch_regions(image, rects, boxes);
  const nppbatch_argument to_mean[] = {nppbatch_arg_view(&regions),
                                       nppbatch_arg_array(mean, NPPBATCH_TYPE_FLOAT)};
  check(nppbatch_batch_add(batch, "mean", to_mean, COUNT(to_mean)));

  const nppbatch_view crop =
      nppbatch_image(tensor, NPPBATCH_TYPE_FLOAT, sizeof crops[0][0], small, small, 1);
  const nppbatch_view out = nppbatch_planes(crop, boxes, sizeof crops[0]);
  const nppbatch_argument to_resize[] = {
      nppbatch_arg_view(&regions), nppbatch_arg_view(&out),
      nppbatch_arg_named("interpolation", nppbatch_arg_word("nearest"))};
  check(nppbatch_batch_add(batch, "resize", to_resize, COUNT(to_resize)));

  add_copy(batch, mean, means, sizeof means);
  add_copy(batch, tensor, crops, sizeof crops);

  nppbatch_plan* plan;
  check(nppbatch_plan_create(runtime, batch, NPPBATCH_STRATEGY_AUTOMATIC, &plan));
  for (int level = 10; level <= 30; level += 10) {
    /* The right half of each frame is twice as bright as the left. */
    for (int y = 0; y < side; ++y) {
      memset(pixels[y], level, side / 2);
      memset(pixels[y] + side / 2, 2 * level, side / 2);
    }
    check(nppbatch_plan_launch(plan, NULL));
    check(nppbatch_runtime_synchronize(runtime));
    expect(means[0] == level && means[1] == 2 * level, "a mean");
    expect(crops[0][0][0] == level && crops[1][small - 1][small - 1] == 2 * level, "a crop");
  }

  char text[2048];
  check(nppbatch_plan_explain(plan, text, sizeof text, NULL));
  puts(text);
  nppbatch_plan_destroy(plan);
}

int main(int argc, char** argv) {
  const char* wanted = argc > 1 ? argv[1] : "";
  nppbatch_options options;
  check(nppbatch_options_init(&options));
  if (strcmp(wanted, "cpu") == 0) options.backend = NPPBATCH_BACKEND_CPU;
  if (strcmp(wanted, "gpu") == 0) options.backend = NPPBATCH_BACKEND_GPU;

  nppbatch_runtime* runtime;
  const nppbatch_status status = nppbatch_runtime_create(&options, &runtime);
  if (status == NPPBATCH_NO_DEVICE) {
    /* As a test, it is skipped unless a GPU is required. */
    const char* required = getenv("NPPBATCH_REQUIRE_GPU");
    fprintf(stderr, "%s\n", nppbatch_last_message());
    return required != NULL && strcmp(required, "1") == 0 ? EXIT_FAILURE : 77;
  }
  check(status);

  nppbatch_batch* batch;
  check(nppbatch_batch_create(&batch));
  find_peaks(runtime, batch);
  check(nppbatch_batch_clear(batch));
  measure_boxes(runtime, batch);

  nppbatch_batch_destroy(batch);
  nppbatch_runtime_destroy(runtime);
  return EXIT_SUCCESS;
}
