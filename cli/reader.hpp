#pragma once

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "cli/array.hpp"

namespace nppbatch::cli {

/// How to read a file that has no header.
struct RawFormat {
  Dtype dtype = Dtype::float32;
  std::optional<std::size_t> length;  ///< Samples in a row; without it the file is one signal.
};

/// The path that stands for standard input.
inline constexpr std::string_view standard_input = "-";

/// What a message calls the file at `path`.
std::string file_label(const std::string& path);

/// Reads NumPy's format, versions 1 to 3, and never seeks. Nothing is allocated on a header's word
/// alone. Throws InputError.
Array read_npy(std::FILE* file);

/// Reads a .npy file, or raw samples in this machine's byte order if `raw` is given. It may be a
/// pipe. Throws InputError, with the file's label in its message.
Array read_file(const std::string& path, const std::optional<RawFormat>& raw = std::nullopt);

}  // namespace nppbatch::cli
