#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>

#include "cli/array.hpp"

namespace nppbatch::cli {

/// How to read a file that has no header.
struct RawFormat {
  Dtype dtype = Dtype::float32;
  std::optional<std::size_t> length;  ///< Samples in a row; without it the file is one signal.
};

/// Reads NumPy's format, versions 1 to 3, from a stream that holds `size` bytes. Nothing is
/// allocated on a header's word alone. Throws InputError.
Array read_npy(std::istream& stream, std::size_t size);

/// Reads a .npy file, or raw samples in this machine's byte order if `raw` is given. Throws
/// InputError, with the path in its message.
Array read_file(const std::string& path, const std::optional<RawFormat>& raw = std::nullopt);

}  // namespace nppbatch::cli
