#pragma once

#include <cstdint>

#include <nppbatch/nppbatch.hpp>

// Before the next file, so that its RESULT takes image operations too.
inline void run(nppbatch::Runtime& runtime, const nppbatch::ImageJob& job) {
  nppbatch::Batch batch;
  batch.add(job);
  runtime.run(batch);
}

#include "../0.1/check.hpp"

using Byte = std::uint8_t;
using Numbers = std::vector<double>;

inline constexpr int kept = 77;       ///< What an output holds before its job.
inline constexpr double any = 1e300;  ///< An expected value that is left free.

template <class T>
bool close_to(const npb::Buffer<T>& buffer, const Numbers& expected, double tolerance = 1e-3) {
  const std::vector<T> got = buffer.download();
  bool close = got.size() == expected.size();
  for (std::size_t i = 0; close && i < got.size(); ++i)
    close = expected[i] == any || std::fabs(got[i] - expected[i]) <= tolerance ||
            (std::isnan(expected[i]) && std::isnan(got[i]));
  return close;
}

/// A whole buffer as an image of one row.
template <class T>
npb::ImageView<T> line(npb::Buffer<T>& buffer, int channels = 1) {
  return npb::image(buffer, buffer.size() * sizeof(T), buffer.size() / channels, 1, channels);
}

/// These need a `runtime` in scope. The job writes to `out`, a Buffer of the expected values' size.
#define UPLOAD(T, ...) runtime.upload(std::vector<T>{__VA_ARGS__})
#define GIVES(T, job, ...) GIVES_WITHIN(1e-3, T, job, __VA_ARGS__)
#define GIVES_WITHIN(tolerance, T, job, ...)                             \
  do {                                                                   \
    const Numbers expected{__VA_ARGS__};                                 \
    auto out = runtime.upload(std::vector<T>(expected.size(), kept));    \
    run(runtime, job);                                                   \
    check(close_to(out, expected, tolerance), #job, __FILE__, __LINE__); \
  } while (false)
