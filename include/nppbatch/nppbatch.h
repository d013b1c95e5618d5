/* The C interface, in C99. It needs no header of CUDA or NPP. docs/c.md is its manual.
 *
 * A function that returns a status throws nothing, and refuses a null pointer unless it says
 * otherwise. Pointers to arguments, views, names and host arrays need last only for the call.
 * Structs never change size: later releases use their `reserved` members, which must be 0. */
#ifndef NPPBATCH_NPPBATCH_H
#define NPPBATCH_NPPBATCH_H

/* NOLINTBEGIN(modernize-*) */
#include <stddef.h>
#include <stdint.h>

#define NPPBATCH_C_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses ---- */

/** Later releases may add failures. Each is named after an exception of error.hpp. */
typedef int32_t nppbatch_status;
enum {
  NPPBATCH_OK = 0,
  NPPBATCH_INVALID_ARGUMENT = 1,
  NPPBATCH_UNSUPPORTED = 2, /**< Not on this backend, in a capture, or with the installed NPP. */
  NPPBATCH_LIMIT_EXCEEDED = 3,
  NPPBATCH_OUT_OF_MEMORY = 4, /**< On a device or the host. The runtime stays usable. */
  NPPBATCH_NO_DEVICE = 5,
  NPPBATCH_CUDA_ERROR = 6,
  NPPBATCH_NPP_ERROR = 7,
  NPPBATCH_OTHER_ERROR = 8 /**< Such as an exception from a callback. */
};

/** Why the calling thread's last failure happened, or "". Valid until its next one. */
NPPBATCH_C_API const char* nppbatch_last_message(void);

/** Of the same failure: the job's position in its batch or -1, and the cudaError_t or NppStatus or
 * 0. Either pointer may be null. */
NPPBATCH_C_API void nppbatch_last_details(int64_t* job, int32_t* code);

/** The library's release, as 10000 * major + 100 * minor + patch. */
NPPBATCH_C_API int32_t nppbatch_version(void);

/* ---- Devices. These are thread safe. ---- */

/** A cudaStream_t. Null is always the legacy default stream. The CPU backend ignores streams. */
typedef struct CUstream_st* nppbatch_stream;

/** What one GPU is. Sizes are in bytes. */
typedef struct nppbatch_device_info {
  char name[256];
  int32_t compute_capability_major, compute_capability_minor;
  int32_t multiprocessors, warp_size;
  int32_t max_threads_per_multiprocessor, max_threads_per_block, max_blocks_per_multiprocessor;
  int32_t registers_per_multiprocessor, registers_per_block;
  int32_t max_grid_size[3];
  int32_t tcc_mode, reaches_pageable_memory;
  size_t shared_memory_per_block, shared_memory_per_block_optin, shared_memory_per_multiprocessor;
  size_t global_memory, l2_cache;
  uint64_t reserved[16];
} nppbatch_device_info;

/** With no GPU, sets 0 and fails with the reason: NO_DEVICE, or CUDA_ERROR for a broken driver. */
NPPBATCH_C_API nppbatch_status nppbatch_device_count(int32_t* count);

NPPBATCH_C_API nppbatch_status nppbatch_device_describe(int32_t device, nppbatch_device_info* info);

/** Fills an NppStreamContext, whose size is `bytes`, for NPP calls of the caller's own. */
NPPBATCH_C_API nppbatch_status nppbatch_stream_context(nppbatch_stream stream, void* context,
                                                       size_t bytes);

/* ---- Views ---- */

/** The type of an element. */
typedef int32_t nppbatch_type;
enum {
  NPPBATCH_TYPE_NONE = 0,
  NPPBATCH_TYPE_UINT8 = 1,
  NPPBATCH_TYPE_INT8 = 2,
  NPPBATCH_TYPE_UINT16 = 3,
  NPPBATCH_TYPE_INT16 = 4,
  NPPBATCH_TYPE_UINT32 = 5,
  NPPBATCH_TYPE_INT32 = 6,
  NPPBATCH_TYPE_INT64 = 7,
  NPPBATCH_TYPE_HALF = 8,
  NPPBATCH_TYPE_BFLOAT16 = 9,
  NPPBATCH_TYPE_FLOAT = 10,
  NPPBATCH_TYPE_DOUBLE = 11,
  NPPBATCH_TYPE_COMPLEX_INT16 = 12,
  NPPBATCH_TYPE_COMPLEX_INT32 = 13,
  NPPBATCH_TYPE_COMPLEX_INT64 = 14,
  NPPBATCH_TYPE_COMPLEX_FLOAT = 15,
  NPPBATCH_TYPE_COMPLEX_DOUBLE = 16,
  NPPBATCH_TYPE_POINT = 17, /**< Only of results: x and y, each an int32_t. */
  NPPBATCH_TYPE_RECT = 18   /**< Only of results: x, y, width and height. */
};

/** What a view's items are, with the members that say so. */
typedef int32_t nppbatch_layout;
enum {
  NPPBATCH_LAYOUT_SIGNAL = 1,   /**< One of `width` elements. */
  NPPBATCH_LAYOUT_ROWS = 2,     /**< `count` such signals, `stride` apart. */
  NPPBATCH_LAYOUT_COLUMNS = 3,  /**< `count` columns, each of `height` elements `pitch` apart. */
  NPPBATCH_LAYOUT_IMAGE = 4,    /**< One of `width` by `height` pixels, with rows `pitch` apart. */
  NPPBATCH_LAYOUT_PLANES = 5,   /**< `count` such images, `stride` apart. */
  NPPBATCH_LAYOUT_SEGMENTS = 6, /**< `count` parts of a signal; `shapes` has `count` + 1 offsets. */
  NPPBATCH_LAYOUT_WINDOWS = 7,  /**< The same, with starts, and `lengths` or else one `length`. */
  NPPBATCH_LAYOUT_REGIONS = 8,  /**< `count` parts of an image; `shapes` has an NppiRect each. */
  NPPBATCH_LAYOUT_LABELS = 9,   /**< The same, with a label image whose pitch is `shapes_pitch`. */
  NPPBATCH_LAYOUT_MATRICES = 10 /**< `count` matrices for a warp, row by row with no gaps. */
};

/** Where a pixel's channels lie. Only image operations take the last three. */
typedef int32_t nppbatch_arrangement;
enum {
  NPPBATCH_ARRANGEMENT_INTERLEAVED = 0,
  NPPBATCH_ARRANGEMENT_PLANAR = 1, /**< Each plane begins in the row below the last one's end. */
  NPPBATCH_ARRANGEMENT_NV12 = 2,   /**< `data` is Y, and `chroma[0]` has Cb and Cr in pairs. */
  NPPBATCH_ARRANGEMENT_YUV420 = 3  /**< `data` is Y, and `chroma` is Cb and Cr. */
};

/** What YCbCr means. The first two have video range. */
typedef int32_t nppbatch_color_space;
enum {
  NPPBATCH_COLOR_SPACE_BT601 = 0,
  NPPBATCH_COLOR_SPACE_BT709 = 1,
  NPPBATCH_COLOR_SPACE_BT601_FULL = 2,
  NPPBATCH_COLOR_SPACE_BT709_FULL = 3
};

/** The bits of a view's `flags`. */
enum {
  NPPBATCH_VIEW_FINITE = 1,  /**< A reduction skips NaN and infinities. */
  NPPBATCH_VIEW_CLIPPED = 2, /**< Regions are cut to their image. */
  NPPBATCH_VIEW_BGR = 4      /**< Blue comes first. */
};

/** The bad shapes that one launch of a job met: how many, and the first of them or -1. */
typedef struct nppbatch_shape_report {
  int64_t bad, first;
} nppbatch_shape_report;

/** One result of "match_peak". */
typedef struct nppbatch_peak {
  int32_t x, y;
  float dx, dy, score, ratio;
} nppbatch_peak;

/** One item or many, in memory that it does not own. Every member that the layout does not use must
 * be 0. Pitches and strides are in bytes; one of 0 repeats a row or an item, but a mask or a label
 * image of several rows must have a pitch. */
typedef struct nppbatch_view {
  nppbatch_layout layout;
  nppbatch_type type;
  const void* data; /**< Written, where the view is an output. */
  size_t width, height;
  ptrdiff_t pitch;
  size_t count, stride;
  int32_t channels; /**< From 1 to 4; 0 is 1. */
  uint32_t flags;

  const uint8_t* mask; /**< Of an image: only the pixels whose byte here is not 0. */
  ptrdiff_t mask_pitch;
  size_t mask_stride;

  nppbatch_arrangement arrangement;
  nppbatch_color_space color_space;
  const uint8_t* chroma[2];
  ptrdiff_t chroma_pitch;

  /* These arrays lie where `data` does, and are read or written at each launch. */
  const void* shapes;
  ptrdiff_t shapes_pitch;
  const void* lengths;
  size_t length;
  const void* device_count; /**< If set, the number of items; `count` is then the capacity. */
  nppbatch_shape_report* report;
  nppbatch_type shapes_type, lengths_type, device_count_type;

  uint32_t reserved[17];
} nppbatch_view;

/* ---- Arguments ---- */

/** What an argument is, with the member of `value` that holds it. */
typedef int32_t nppbatch_kind;
enum {
  NPPBATCH_KIND_NONE = 0,    /**< An optional parameter is left at its default. */
  NPPBATCH_KIND_INTEGER = 1, /**< `integer`: any number that is whole, or one of NPP's enums. */
  NPPBATCH_KIND_REAL = 2,    /**< `reals[0]`. */
  NPPBATCH_KIND_COMPLEX = 3, /**< `reals`. */
  NPPBATCH_KIND_SIZE = 4,    /**< `integers`: width and height. */
  NPPBATCH_KIND_POINT = 5,   /**< `integers`: x and y. */
  NPPBATCH_KIND_RECT = 6,    /**< `integers`: x, y, width and height. */
  NPPBATCH_KIND_POINTER = 7, /**< `memory.data`, which the job uses when it runs. */
  NPPBATCH_KIND_HOST = 8,    /**< `memory`: a host array or a struct, which is copied now. */
  NPPBATCH_KIND_SCRATCH = 9, /**< `memory.bytes` of the runtime's scratch. */
  NPPBATCH_KIND_VIEW = 10,   /**< `view`. */
  NPPBATCH_KIND_WORD = 11    /**< `word`: an enumerator of a typed operation, such as "linear". */
};

/** One argument of an NPP call or a typed operation. */
typedef struct nppbatch_argument {
  const char* name; /**< Of a typed operation's parameter. Null takes the next by position. */
  nppbatch_kind kind;
  nppbatch_type type; /**< Of an array's elements, and otherwise 0. An NPP call needs none. */
  union {
    int64_t integer;
    double reals[2];
    int32_t integers[4];
    struct {
      const void* data;
      size_t bytes;
    } memory;
    const nppbatch_view* view;
    const char* word;
  } value;
} nppbatch_argument;

/* ---- Batches. Many threads may submit one while none changes it. ---- */

/** A list of jobs that gives the results of running them one after another. */
typedef struct nppbatch_batch nppbatch_batch;

/** On failure, this and the other functions that make something set it to null. */
NPPBATCH_C_API nppbatch_status nppbatch_batch_create(nppbatch_batch** batch);

/** Takes null. A batch may go as soon as it has been submitted or planned. */
NPPBATCH_C_API void nppbatch_batch_destroy(nppbatch_batch* batch);

/** Removes every job and temporary, and keeps the storage. */
NPPBATCH_C_API nppbatch_status nppbatch_batch_clear(nppbatch_batch* batch);

/** Appends a call of an NPP function, such as "nppsSum_32f_Ctx", with NPP's arguments less the
 * context, and less the scratch buffer of a statistics function. Their number and kinds are checked
 * now, and their values with the batch. A call that is refused adds nothing. */
NPPBATCH_C_API nppbatch_status nppbatch_batch_call(nppbatch_batch* batch, const char* function,
                                                   const nppbatch_argument* arguments,
                                                   size_t count);

/** Appends a typed operation, such as "max_index". It is checked as a call is. */
NPPBATCH_C_API nppbatch_status nppbatch_batch_add(nppbatch_batch* batch, const char* operation,
                                                  const nppbatch_argument* arguments, size_t count);

/** What is declared of a view. The first four are about the batch's last job, which is a call. */
typedef int32_t nppbatch_clause;
enum {
  NPPBATCH_CLAUSE_READS = 1,
  NPPBATCH_CLAUSE_WRITES = 2,      /**< It is written, or read and written. */
  NPPBATCH_CLAUSE_OVERWRITES = 3,  /**< Every byte is written, and none is read first. */
  NPPBATCH_CLAUSE_INDEPENDENT = 4, /**< No job conflicts with the rest. The view is null. */
  NPPBATCH_CLAUSE_TEMPORARY = 5    /**< What it holds after the batch does not matter. */
};

/** The view is interleaved, and its shape is on the host. */
NPPBATCH_C_API nppbatch_status nppbatch_batch_declare(nppbatch_batch* batch, nppbatch_clause clause,
                                                      const nppbatch_view* view);

/* ---- Runtimes and plans. Both are thread safe, but for being destroyed. ---- */

/** Runs batches on every visible GPU, or on the CPU. */
typedef struct nppbatch_runtime nppbatch_runtime;

/** A batch that has been checked, scheduled and loaded. It may outlive its batch and runtime. */
typedef struct nppbatch_plan nppbatch_plan;

typedef int32_t nppbatch_backend;
enum { NPPBATCH_BACKEND_AUTOMATIC = 0, NPPBATCH_BACKEND_GPU = 1, NPPBATCH_BACKEND_CPU = 2 };

typedef int32_t nppbatch_strategy;
enum {
  NPPBATCH_STRATEGY_AUTOMATIC = 0,
  NPPBATCH_STRATEGY_SEQUENTIAL = 1,
  NPPBATCH_STRATEGY_STREAMS = 2,
  NPPBATCH_STRATEGY_GRAPH = 3,
  NPPBATCH_STRATEGY_FUSED = 4
};

typedef int32_t nppbatch_log_level;
enum {
  NPPBATCH_LOG_UNSET = 0,
  NPPBATCH_LOG_TRACE = 1,
  NPPBATCH_LOG_DEBUG = 2,
  NPPBATCH_LOG_INFO = 3,
  NPPBATCH_LOG_WARNING = 4,
  NPPBATCH_LOG_ERROR = 5,
  NPPBATCH_LOG_OFF = 6
};

/** The members of nppbatch::Options. Begin with nppbatch_options_init. The callbacks may be null.
 * Any thread that uses the runtime may call them, until it and all its plans are destroyed. */
typedef struct nppbatch_options {
  nppbatch_backend backend;
  int32_t streams, submit_threads, stream_priority;
  int32_t check_memory, allow_capture;
  size_t max_in_flight, cached_graphs, max_renamed_bytes;

  /** Returns device memory that is aligned to 256 and ready for any stream, or null. */
  void* (*allocate)(void* allocator_data, size_t bytes, int32_t device);
  void (*deallocate)(void* allocator_data, void* memory, size_t bytes, int32_t device);
  void* allocator_data;

  void (*log)(void* log_data, nppbatch_log_level level, const char* message);
  void* log_data;
  nppbatch_log_level log_level;

  uint32_t reserved[33];
} nppbatch_options;

/** Sets every member to its default. */
NPPBATCH_C_API nppbatch_status nppbatch_options_init(nppbatch_options* options);

/** Null `options` are the defaults. */
NPPBATCH_C_API nppbatch_status nppbatch_runtime_create(const nppbatch_options* options,
                                                       nppbatch_runtime** runtime);

/** Takes null. Frees what is left of its allocations. The last of a runtime and its plans to be
 * destroyed waits for their work. */
NPPBATCH_C_API void nppbatch_runtime_destroy(nppbatch_runtime* runtime);

/** The backend that was taken: GPU or CPU. */
NPPBATCH_C_API nppbatch_status nppbatch_runtime_backend(const nppbatch_runtime* runtime,
                                                        nppbatch_backend* backend);

/** Memory on a device, on the current one for -1, or on the host with the CPU backend. It is
 * aligned to 256, and null for 0 bytes. Jobs take the caller's own device memory just as well. */
NPPBATCH_C_API nppbatch_status nppbatch_runtime_allocate(nppbatch_runtime* runtime, size_t bytes,
                                                         int32_t device, void** memory);

/** Waits for the runtime's work, and frees what it allocated. `memory` may be null. */
NPPBATCH_C_API nppbatch_status nppbatch_runtime_free(nppbatch_runtime* runtime, void* memory);

/** Checks the batch, enqueues it in order on `stream`, which may be under capture, and returns. */
NPPBATCH_C_API nppbatch_status nppbatch_runtime_submit(nppbatch_runtime* runtime,
                                                       const nppbatch_batch* batch,
                                                       nppbatch_stream stream,
                                                       nppbatch_strategy strategy);

/** Submits the batch, and waits for it. */
NPPBATCH_C_API nppbatch_status nppbatch_runtime_run(nppbatch_runtime* runtime,
                                                    const nppbatch_batch* batch,
                                                    nppbatch_stream stream,
                                                    nppbatch_strategy strategy);

/** Waits for all that was submitted or launched so far. */
NPPBATCH_C_API nppbatch_status nppbatch_runtime_synchronize(nppbatch_runtime* runtime);

/** Checks and schedules the batch once, for many launches. */
NPPBATCH_C_API nppbatch_status nppbatch_plan_create(nppbatch_runtime* runtime,
                                                    const nppbatch_batch* batch,
                                                    nppbatch_strategy strategy,
                                                    nppbatch_plan** plan);

/** Takes null. Launches may be in flight. */
NPPBATCH_C_API void nppbatch_plan_destroy(nppbatch_plan* plan);

/** Runs the plan in order on `stream`, which may be under capture, and returns at once. */
NPPBATCH_C_API nppbatch_status nppbatch_plan_launch(nppbatch_plan* plan, nppbatch_stream stream);

/** What lay in `bytes` at `from` now lies at `to`. */
typedef struct nppbatch_move {
  const void* from;
  const void* to;
  size_t bytes;
} nppbatch_move;

/** Points later launches at other memory. The moves happen together, so two can swap. */
NPPBATCH_C_API nppbatch_status nppbatch_plan_rebind(nppbatch_plan* plan, const nppbatch_move* moves,
                                                    size_t count);

/** The schedule and its reasons, for people to read. As snprintf does, it writes what fits in
 * `capacity` with a final 0, and gives the whole `length`, unless that pointer is null. */
NPPBATCH_C_API nppbatch_status nppbatch_plan_explain(const nppbatch_plan* plan, char* text,
                                                     size_t capacity, size_t* length);

/* ---- Shorthands. They only fill the structs above, and the library does not export them. ---- */

static inline nppbatch_view nppbatch_signal(const void* data, nppbatch_type type, size_t length) {
  static nppbatch_view zero; /* C and C++ share no initializer that zeroes without a warning. */
  nppbatch_view view = zero;
  view.layout = NPPBATCH_LAYOUT_SIGNAL;
  view.type = type;
  view.data = data;
  view.width = length;
  return view;
}

static inline nppbatch_view nppbatch_rows(const void* data, nppbatch_type type, size_t count,
                                          size_t length, size_t stride_bytes) {
  nppbatch_view view = nppbatch_signal(data, type, length);
  view.layout = NPPBATCH_LAYOUT_ROWS;
  view.count = count;
  view.stride = stride_bytes;
  return view;
}

static inline nppbatch_view nppbatch_image(const void* data, nppbatch_type type, ptrdiff_t pitch,
                                           size_t width, size_t height, int32_t channels) {
  nppbatch_view view = nppbatch_signal(data, type, width);
  view.layout = NPPBATCH_LAYOUT_IMAGE;
  view.height = height;
  view.pitch = pitch;
  view.channels = channels;
  return view;
}

/** `count` images like `first`. */
static inline nppbatch_view nppbatch_planes(nppbatch_view first, size_t count,
                                            size_t stride_bytes) {
  first.layout = NPPBATCH_LAYOUT_PLANES;
  first.count = count;
  first.stride = stride_bytes;
  return first;
}

/** `rects` lies where the image does, and has x, y, width and height as int32_t for each region. */
static inline nppbatch_view nppbatch_regions(nppbatch_view image, const void* rects, size_t count) {
  image.layout = NPPBATCH_LAYOUT_REGIONS;
  image.shapes = rects;
  image.shapes_type = NPPBATCH_TYPE_RECT;
  image.count = count;
  return image;
}

static inline nppbatch_argument nppbatch_arg_integer(int64_t value) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_INTEGER, NPPBATCH_TYPE_NONE, {0}};
  argument.value.integer = value;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_complex(double real, double imaginary) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_COMPLEX, NPPBATCH_TYPE_NONE, {0}};
  argument.value.reals[0] = real;
  argument.value.reals[1] = imaginary;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_real(double value) {
  nppbatch_argument argument = nppbatch_arg_complex(value, 0);
  argument.kind = NPPBATCH_KIND_REAL;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_rect(int32_t x, int32_t y, int32_t width,
                                                  int32_t height) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_RECT, NPPBATCH_TYPE_NONE, {0}};
  argument.value.integers[0] = x;
  argument.value.integers[1] = y;
  argument.value.integers[2] = width;
  argument.value.integers[3] = height;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_point(int32_t x, int32_t y) {
  nppbatch_argument argument = nppbatch_arg_rect(x, y, 0, 0);
  argument.kind = NPPBATCH_KIND_POINT;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_size(int32_t width, int32_t height) {
  nppbatch_argument argument = nppbatch_arg_rect(width, height, 0, 0);
  argument.kind = NPPBATCH_KIND_SIZE;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_host(const void* data, size_t bytes) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_HOST, NPPBATCH_TYPE_NONE, {0}};
  argument.value.memory.data = data;
  argument.value.memory.bytes = bytes;
  return argument;
}

/** A typed operation's matrix, or its number for each channel. */
static inline nppbatch_argument nppbatch_arg_numbers(const double* numbers, size_t count) {
  nppbatch_argument argument = nppbatch_arg_host(numbers, count * sizeof(double));
  argument.type = NPPBATCH_TYPE_DOUBLE;
  return argument;
}

/** A typed operation's results, or its value for each item. */
static inline nppbatch_argument nppbatch_arg_array(const void* data, nppbatch_type type) {
  nppbatch_argument argument = nppbatch_arg_host(data, 0);
  argument.kind = NPPBATCH_KIND_POINTER;
  argument.type = type;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_pointer(const void* data) {
  return nppbatch_arg_array(data, NPPBATCH_TYPE_NONE);
}

static inline nppbatch_argument nppbatch_arg_scratch(size_t bytes) {
  nppbatch_argument argument = nppbatch_arg_host(NULL, bytes);
  argument.kind = NPPBATCH_KIND_SCRATCH;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_view(const nppbatch_view* view) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_VIEW, NPPBATCH_TYPE_NONE, {0}};
  argument.value.view = view;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_word(const char* word) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_WORD, NPPBATCH_TYPE_NONE, {0}};
  argument.value.word = word;
  return argument;
}

static inline nppbatch_argument nppbatch_arg_named(const char* name, nppbatch_argument argument) {
  argument.name = name;
  return argument;
}

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
