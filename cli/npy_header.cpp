#include "cli/npy_header.hpp"

#include <charconv>
#include <set>
#include <string>

#include "cli/input_error.hpp"

namespace nppbatch::cli {
namespace {

constexpr char foreign_byte_order = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? '>' : '<';
constexpr std::size_t max_dimensions = 64;  // NumPy's own limit

/// The file's text, made safe to quote in a one-line message.
std::string excerpt(std::string_view text) {
  std::string safe(text.substr(0, 32));
  for (char& c : safe) {
    if (c < ' ' || c > '~') c = '?';
  }
  return "'" + safe + "'";
}

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  NpyHeader dictionary() {
    NpyHeader header;
    std::set<std::string_view> missing = {"descr", "fortran_order", "shape"};
    expect("{");
    list_until("}", [&] {
      const std::string_view key = string();
      if (missing.erase(key) == 0) fail("unknown or repeated key " + excerpt(key));
      expect(":");
      if (key == "descr") {
        descriptor(header);
      } else if (key == "fortran_order") {
        header.fortran_order = boolean();
      } else {
        header.shape = shape();
      }
    });
    if (!missing.empty()) fail("no key " + excerpt(*missing.begin()));
    skip_space();
    if (!rest_.empty()) fail_expecting("nothing after the dictionary");
    return header;
  }

 private:
  [[noreturn]] static void fail(const std::string& cause) {
    throw InputError("malformed .npy header: " + cause);
  }

  [[noreturn]] void fail_expecting(const std::string& what) const {
    fail("expected " + what + " at " + (rest_.empty() ? "its end" : excerpt(rest_)));
  }

  void skip_space() {
    const std::size_t start = rest_.find_first_not_of(" \t\r\n");
    rest_.remove_prefix(start == std::string_view::npos ? rest_.size() : start);
  }

  bool accept(std::string_view token) {
    skip_space();
    if (rest_.substr(0, token.size()) != token) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) fail_expecting(excerpt(token));
  }

  /// Elements between commas; Python allows one more comma before `close`.
  template <class Element>
  void list_until(std::string_view close, Element element) {
    while (!accept(close)) {
      element();
      if (!accept(",")) return expect(close);
    }
  }

  std::string_view string() {
    skip_space();
    const bool opens = !rest_.empty() && (rest_[0] == '\'' || rest_[0] == '"');
    const std::size_t end = opens ? rest_.find(rest_[0], 1) : std::string_view::npos;
    if (end == std::string_view::npos) fail_expecting("a quoted string");
    const std::string_view text = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return text;
  }

  bool boolean() {
    if (accept("True")) return true;
    if (accept("False")) return false;
    fail_expecting("True or False");
  }

  std::size_t extent() {
    skip_space();
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{}) fail_expecting("a size from 0 to 2^64 - 1");
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    accept("L");  // Python 2 wrote long integers so
    return value;
  }

  std::vector<std::size_t> shape() {
    std::vector<std::size_t> extents;
    expect("(");
    list_until(")", [&] {
      if (extents.size() == max_dimensions) fail("too many dimensions");
      extents.push_back(extent());
    });
    return extents;
  }

  void descriptor(NpyHeader& header) {
    if (accept("[")) throw InputError("unsupported dtype: a structured array");
    const std::string_view text = string();
    const bool has_order = text.find_first_of("<>|=") == 0;
    for (const DtypeInfo& info : dtypes) {
      if (info.is_iq() || text.substr(has_order ? 1 : 0) != info.code) continue;
      header.dtype = info.dtype;
      header.swapped = text[0] == foreign_byte_order;
      return;
    }
    throw InputError("unsupported dtype " + excerpt(text) +
                     "; only integer, floating-point and complex arrays can be read");
  }

  std::string_view rest_;
};

}  // namespace

NpyHeader parse_npy_header(std::string_view text) { return Parser(text).dictionary(); }

}  // namespace nppbatch::cli
