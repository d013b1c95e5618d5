#pragma once

#include <iosfwd>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace nppbatch::cli {

/// A tree of named values that prints as JSON or as indented text. It keeps the JSON library, which
/// is slow to compile, in one source file.
class Document {
 public:
  enum class Kind { object, list, text, integer, real, flag };

  /// An object with no members.
  Document() = default;
  Document(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
  Document(const char* text) : Document(std::string(text)) {}
  Document(std::vector<Document> list) : kind_(Kind::list), children_(std::move(list)) {}

  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
  Document(Number number)
      : kind_(std::is_same_v<Number, bool> ? Kind::flag
              : std::is_integral_v<Number> ? Kind::integer
                                           : Kind::real),
        number_(number) {}

  /// Adds a member to an object.
  Document& add(std::string name, Document value) {
    value.name_ = std::move(name);
    children_.push_back(std::move(value));
    return *this;
  }

  void write_json(std::ostream& out) const;
  void write_text(std::ostream& out, std::size_t indent = 0) const;

 private:
  template <class Json>
  Json to_json() const;

  Kind kind_ = Kind::object;
  std::string name_, text_;
  long double number_ = 0;
  std::vector<Document> children_;
};

}  // namespace nppbatch::cli
