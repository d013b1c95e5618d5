#pragma once

// The whole host API. What serves the user's own kernels is in <nppbatch/device.cuh>,
// <nppbatch/custom.cuh> and <nppbatch/occupancy.hpp>.
//
// A "plain value" can be copied freely, and read by many threads while none changes it. Whatever is
// named `detail` or marked INTERNAL is no part of the API.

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
