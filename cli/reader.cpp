#include "cli/reader.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <system_error>

#include "cli/input_error.hpp"
#include "cli/npy_header.hpp"

namespace nppbatch::cli {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::size_t max_header_bytes = std::size_t{1} << 20;

/// A stream whose reads are checked against its size before any memory is taken for them.
class Source {
 public:
  Source(std::istream& stream, std::size_t size) : stream_(stream), left_(size) {}

  [[nodiscard]] std::size_t left() const { return left_; }

  template <class Bytes>
  Bytes read(std::size_t count, const std::string& what) {
    if (count > left_) {
      throw InputError("truncated file: " + what + " needs " + std::to_string(count) +
                       " bytes, but " + std::to_string(left_) + " are left");
    }
    Bytes bytes(count, {});
    stream_.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(count));
    if (!stream_) throw InputError("could not read " + what);
    left_ -= count;
    return bytes;
  }

  /// Up to the length of the magic string.
  std::string read_start() { return read<std::string>(std::min(left_, magic.size()), "the start"); }

  std::size_t read_little_endian(std::size_t width, const std::string& what) {
    const auto bytes = read<std::vector<unsigned char>>(width, what);
    std::size_t value = 0;
    for (std::size_t i = 0; i < width; ++i) value |= std::size_t{bytes[i]} << (8 * i);
    return value;
  }

 private:
  std::istream& stream_;
  std::size_t left_;
};

NpyHeader read_header(Source& source) {
  const std::string start = source.read_start();
  if (start.empty()) throw InputError("the file is empty");
  if (start != magic.substr(0, start.size())) {
    throw InputError(start.rfind("PK\3\4", 0) == 0
                         ? "a .npz archive, not a .npy file; unzip it first"
                         : "not a .npy file; give --dtype to read raw samples");
  }
  const std::size_t major = source.read_little_endian(1, "the format version");
  const std::size_t minor = source.read_little_endian(1, "the format version");
  if (major < 1 || major > 3 || minor != 0) {
    throw InputError("unsupported .npy format version " + std::to_string(major) + "." +
                     std::to_string(minor));
  }
  const std::size_t length = source.read_little_endian(major == 1 ? 2 : 4, "the header's length");
  if (length > max_header_bytes && length <= source.left()) {
    throw InputError("malformed .npy header: it claims " + std::to_string(length) + " bytes");
  }
  return parse_npy_header(source.read<std::string>(length, "the header"));
}

void swap_byte_order(Array& array) {
  const DtypeInfo& info = info_of(array.dtype);
  const std::size_t word = info.is_complex() ? info.size / 2 : info.size;
  for (std::size_t at = 0; at < array.bytes.size(); at += word) {
    std::reverse(array.bytes.data() + at, array.bytes.data() + at + word);
  }
}

void transpose_from_fortran_order(Array& array) {
  const std::vector<std::size_t>& shape = array.shape;
  const std::size_t element = info_of(array.dtype).size;
  std::vector<std::size_t> strides(shape.size(), element);
  for (std::size_t axis = 1; axis < shape.size(); ++axis) {
    strides[axis] = strides[axis - 1] * shape[axis - 1];
  }

  std::vector<std::byte> ordered(array.bytes.size());
  std::vector<std::size_t> index(shape.size());
  std::size_t from = 0;
  for (std::size_t to = 0; to < ordered.size(); to += element) {
    std::memcpy(ordered.data() + to, array.bytes.data() + from, element);
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      from += strides[axis];
      if (++index[axis] < shape[axis]) break;
      from -= strides[axis] * shape[axis];
      index[axis] = 0;
    }
  }
  array.bytes = std::move(ordered);
}

Array read_raw(std::istream& stream, std::size_t size, const RawFormat& format) {
  if (Source(stream, size).read_start() == magic) {
    throw InputError("a .npy file states its own type and shape; drop --dtype and --length");
  }
  stream.seekg(0);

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
  return {format.dtype, shape, Source(stream, size).read<std::vector<std::byte>>(size, "the data")};
}

}  // namespace

Array read_npy(std::istream& stream, std::size_t size) {
  Source source(stream, size);
  const NpyHeader header = read_header(source);
  const std::string what = "the header's shape " + to_string(header.shape) + " of " +
                           std::string(info_of(header.dtype).name);
  Array array{header.dtype, header.shape,
              source.read<std::vector<std::byte>>(byte_count(header.dtype, header.shape), what)};
  if (header.swapped) swap_byte_order(array);
  if (header.fortran_order) transpose_from_fortran_order(array);
  return array;
}

Array read_file(const std::string& path, const std::optional<RawFormat>& raw) {
  try {
    std::error_code error;
    const bool regular = std::filesystem::is_regular_file(path, error);
    if (error) throw InputError(error.message());
    if (!regular) throw InputError("not a regular file");
    const std::size_t size = std::filesystem::file_size(path, error);
    if (error) throw InputError(error.message());
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw InputError(std::generic_category().message(errno));
    return raw ? read_raw(stream, size, *raw) : read_npy(stream, size);
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
}

}  // namespace nppbatch::cli
