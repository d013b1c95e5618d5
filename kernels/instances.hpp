#pragma once

#include <cstddef>
#include <cstdint>

#include <nppbatch/detail/device/ops/variants.hpp>

#include "family_functors.inc"
#include "kernels/registry.hpp"

// Every Key of the catalogue with its functor, dealt to shards that are compiled side by side.
namespace nppbatch::detail::kernels {

template <Op op, Type a, Type b, Type out, Variant variant>
using FunctorOf = typename InVariant<
    typename Definition<op>::template Functor<Element<a>, Element<b>, Element<out>, variant>,
    variant>::type;

struct KeyList {
  Key keys[1024];
  std::size_t size;

  /// Keys that may share a functor have the same `a`, `out` and variant, so they land in one shard
  /// and that functor is compiled once.
  constexpr void add(Op op, const Clause& clause, int shard, int shards) {
    const auto next = [](TypeSet& set) {
      const auto type = static_cast<Type>(__builtin_ctz(set));
      set &= set - 1;
      return type;
    };
    for (TypeSet as = clause.a; as != 0;) {
      const Type a = next(as);
      for (TypeSet bs = clause.b == same ? set_of(a) : clause.b; bs != 0;) {
        const Type b = next(bs);
        for (TypeSet outs = clause.out == same ? set_of(a) : clause.out; outs != 0;) {
          Key key{op, a, b, next(outs), clause.variant};
          if (shard_of(key) % shards == shard) keys[size++] = key;
          if (key.variant != Variant::plain || !has_schema(op) || !gathers(key)) continue;
          key.variant = Variant::gathered;
          if (shard_of(key) % shards == shard) keys[size++] = key;
        }
      }
    }
  }

  static constexpr int shard_of(const Key& key) {
    const int third = key.op >= Op::add ? 2 : key.op >= Op::norm_diff_inf ? 1 : 0;  // Of the work.
    return static_cast<int>(key.a) * 3 + static_cast<int>(key.out) * 2 +
           static_cast<int>(key.variant) * 3 + third * 7;
  }
};

template <int shard, int shards>
inline constexpr KeyList keys_of_shard = [] {
  KeyList list{};
  list.add(Op::shared_pass, {shared_pass_types, same, same, Variant::plain}, shard, shards);
  for (const Schema& row : catalogue::schemas) {
    // The family of labels has one set of kernels for all types.
    for (int i = 0; i < row.support.count && row.family != Family::labels; ++i) {
      list.add(row.op, row.support.clauses[i], shard, shards);
    }
  }
  return list;
}();

constexpr Family family_of(const Key& key) {
  if (key.op == Op::shared_pass) return Family::reduce;
  return schema_of(key.op).family;
}

template <const KeyList& list, std::size_t index>
inline constexpr Family family_at = family_of(list.keys[index]);

template <const KeyList& list, std::size_t index>
using FunctorAt = FunctorOf<list.keys[index].op, list.keys[index].a, list.keys[index].b,
                            list.keys[index].out, list.keys[index].variant>;

}  // namespace nppbatch::detail::kernels
