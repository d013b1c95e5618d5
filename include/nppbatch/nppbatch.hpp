#pragma once

/// \file
/// The whole host API.

/// \mainpage
/// nppbatch.hpp includes the whole host API. Record jobs in a nppbatch::Batch, and give that to a
/// nppbatch::Runtime, which runs it or makes a nppbatch::Plan of it. Each header begins with what
/// holds for all of its functions.
///
/// | For | See |
/// |---|---|
/// | NPP calls | nppbatch::Batch::call, call.hpp |
/// | views | views.hpp, pixels.hpp, buffer.hpp |
/// | typed operations | reductions.hpp, elementwise.hpp, images.hpp, filters.hpp, matching.hpp |
/// | the user's own host code | task.hpp, footprint.hpp |
/// | the user's own kernels, included apart | device.cuh, custom.cuh, occupancy.hpp |
/// | C | nppbatch.h |
///
/// A "plain value" can be copied freely, and read by many threads while none changes it. Whatever
/// is named `detail` or marked INTERNAL is no part of the API. A parameter of such a type takes:
///
/// | Type in `detail` | Takes |
/// |---|---|
/// | `Value<T>` | a `T` |
/// | `RealValue<T>` | the same, or one component if `T` is complex |
/// | `Bound<T>`, `Edge<T>` | a `T`; if that is an integer, a `double` and an `int` |
/// | `SourcePixels` | an `image`, `planes`, `regions` or a nppbatch::PixelView |
/// | `OutputPixels` | the same but for `regions`, and not const |

/// \namespace nppbatch
/// The C++ interface.

#include <npp.h>

#include <nppbatch/batch.hpp>
#include <nppbatch/buffer.hpp>
#include <nppbatch/device.hpp>
#include <nppbatch/elementwise.hpp>
#include <nppbatch/error.hpp>
#include <nppbatch/filters.hpp>
#include <nppbatch/images.hpp>
#include <nppbatch/matching.hpp>
#include <nppbatch/plan.hpp>
#include <nppbatch/reductions.hpp>
#include <nppbatch/runtime.hpp>
#include <nppbatch/task.hpp>
#include <nppbatch/version.hpp>
#include <nppbatch/views.hpp>
