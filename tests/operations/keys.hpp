#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <nppbatch/detail/job/catalogue.hpp>

namespace nppbatch::test {

using detail::Key;
using detail::Op;
using detail::Variant;

/// Every Key that the catalogue admits for the operations that `wanted` accepts.
inline std::vector<Key> keys_where(bool (*wanted)(Op)) {
  std::vector<detail::Type> types;
  for (int i = 1; i < detail::type_count; ++i) types.push_back(static_cast<detail::Type>(i));
  std::vector<Key> keys;
  for (const detail::Schema& row : detail::catalogue::schemas) {
    if (!wanted(row.op)) continue;
    for (int variant = 0; variant <= static_cast<int>(Variant::gathered); ++variant) {
      for (detail::Type a : types) {
        for (detail::Type b : types) {
          for (detail::Type out : types) {
            const Key key{row.op, a, b, out, static_cast<Variant>(variant)};
            if (detail::supported(key)) keys.push_back(key);
          }
        }
      }
    }
  }
  return keys;
}

inline int inputs_of(const Key& key) {
  return detail::schema_of(key.op).operands.count_of(detail::Role::input);
}

inline bool has_trait(const Key& key, detail::Trait trait) {
  return detail::schema_of(key.op).operands.has(trait);
}

inline bool takes_images(const Key& key) { return !has_trait(key, detail::takes_only_signals); }

/// A gathered key takes any; this gives 1.
inline std::size_t channels_of(const Key& key) {
  if (key.variant == Variant::three_channels) return 3;
  return key.variant == Variant::four_channels ? 4 : 1;
}

inline std::string text_of(const Key& key) {
  std::string text =
      std::string(detail::schema_of(key.op).name) + "<" + detail::facts_of(key.a).name;
  if (key.b != key.a) text += std::string(", ") + detail::facts_of(key.b).name;
  if (key.out != key.a) text += std::string(" to ") + detail::facts_of(key.out).name;
  if (key.variant == Variant::masked) text += ", masked";
  if (key.variant == Variant::gathered) text += ", gathered";
  if (channels_of(key) > 1) text += ", " + std::to_string(channels_of(key)) + " channels";
  return text + ">";
}

}  // namespace nppbatch::test
