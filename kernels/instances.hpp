#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <nppbatch/detail/catalogue.hpp>
#include <nppbatch/detail/ops/arithmetic.hpp>
#include <nppbatch/detail/ops/counts.hpp>
#include <nppbatch/detail/ops/extremes.hpp>
#include <nppbatch/detail/ops/folds.hpp>
#include <nppbatch/detail/ops/moments.hpp>
#include <nppbatch/detail/ops/moves.hpp>
#include <nppbatch/detail/ops/shared_pass.hpp>
#include <nppbatch/detail/ops/variants.hpp>

#include "kernels/table.hpp"

// Every Key of the catalogue with its functor, dealt to shards that are compiled side by side.
namespace nppbatch::detail {

template <class Parenthesized>
struct Unwrap;
template <class T>
struct Unwrap<void(T)> {
  using type = T;
};

template <Op op>
struct Definition;

#define NPPBATCH_DEFINE(name, inputs, outputs, functor, support) \
  template <>                                                    \
  struct Definition<Op::name> {                                  \
    template <class A, class B, class Out, Variant V>            \
    using Functor = typename Unwrap<void functor>::type;         \
  };
NPPBATCH_CATALOGUE(NPPBATCH_DEFINE)
NPPBATCH_DEFINE(shared_pass, 1, "", (SharedPass<A>), {})
#undef NPPBATCH_DEFINE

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
          const Key key{op, a, b, next(outs), clause.variant};
          if (shard_of(key) % shards == shard) keys[size++] = key;
        }
      }
    }
  }

  static constexpr int shard_of(const Key& key) {
    const int family = key.op >= Op::add ? 2 : key.op >= Op::norm_diff_inf ? 1 : 0;
    return static_cast<int>(key.a) * 3 + static_cast<int>(key.out) * 2 +
           static_cast<int>(key.variant) * 3 + family * 7;
  }
};

template <int shard, int shards>
inline constexpr KeyList keys_of_shard = [] {
  KeyList list{};
  list.add(Op::shared_pass, {shared_pass_types, same, same, Variant::plain}, shard, shards);
  for (const Row& row : catalogue::rows) {
    for (int i = 0; i < row.support.count; ++i) {
      list.add(row.op, row.support.clauses[i], shard, shards);
    }
  }
  return list;
}();

template <const KeyList& list, std::size_t index>
using FunctorAt = FunctorOf<list.keys[index].op, list.keys[index].a, list.keys[index].b,
                            list.keys[index].out, list.keys[index].variant>;

}  // namespace nppbatch::detail
