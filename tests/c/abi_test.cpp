// Bindings in other languages repeat these numbers, so none may change.
#include <nppbatch/nppbatch.h>

#include <cstddef>
#include <type_traits>

#include <nppbatch/matching.hpp>
#include <nppbatch/shapes.hpp>

#define NPPBATCH_LIES_AT(Struct, member, offset) static_assert(offsetof(Struct, member) == (offset))

static_assert(sizeof(nppbatch_argument) == 32);
NPPBATCH_LIES_AT(nppbatch_argument, kind, 8);
NPPBATCH_LIES_AT(nppbatch_argument, value, 16);

static_assert(sizeof(nppbatch_view) == 248);
NPPBATCH_LIES_AT(nppbatch_view, channels, 56);
NPPBATCH_LIES_AT(nppbatch_view, arrangement, 88);
NPPBATCH_LIES_AT(nppbatch_view, shapes, 120);
NPPBATCH_LIES_AT(nppbatch_view, shapes_type, 168);

static_assert(sizeof(nppbatch_options) == 224);
NPPBATCH_LIES_AT(nppbatch_options, max_in_flight, 24);
NPPBATCH_LIES_AT(nppbatch_options, allocate, 48);
NPPBATCH_LIES_AT(nppbatch_options, log_level, 88);

static_assert(sizeof(nppbatch_device_info) == 480);
NPPBATCH_LIES_AT(nppbatch_device_info, max_grid_size, 292);
NPPBATCH_LIES_AT(nppbatch_device_info, l2_cache, 344);

static_assert(sizeof(nppbatch_move) == 24);

// None has padding.
static_assert(std::has_unique_object_representations_v<nppbatch_view> &&
              std::has_unique_object_representations_v<nppbatch_options> &&
              std::has_unique_object_representations_v<nppbatch_device_info>);

// The kernels write these as their C++ types.
static_assert(sizeof(nppbatch_peak) == sizeof(nppbatch::Peak));
NPPBATCH_LIES_AT(nppbatch_peak, score, offsetof(nppbatch::Peak, score));
static_assert(sizeof(nppbatch_shape_report) == sizeof(nppbatch::ShapeReport));
NPPBATCH_LIES_AT(nppbatch_shape_report, first, offsetof(nppbatch::ShapeReport, first));
