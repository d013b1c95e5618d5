#pragma once

#include <dlfcn.h>

/// Begins a program's own definition of a library's function, which every library then calls.
#define NPPBATCH_STAND_IN __attribute__((visibility("default"), noinline))

#define NPPBATCH_TEXT(name) #name
/// The function that it stands in for. CUDA's headers rename some, so the name is expanded first.
#define NPPBATCH_REAL(name) reinterpret_cast<decltype(&name)>(dlsym(RTLD_NEXT, NPPBATCH_TEXT(name)))
