#include "cli/reader.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <numeric>
#include <system_error>

#include "cli/input_error.hpp"
#include "cli/npy_header.hpp"

namespace nppbatch::cli {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::size_t max_header_bytes = std::size_t{1} << 20;

using Bytes = std::vector<std::byte>;

std::string_view text_of(const Bytes& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[noreturn]] void fail_with_errno() { throw InputError(std::generic_category().message(errno)); }

/// The size of a regular file; 0 for a pipe, whose size is not known.
std::size_t known_size(std::FILE* file) {
  struct stat status {};
  return fstat(fileno(file), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

/// The next `count` bytes, or all that are left. It takes memory only for bytes that exist.
Bytes read_up_to(std::FILE* file, std::size_t count) {
  Bytes bytes;
  bytes.reserve(std::min(count, known_size(file)));
  std::array<std::byte, 1 << 16> block;
  while (bytes.size() < count && std::feof(file) == 0) {
    const std::size_t size =
        std::fread(block.data(), 1, std::min(block.size(), count - bytes.size()), file);
    if (std::ferror(file) != 0) fail_with_errno();
    // A pipe may never end, and the samples are yet to be copied.
    if (bytes.size() + size > bytes.capacity() && bytes.size() > memory_bytes() / 4) {
      throw InputError("no end after " + std::to_string(bytes.size()) +
                       " bytes, and this machine has too little memory for more");
    }
    bytes.insert(bytes.end(), block.data(), block.data() + size);
  }
  return bytes;
}

[[noreturn]] void fail_truncated(const std::string& what, std::size_t count, std::size_t left) {
  throw InputError("truncated file: " + what + " needs " + std::to_string(count) + " bytes, but " +
                   std::to_string(left) + " are left");
}

Bytes read_exactly(std::FILE* file, std::size_t count, const std::string& what) {
  Bytes bytes = read_up_to(file, count);
  if (bytes.size() < count) fail_truncated(what, count, bytes.size());
  return bytes;
}

std::size_t read_little_endian(std::FILE* file, std::size_t width, const std::string& what) {
  const Bytes bytes = read_exactly(file, width, what);
  std::size_t value = 0;
  for (std::size_t i = 0; i < width; ++i)
    value |= std::to_integer<std::size_t>(bytes[i]) << (8 * i);
  return value;
}

void read_magic(std::FILE* file) {
  const Bytes bytes = read_up_to(file, magic.size());
  const std::string_view start = text_of(bytes);
  if (start.empty()) throw InputError("the file is empty");
  if (start == magic.substr(0, start.size())) return;
  if (start.substr(0, 4) == "PK\3\4") {
    throw InputError("a .npz archive, not a .npy file; unzip it first");
  }
  throw InputError(
      "not a .npy file. The two formats are NumPy's .npy and, for FILE with --dtype, raw binary "
      "samples. Text such as CSV is neither: convert it with numpy.loadtxt and numpy.save");
}

NpyHeader read_header(std::FILE* file) {
  read_magic(file);
  const std::size_t major = read_little_endian(file, 1, "the format version");
  const std::size_t minor = read_little_endian(file, 1, "the format version");
  if (major < 1 || major > 3 || minor != 0) {
    throw InputError("unsupported .npy format version " + std::to_string(major) + "." +
                     std::to_string(minor));
  }
  const std::size_t length = read_little_endian(file, major == 1 ? 2 : 4, "the header's length");
  const Bytes text = read_up_to(file, std::min(length, max_header_bytes + 1));
  if (text.size() > max_header_bytes) {
    throw InputError("malformed .npy header: it claims " + std::to_string(length) + " bytes");
  }
  if (text.size() < length) fail_truncated("the header", length, text.size());
  return parse_npy_header(text_of(text));
}

void swap_byte_order(Array& array) {
  const DtypeInfo& info = info_of(array.dtype);
  const std::size_t word = info.is_complex() ? info.size / 2 : info.size;
  for (std::size_t at = 0; at < array.bytes.size(); at += word) {
    std::reverse(array.bytes.data() + at, array.bytes.data() + at + word);
  }
}

/// Fortran's order is C's with the axes reversed.
Array from_fortran_order(Array array) {
  std::reverse(array.shape.begin(), array.shape.end());
  std::vector<std::size_t> axes(array.shape.size());
  std::iota(axes.rbegin(), axes.rend(), 0);
  return transposed(array, axes);
}

Array read_raw(std::FILE* file, const RawFormat& format) {
  Bytes bytes = read_up_to(file, SIZE_MAX);
  if (text_of(bytes).substr(0, magic.size()) == magic) {
    throw InputError("a .npy file states its own type and shape; drop --dtype and --length");
  }

  const std::size_t size = bytes.size();
  const DtypeInfo& info = info_of(format.dtype);
  if (size % info.size != 0) {
    throw InputError("truncated file: " + std::to_string(size) +
                     " bytes are not a whole number of " + std::string(info.name) + " samples");
  }
  const std::size_t samples = size / info.size;
  std::vector<std::size_t> shape = {samples};
  if (format.length) {
    if (*format.length == 0 || samples % *format.length != 0) {
      throw InputError(std::to_string(samples) + " samples do not divide into rows of --length " +
                       std::to_string(*format.length));
    }
    shape = {samples / *format.length, *format.length};
  }
  return {format.dtype, shape, std::move(bytes)};
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

std::unique_ptr<std::FILE, CloseFile> open_file(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) fail_with_errno();
  if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode)) {
    throw InputError("not a regular file or a pipe");
  }
  std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file) fail_with_errno();
  return file;
}

}  // namespace

std::string file_label(const std::string& path) {
  return path == standard_input ? "standard input" : path;
}

Array read_npy(std::FILE* file) {
  const NpyHeader header = read_header(file);
  const std::string what = "the header's shape " + to_string(header.shape) + " of " +
                           std::string(info_of(header.dtype).name);
  Array array{header.dtype, header.shape,
              read_exactly(file, byte_count(header.dtype, header.shape), what)};
  if (header.swapped) swap_byte_order(array);
  if (header.fortran_order) return from_fortran_order(std::move(array));
  return array;
}

Array read_file(const std::string& path, const std::optional<RawFormat>& raw) {
  const auto read = [&](std::FILE* file) { return raw ? read_raw(file, *raw) : read_npy(file); };
  try {
    return path == standard_input ? read(stdin) : read(open_file(path).get());
  } catch (const InputError& error) {
    throw InputError(file_label(path) + ": " + error.what());
  }
}

}  // namespace nppbatch::cli
