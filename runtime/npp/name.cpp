#include "runtime/npp/name.hpp"

#include <cstddef>

#include <nppbatch/detail/call_name.hpp>

namespace nppbatch::detail {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool consume(std::string_view& text, std::string_view prefix) {
  if (text.substr(0, prefix.size()) != prefix) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Reads A?C[1-4]C?I?M?R: alpha is skipped, a channel is chosen, in place, masked.
void parse_pixels(std::string_view text, Name& name) {
  name.channels = 0;
  const bool alpha = consume(text, "A");
  if (!consume(text, "C") || text.empty() || !is_digit(text[0])) return;
  const int channels = text[0] - '0';
  text.remove_prefix(1);
  const bool chosen = consume(text, "C");
  consume(text, "I");
  name.masked = consume(text, "M");
  if (text != "R" && text != "Rs" && text != "RSfs") return;
  name.channels = channels;
  name.used_channels = chosen ? 1 : channels - static_cast<int>(alpha);
}

}  // namespace

Name parse_name(std::string_view text) {
  constexpr std::string_view ending = "_Ctx";
  Name name;
  name.image = consume(text, "nppi");
  if (!name.image && !consume(text, "npps")) return {};
  if (text.size() < ending.size() || text.substr(text.size() - ending.size()) != ending) return {};
  text.remove_suffix(ending.size());

  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] != '_' || !is_digit(text[at + 1])) continue;
    name.family = text.substr(0, at);
    name.flavor = text.substr(at + 1);
    name.scaled = includes(name.flavor, "Sfs");
    if (name.image) parse_pixels(name.flavor.substr(name.flavor.find('_') + 1), name);
    return name;
  }
  return {};
}

}  // namespace nppbatch::detail
