#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/extremes.hpp>
#include <nppbatch/detail/device/ops/moments.hpp>
#include "kernels/reduce/statistics.hpp"

namespace nppbatch::detail {

/// Several reductions from one read. Each part is the functor that the reduction has alone, and
/// sees the same chunks in the same order, so it gives the same bits. It is made from the
/// parameters of the pass, and finished once with those of each member.
template <class T>
class SharedPass : public Reducer<T> {
 public:
  /// All the parts but the extremes.
  struct Totals {
    struct Partial {
      typename Moments<T>::Partial moments;
      typename NormInf<T>::Partial inf;
      typename NormL1<T>::Partial l1;
      typename NormL2<T>::Partial l2;
    };

    NPPBATCH_HOST_DEVICE static Partial combine(const Partial& a, const Partial& b) {
      // Precision matters only as elements are taken.
      return {Moments<T>(false).combine(a.moments, b.moments), NormInf<T>::combine(a.inf, b.inf),
              NormL1<T>::combine(a.l1, b.l1), NormL2<T>::combine(a.l2, b.l2)};
    }
  };

  struct Partial {
    typename Extremes<T>::Partial extremes;
    typename Totals::Partial totals;
  };

  NPPBATCH_HOST_DEVICE explicit SharedPass(const Parameters& pass) : needs_(pass.option) {}

  NPPBATCH_HOST_DEVICE Partial identity() const { return {Extremes<T>().identity(), {}}; }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& all, const Chunk<N, T>& chunk,
                                   std::int64_t first) const {
    if (needs(needs_min)) Extreme<T, Side::min>().absorb(all.extremes.min, chunk, first);
    if (needs(needs_max)) Extreme<T, Side::max>().absorb(all.extremes.max, chunk, first);
    take_totals(all.totals, Round<Chunk<N, T>, 1>{{chunk}, {0}, {true}, 0});
  }

  template <int N>
  struct State {
    typename Extremes<T>::template State<N> extremes;
    typename Totals::Partial totals;
  };

  template <int N>
  NPPBATCH_HOST_DEVICE State<N> start() const {
    return {Extremes<T>().template start<N>(), {}};
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(State<N>& all, const Round<Chunk<N, T>, K>& round) const {
    if (needs(needs_min)) Extreme<T, Side::min>().take(all.extremes.min, round);
    if (needs(needs_max)) Extreme<T, Side::max>().take(all.extremes.max, round);
    take_totals(all.totals, round);
  }

  template <int N>
  NPPBATCH_HOST_DEVICE Partial seal(const State<N>& all, std::int64_t first_index) const {
    return {Extremes<T>().seal(all.extremes, first_index), all.totals};
  }

  NPPBATCH_HOST_DEVICE Partial combine(const Partial& a, const Partial& b) const {
    return {Extremes<T>().combine(a.extremes, b.extremes), Totals::combine(a.totals, b.totals)};
  }

  static constexpr bool folds_warps = Extremes<T>::folds_warps;

  template <class InTree>
  NPPBATCH_HOST_DEVICE Partial fold_warp(const Partial& all, InTree in_tree) const {
    return {Extremes<T>().fold_warp(all.extremes, in_tree), in_tree(Totals(), all.totals)};
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& all, const Parameters& member) const {
    switch (statistics_of(member.op)) {
      case needs_sum:
        return Sum<T>(member).finish(all.totals.moments.sum, member);
      case needs_sum | needs_spread:
        return Moments<T>(member).finish(all.totals.moments, member);
      case needs_inf:
        return NormInf<T>(member).finish(all.totals.inf, member);
      case needs_l1:
        return NormL1<T>(member).finish(all.totals.l1, member);
      case needs_l2:
        return NormL2<T>(member).finish(all.totals.l2, member);
      default:
        return Extremes<T>().finish(all.extremes, member);
    }
  }

 private:
  template <class R>
  NPPBATCH_HOST_DEVICE void take_totals(typename Totals::Partial& all, const R& round) const {
    const bool precise = needs(needs_double);
    const Moments<T> moments(precise);
    if (needs(needs_sum)) moments.sum.take(all.moments.sum, round);
    if (needs(needs_spread)) moments.second.take(all.moments.second, round);
    if (needs(needs_inf)) NormInf<T>(precise).take(all.inf, round);
    if (needs(needs_l1)) NormL1<T>(precise).take(all.l1, round);
    if (needs(needs_l2)) NormL2<T>(precise).take(all.l2, round);
  }

  NPPBATCH_HOST_DEVICE bool needs(Statistic statistic) const { return (needs_ & statistic) != 0; }

  std::int32_t needs_;
};

}  // namespace nppbatch::detail
