#pragma once

// For clang-tidy only. Clang 14 includes this header, which CUDA 12 dropped, in every CUDA source.
// That makes it the place to declare the intrinsics that clang 14 does not know.

template <class T>
__attribute__((device)) T __ldcg(const T* address);
template <class T>
__attribute__((device)) T __ldcs(const T* address);
template <class T>
__attribute__((device)) void __stcg(T* address, T value);
template <class T>
__attribute__((device)) void __stcs(T* address, T value);
