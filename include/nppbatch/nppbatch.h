/** \file
 * The C interface, in C99. It needs no header of CUDA or NPP. docs/c.md is its manual.
 *
 * A function that returns a status throws nothing, and refuses a null pointer unless it says
 * otherwise. Pointers to arguments, views, names and host arrays need last only for the call.
 * Structs never change size: later releases use their `reserved` members, which must be 0. */
#ifndef NPPBATCH_NPPBATCH_H
#define NPPBATCH_NPPBATCH_H

/* NOLINTBEGIN(modernize-*) */
#include <stddef.h>
#include <stdint.h>

/** Marks what the shared library exports. */
#define NPPBATCH_C_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses ---- */

/** Later releases may add failures. Each is named after an exception of error.hpp. */
typedef int32_t nppbatch_status;
enum {
  NPPBATCH_OK = 0,               /**< Success. */
  NPPBATCH_INVALID_ARGUMENT = 1, /**< An argument or option is wrong. Nothing was enqueued. */
  NPPBATCH_UNSUPPORTED = 2,    /**< Not on this backend, in a capture, or with the installed NPP. */
  NPPBATCH_LIMIT_EXCEEDED = 3, /**< A size is past its limit. Nothing was enqueued. */
  NPPBATCH_OUT_OF_MEMORY = 4,  /**< On a device or the host. The runtime stays usable. */
  NPPBATCH_NO_DEVICE = 5,      /**< A GPU was asked for, and there is no driver or no device. */
  NPPBATCH_CUDA_ERROR = 6,     /**< A CUDA call failed, or the device faulted. */
  NPPBATCH_NPP_ERROR = 7,      /**< NPP refused a call. The outputs are unspecified. */
  NPPBATCH_OTHER_ERROR = 8     /**< Such as an exception from a callback. */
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
  char name[256];                         /**< Ends with a 0. */
  int32_t compute_capability_major,       /**< The 8 of 8.6. */
      compute_capability_minor;           /**< The 6 of 8.6. */
  int32_t multiprocessors,                /**< How many SMs it has. */
      warp_size;                          /**< Threads in a warp. */
  int32_t max_threads_per_multiprocessor, /**< Resident at once. */
      max_threads_per_block,              /**< The largest block. */
      max_blocks_per_multiprocessor;      /**< Resident at once. */
  int32_t registers_per_multiprocessor,   /**< Of 32 bits. */
      registers_per_block;                /**< The most that a block may use. */
  int32_t max_grid_size[3];               /**< In blocks, along x, y and z. */
  int32_t tcc_mode,                       /**< 1 if it uses the Tesla Compute Cluster driver. */
      reaches_pageable_memory;            /**< 1 if its kernels can use plain host memory. */
  size_t shared_memory_per_block,         /**< The most that a block may use by default. */
      shared_memory_per_block_optin,      /**< Once a kernel's limit has been raised. */
      shared_memory_per_multiprocessor;   /**< Divided among its resident blocks. */
  size_t global_memory,                   /**< All of it, free or not. */
      l2_cache;                           /**< The size of the L2 cache. */
  uint64_t reserved[16];                  /**< Set to 0. */
} nppbatch_device_info;

/** With no GPU, sets 0 and fails with the reason: NO_DEVICE, or CUDA_ERROR for a broken driver. */
NPPBATCH_C_API nppbatch_status nppbatch_device_count(int32_t* count);

/** Describes the GPU with that CUDA device number. On failure `info` is all 0. */
NPPBATCH_C_API nppbatch_status nppbatch_device_describe(int32_t device, nppbatch_device_info* info);

/** Fills an NppStreamContext, whose size is `bytes`, for NPP calls of the caller's own. */
NPPBATCH_C_API nppbatch_status nppbatch_stream_context(nppbatch_stream stream, void* context,
                                                       size_t bytes);

/* ---- Views ---- */

/** The type of an element. A complex one has its real part first. */
typedef int32_t nppbatch_type;
enum {
  NPPBATCH_TYPE_NONE = 0,            /**< No type is given. */
  NPPBATCH_TYPE_UINT8 = 1,           /**< uint8_t. */
  NPPBATCH_TYPE_INT8 = 2,            /**< int8_t. */
  NPPBATCH_TYPE_UINT16 = 3,          /**< uint16_t. */
  NPPBATCH_TYPE_INT16 = 4,           /**< int16_t. */
  NPPBATCH_TYPE_UINT32 = 5,          /**< uint32_t. */
  NPPBATCH_TYPE_INT32 = 6,           /**< int32_t. */
  NPPBATCH_TYPE_INT64 = 7,           /**< int64_t. */
  NPPBATCH_TYPE_HALF = 8,            /**< IEEE 754 binary16. */
  NPPBATCH_TYPE_BFLOAT16 = 9,        /**< The upper 16 bits of a float. */
  NPPBATCH_TYPE_FLOAT = 10,          /**< float. */
  NPPBATCH_TYPE_DOUBLE = 11,         /**< double. */
  NPPBATCH_TYPE_COMPLEX_INT16 = 12,  /**< Two int16_t. */
  NPPBATCH_TYPE_COMPLEX_INT32 = 13,  /**< Two int32_t. */
  NPPBATCH_TYPE_COMPLEX_INT64 = 14,  /**< Two int64_t. */
  NPPBATCH_TYPE_COMPLEX_FLOAT = 15,  /**< Two floats. */
  NPPBATCH_TYPE_COMPLEX_DOUBLE = 16, /**< Two doubles. */
  NPPBATCH_TYPE_POINT = 17,          /**< Only of results: x and y, each an int32_t. */
  NPPBATCH_TYPE_RECT = 18            /**< Only of results: x, y, width and height. */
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
  NPPBATCH_ARRANGEMENT_INTERLEAVED = 0, /**< Side by side. */
  NPPBATCH_ARRANGEMENT_PLANAR = 1, /**< Each plane begins in the row below the last one's end. */
  NPPBATCH_ARRANGEMENT_NV12 = 2,   /**< `data` is Y, and `chroma[0]` has Cb and Cr in pairs. */
  NPPBATCH_ARRANGEMENT_YUV420 = 3  /**< `data` is Y, and `chroma` is Cb and Cr. */
};

/** What YCbCr means. */
typedef int32_t nppbatch_color_space;
enum {
  NPPBATCH_COLOR_SPACE_BT601 = 0,      /**< ITU-R BT.601, with video range. */
  NPPBATCH_COLOR_SPACE_BT709 = 1,      /**< ITU-R BT.709, with video range. */
  NPPBATCH_COLOR_SPACE_BT601_FULL = 2, /**< BT.601 from 0 to 255, as in JPEG. */
  NPPBATCH_COLOR_SPACE_BT709_FULL = 3  /**< BT.709 from 0 to 255. */
};

/** The bits of a view's `flags`. */
enum {
  NPPBATCH_VIEW_FINITE = 1,  /**< A reduction skips NaN and infinities. */
  NPPBATCH_VIEW_CLIPPED = 2, /**< Regions are cut to their image. */
  NPPBATCH_VIEW_BGR = 4      /**< Blue comes first. */
};

/** The bad shapes that one launch of a job met. */
typedef struct nppbatch_shape_report {
  int64_t bad, /**< How many. */
      first;   /**< The lowest such item, or -1. */
} nppbatch_shape_report;

/** One result of "match_peak". */
typedef struct nppbatch_peak {
  int32_t x, /**< The column of the best score, or -1 if all are NaN. */
      y;     /**< Its row, or -1. */
  float dx,  /**< From `x` to the top of the fit. */
      dy,    /**< The same from `y`. */
      score, /**< The best score. */
      ratio; /**< How far it stands out from the second peak; see nppbatch::Peak::ratio. */
} nppbatch_peak;

/** One item or many, in memory that it does not own. Every member that the layout does not use must
 * be 0. Pitches and strides are in bytes; one of 0 repeats a row or an item, but a mask or a label
 * image of several rows must have a pitch. */
typedef struct nppbatch_view {
  nppbatch_layout layout; /**< Says which of the other members count. */
  nppbatch_type type;     /**< Of an element. */
  const void* data;       /**< Written, where the view is an output. */
  size_t width,           /**< In elements of a signal, or pixels of an image. */
      height;             /**< In rows. */
  ptrdiff_t pitch;        /**< From one row to the next. Negative for a bottom-up image. */
  size_t count,           /**< The number of items. */
      stride;             /**< From one item to the next. */
  int32_t channels;       /**< From 1 to 4; 0 is 1. */
  uint32_t flags;         /**< Any of the `NPPBATCH_VIEW_` bits. */

  const uint8_t* mask;  /**< Of an image: only the pixels whose byte here is not 0. */
  ptrdiff_t mask_pitch; /**< From one row of the mask to the next. */
  size_t mask_stride;   /**< From one item's mask to the next; 0 if they share one. */

  nppbatch_arrangement arrangement; /**< Where a pixel's channels lie. */
  nppbatch_color_space color_space; /**< Of NV12 and 4:2:0. */
  const uint8_t* chroma[2];         /**< The planes of Cb and Cr, as `arrangement` says. */
  ptrdiff_t chroma_pitch;           /**< From one row of those to the next. */

  /* These arrays lie where `data` does, and are read or written at each launch. */
  const void* shapes;       /**< Offsets, starts, rectangles or a label image, by the layout. */
  ptrdiff_t shapes_pitch;   /**< Of a label image. */
  const void* lengths;      /**< Of windows, one for each. */
  size_t length;            /**< Of all windows, if `lengths` is null. */
  const void* device_count; /**< If set, the number of items; `count` is then the capacity. */
  nppbatch_shape_report* report; /**< If set, gets the bad shapes that each launch met. */
  nppbatch_type shapes_type,     /**< Of the elements of `shapes`. */
      lengths_type,              /**< Of those of `lengths`. */
      device_count_type;         /**< Of `device_count`. */

  uint32_t reserved[17]; /**< Must be 0. */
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
  const char* name;   /**< Of a typed operation's parameter. Null takes the next by position. */
  nppbatch_kind kind; /**< Says which member of `value` holds it. */
  nppbatch_type type; /**< Of an array's elements, and otherwise 0. An NPP call needs none. */
  union {
    int64_t integer;     /**< A whole number. */
    double reals[2];     /**< A real number, or the two parts of a complex one. */
    int32_t integers[4]; /**< A size, a point or a rectangle. */
    struct {
      const void* data;        /**< Where it begins. */
      size_t bytes;            /**< The size of a host array or of scratch. */
    } memory;                  /**< A pointer, a host array or scratch. */
    const nppbatch_view* view; /**< A view, which is copied. */
    const char* word;          /**< An enumerator, as it is spelled in C++. */
  } value;                     /**< The argument itself. */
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
  NPPBATCH_CLAUSE_READS = 1,       /**< It is read. */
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

/** Where a runtime's work runs. */
typedef int32_t nppbatch_backend;
enum {
  NPPBATCH_BACKEND_AUTOMATIC = 0, /**< The GPUs; the CPU if there is no driver or no device. */
  NPPBATCH_BACKEND_GPU = 1,       /**< The GPUs, or NPPBATCH_NO_DEVICE. */
  NPPBATCH_BACKEND_CPU = 2        /**< Host memory. Every submit is complete on return. */
};

/** How a batch runs; see nppbatch::Strategy. */
typedef int32_t nppbatch_strategy;
enum {
  NPPBATCH_STRATEGY_AUTOMATIC = 0, /**< Fused where there is a kernel, and else the quickest way. */
  NPPBATCH_STRATEGY_SEQUENTIAL = 1, /**< Real NPP, one call an item, on one stream. */
  NPPBATCH_STRATEGY_STREAMS = 2,    /**< Real NPP, independent calls spread over the pool. */
  NPPBATCH_STRATEGY_GRAPH = 3,      /**< The same, captured into a branched graph. */
  NPPBATCH_STRATEGY_FUSED = 4       /**< nppbatch's kernels; jobs that have none go to the pool. */
};

/** How much is logged; see nppbatch::LogLevel. From TRACE on, each includes those after it. */
typedef int32_t nppbatch_log_level;
enum {
  NPPBATCH_LOG_UNSET = 0,   /**< The environment variable NPPBATCH_LOG_LEVEL decides. */
  NPPBATCH_LOG_TRACE = 1,   /**< The schedule of each submit. */
  NPPBATCH_LOG_DEBUG = 2,   /**< The schedule of each plan. */
  NPPBATCH_LOG_INFO = 3,    /**< The devices in use, and why a batch runs almost wholly in order. */
  NPPBATCH_LOG_WARNING = 4, /**< NPP's warnings, and each fall back to a slower way. */
  NPPBATCH_LOG_ERROR = 5,   /**< Errors only. Failures are returned, and are not logged. */
  NPPBATCH_LOG_OFF = 6      /**< Nothing. */
};

/** The members of nppbatch::Options. Begin with nppbatch_options_init. The callbacks may be null.
 * Any thread that uses the runtime may call them, until it and all its plans are destroyed. */
typedef struct nppbatch_options {
  nppbatch_backend backend; /**< Where work runs. */
  int32_t streams,          /**< The most streams that a batch is spread over on one device. */
      submit_threads,       /**< The most threads that enqueue a batch's NPP calls. */
      stream_priority;      /**< Of the pool's streams. */
  int32_t check_memory,     /**< Unless 0, each range must lie in one allocation. */
      allow_capture;        /**< Unless 0, the runtime may begin stream captures. */
  size_t max_in_flight,     /**< The unfinished submits on a device at which the next waits. */
      cached_graphs,        /**< The graphs that are kept for repeated batches. */
      max_renamed_bytes;    /**< The most scratch of one submit or plan for renamed memory. */

  /** Returns device memory that is aligned to 256 and ready for any stream, or null. */
  void* (*allocate)(void* allocator_data, size_t bytes, int32_t device);
  /** Takes back what `allocate` gave. Set both, or neither. */
  void (*deallocate)(void* allocator_data, void* memory, size_t bytes, int32_t device);
  void* allocator_data; /**< Is passed to those two. */

  /** Receives the log, one message at a time. `message` lasts only for the call. */
  void (*log)(void* log_data, nppbatch_log_level level, const char* message);
  void* log_data;               /**< Is passed to `log`. */
  nppbatch_log_level log_level; /**< The least level that is logged. */

  uint32_t reserved[33]; /**< Must be 0. */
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
  const void* from; /**< Where the memory began. */
  const void* to;   /**< Where it begins now. */
  size_t bytes;     /**< Its size. */
} nppbatch_move;

/** Points later launches at other memory. The moves happen together, so two can swap. */
NPPBATCH_C_API nppbatch_status nppbatch_plan_rebind(nppbatch_plan* plan, const nppbatch_move* moves,
                                                    size_t count);

/** The schedule and its reasons, for people to read. As snprintf does, it writes what fits in
 * `capacity` with a final 0, and gives the whole `length`, unless that pointer is null. */
NPPBATCH_C_API nppbatch_status nppbatch_plan_explain(const nppbatch_plan* plan, char* text,
                                                     size_t capacity, size_t* length);

/* ---- Shorthands. They only fill the structs above, and the library does not export them. ---- */

/** One signal of `length` elements. */
static inline nppbatch_view nppbatch_signal(const void* data, nppbatch_type type, size_t length) {
  static nppbatch_view zero; /* C and C++ share no initializer that zeroes without a warning. */
  nppbatch_view view = zero;
  view.layout = NPPBATCH_LAYOUT_SIGNAL;
  view.type = type;
  view.data = data;
  view.width = length;
  return view;
}

/** `count` signals of `length` elements, each `stride` elements after the last, as in C++. */
static inline nppbatch_view nppbatch_rows(const void* data, nppbatch_type type, size_t count,
                                          size_t length, size_t stride) {
  /* By nppbatch_type. A view of any other type is refused, whatever its stride. */
  static const uint8_t sizes[] = {1, 1, 1, 2, 2, 4, 4, 8, 2, 2, 4, 8, 4, 8, 16, 8, 16};
  const size_t size = type >= 0 && type <= NPPBATCH_TYPE_COMPLEX_DOUBLE ? sizes[type] : 1;
  nppbatch_view view = nppbatch_signal(data, type, length);
  view.layout = NPPBATCH_LAYOUT_ROWS;
  view.count = count;
  view.stride = stride <= SIZE_MAX / size ? stride * size : SIZE_MAX;
  return view;
}

/** One image of interleaved pixels, with rows `pitch_bytes` apart. */
static inline nppbatch_view nppbatch_image(const void* data, nppbatch_type type,
                                           ptrdiff_t pitch_bytes, size_t width, size_t height,
                                           int32_t channels) {
  nppbatch_view view = nppbatch_signal(data, type, width);
  view.layout = NPPBATCH_LAYOUT_IMAGE;
  view.height = height;
  view.pitch = pitch_bytes;
  view.channels = channels;
  return view;
}

/** `count` images like `first`, each `stride_bytes` after the last. */
static inline nppbatch_view nppbatch_planes(nppbatch_view first, size_t count,
                                            size_t stride_bytes) {
  first.layout = NPPBATCH_LAYOUT_PLANES;
  first.count = count;
  first.stride = stride_bytes;
  return first;
}

/** `boxes` lies where the image does, and has x, y, width and height as int32_t for each region. */
static inline nppbatch_view nppbatch_regions(nppbatch_view image, const void* boxes, size_t count) {
  image.layout = NPPBATCH_LAYOUT_REGIONS;
  image.shapes = boxes;
  image.shapes_type = NPPBATCH_TYPE_RECT;
  image.count = count;
  return image;
}

/** A whole number, a flag, or one of NPP's enums. */
static inline nppbatch_argument nppbatch_arg_integer(int64_t value) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_INTEGER, NPPBATCH_TYPE_NONE, {0}};
  argument.value.integer = value;
  return argument;
}

/** A complex number. */
static inline nppbatch_argument nppbatch_arg_complex(double real, double imaginary) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_COMPLEX, NPPBATCH_TYPE_NONE, {0}};
  argument.value.reals[0] = real;
  argument.value.reals[1] = imaginary;
  return argument;
}

/** A real number. */
static inline nppbatch_argument nppbatch_arg_real(double value) {
  nppbatch_argument argument = nppbatch_arg_complex(value, 0);
  argument.kind = NPPBATCH_KIND_REAL;
  return argument;
}

/** An NppiRect, or a region. */
static inline nppbatch_argument nppbatch_arg_rect(int32_t x, int32_t y, int32_t width,
                                                  int32_t height) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_RECT, NPPBATCH_TYPE_NONE, {0}};
  argument.value.integers[0] = x;
  argument.value.integers[1] = y;
  argument.value.integers[2] = width;
  argument.value.integers[3] = height;
  return argument;
}

/** An NppiPoint, or an anchor. */
static inline nppbatch_argument nppbatch_arg_point(int32_t x, int32_t y) {
  nppbatch_argument argument = nppbatch_arg_rect(x, y, 0, 0);
  argument.kind = NPPBATCH_KIND_POINT;
  return argument;
}

/** An NppiSize, or a window. */
static inline nppbatch_argument nppbatch_arg_size(int32_t width, int32_t height) {
  nppbatch_argument argument = nppbatch_arg_rect(width, height, 0, 0);
  argument.kind = NPPBATCH_KIND_SIZE;
  return argument;
}

/** A host array, or a struct that NPP takes by value. It is copied when the job is added. */
static inline nppbatch_argument nppbatch_arg_host(const void* data, size_t bytes) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_HOST, NPPBATCH_TYPE_NONE, {0}};
  argument.value.memory.data = data;
  argument.value.memory.bytes = bytes;
  return argument;
}

/** A typed operation's matrix; or its number for each channel, or one for all. */
static inline nppbatch_argument nppbatch_arg_numbers(const double* numbers, size_t count) {
  nppbatch_argument argument = nppbatch_arg_host(numbers, count * sizeof(double));
  argument.type = NPPBATCH_TYPE_DOUBLE;
  return argument;
}

/** Memory that the job uses when it runs, whose type is checked: a pointer of an NPP call, a typed
 * operation's results, or its value for each item. */
static inline nppbatch_argument nppbatch_arg_array(const void* data, nppbatch_type type) {
  nppbatch_argument argument = nppbatch_arg_host(data, 0);
  argument.kind = NPPBATCH_KIND_POINTER;
  argument.type = type;
  return argument;
}

/** Memory that the job uses when it runs, with no type to check. */
static inline nppbatch_argument nppbatch_arg_pointer(const void* data) {
  return nppbatch_arg_array(data, NPPBATCH_TYPE_NONE);
}

/** `bytes` of the runtime's scratch, in the place of an NPP function's buffer. */
static inline nppbatch_argument nppbatch_arg_scratch(size_t bytes) {
  nppbatch_argument argument = nppbatch_arg_host(NULL, bytes);
  argument.kind = NPPBATCH_KIND_SCRATCH;
  return argument;
}

/** A view, which need last only until the job is added. */
static inline nppbatch_argument nppbatch_arg_view(const nppbatch_view* view) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_VIEW, NPPBATCH_TYPE_NONE, {0}};
  argument.value.view = view;
  return argument;
}

/** An enumerator of a typed operation, such as "linear". */
static inline nppbatch_argument nppbatch_arg_word(const char* word) {
  nppbatch_argument argument = {NULL, NPPBATCH_KIND_WORD, NPPBATCH_TYPE_NONE, {0}};
  argument.value.word = word;
  return argument;
}

/** `argument`, for the parameter of a typed operation that has this name. */
static inline nppbatch_argument nppbatch_arg_named(const char* name, nppbatch_argument argument) {
  argument.name = name;
  return argument;
}

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
