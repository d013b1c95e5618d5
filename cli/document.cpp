#include "cli/document.hpp"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <ostream>

namespace nppbatch::cli {

template <class Json>
Json Document::to_json() const {
  if (kind_ == Kind::text) return text_;
  if (kind_ == Kind::integer) return static_cast<std::int64_t>(number_);
  if (kind_ == Kind::real) return static_cast<double>(number_);
  if (kind_ == Kind::flag) return number_ != 0;
  Json json = kind_ == Kind::list ? Json::array() : Json::object();
  for (const Document& child : children_) {
    if (kind_ == Kind::list) {
      json.push_back(child.to_json<Json>());
    } else {
      json[child.name_] = child.to_json<Json>();
    }
  }
  return json;
}

void Document::write_json(std::ostream& out) const {
  using Json = nlohmann::ordered_json;
  out << to_json<Json>().dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void Document::write_text(std::ostream& out, std::size_t indent) const {
  std::size_t widest = 0;
  for (const Document& member : children_) widest = std::max(widest, member.name_.size());

  for (const Document& member : children_) {
    std::string label = std::string(indent, ' ') + member.name_;
    std::replace(label.begin(), label.end(), '_', ' ');
    const std::vector<Document>& entries = member.children_;
    if (member.kind_ == Kind::object) {
      out << label << '\n';
      member.write_text(out, indent + 2);
    } else if (!entries.empty() && entries[0].kind_ == Kind::object) {
      for (std::size_t i = 0; i < entries.size(); ++i) {
        out << label << '[' << i << "]\n";
        entries[i].write_text(out, indent + 2);
      }
    } else {
      label.resize(indent + widest + 2, ' ');
      out << label
          << (member.kind_ == Kind::text ? member.text_
                                         : member.to_json<nlohmann::ordered_json>().dump())
          << '\n';
    }
  }
}

}  // namespace nppbatch::cli
