#pragma once

// The whole host API. Device code and the user's own operations are in <nppbatch/device.cuh> and
// <nppbatch/custom.cuh>.

#include <npp.h>

#include <nppbatch/batch.hpp>
#include <nppbatch/buffer.hpp>
#include <nppbatch/device.hpp>
#include <nppbatch/elementwise.hpp>
#include <nppbatch/error.hpp>
#include <nppbatch/plan.hpp>
#include <nppbatch/reductions.hpp>
#include <nppbatch/runtime.hpp>
#include <nppbatch/task.hpp>
#include <nppbatch/version.hpp>
#include <nppbatch/views.hpp>
