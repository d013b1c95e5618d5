#pragma once

#include <cstdint>

#include <nppbatch/detail/device/gather.hpp>

// What a quantile is, on either backend. Elements become unsigned keys that sort as they do, and a
// search narrows a bracket of keys until it knows those of two neighbouring ranks.
namespace nppbatch::detail::select {

template <int bytes>
using RawOf = typename NthType<(bytes > 1) + (bytes > 2) + (bytes > 4), std::int8_t, std::int16_t,
                               std::int32_t, std::int64_t>::type;

/// Turns elements of that size into keys, and back. The least value that counts has key 0, and
/// every element that is skipped has a key above `last`, as does one that is `absent`.
template <int bytes>
class Keys {
 public:
  using Raw = RawOf<bytes>;
  using Key = std::conditional_t<bytes == 8, std::uint64_t, std::uint32_t>;

  /// It may also be the key of the greatest integer. That does no harm: either sorts last.
  static constexpr Key absent = ~Key{0};
  static constexpr int bits = 8 * bytes;

  Keys() = default;

  NPPBATCH_HOST_DEVICE explicit Keys(const Form& form) : type_(form.word[0].type) {
    const bool is_unsigned = type_ == Type::u8 || type_ == Type::u16 || type_ == Type::u32;
    flip_ = is_unsigned ? 0 : sign;
    negative_flip_ = first_ = 0;
    last_ = ones;
    const int fraction_bits = type_ == Type::f16    ? 10
                              : type_ == Type::bf16 ? 7
                              : type_ == Type::f32  ? 23
                              : type_ == Type::f64  ? 52
                                                    : 0;
    if (fraction_bits == 0) return;
    negative_flip_ = ones;
    // Negative NaNs come before the negative infinity, and the others as far after the positive.
    first_ = (Key{1} << fraction_bits) - (form.has(finite_only) ? 0 : 1);
    last_ = ones - 2 * first_;
  }

  NPPBATCH_HOST_DEVICE Key last() const { return last_; }
  NPPBATCH_HOST_DEVICE bool skips_none() const { return first_ == 0; }

  NPPBATCH_HOST_DEVICE Key of(Raw raw) const {
    const Key flips = flip_ | (raw < 0 ? negative_flip_ : 0);
    return ((static_cast<Key>(raw) & ones) ^ flips) - first_;
  }

  NPPBATCH_HOST_DEVICE double value_of(Key key) const {
    key += first_;
    const Key raw = key ^ (flip_ | ((key & sign) == 0 ? negative_flip_ : 0));
    if constexpr (bytes == 2) {
      if (type_ == Type::f16) return as<double>(from_bits<__half>(raw));
      if (type_ == Type::bf16) return as<double>(from_bits<__nv_bfloat16>(raw));
    } else if constexpr (bytes > 2) {
      if (negative_flip_ != 0) return from_bits<std::conditional_t<bytes == 4, float, double>>(raw);
    }
    return flip_ == 0 ? static_cast<double>(raw) : static_cast<double>(from_bits<Raw>(raw));
  }

 private:
  static constexpr Key sign = Key{1} << (bits - 1), ones = sign | (sign - 1);

  Type type_;
  Key flip_, negative_flip_, first_, last_;
};

/// The keys of a rank and of the next. The second means nothing if the rank is the last.
template <class Key>
struct Neighbours {
  Key at, next;
};

/// A range of keys, with both its ends.
template <class Key>
struct Bracket {
  static constexpr int bin_bits = 11;
  static constexpr std::uint32_t bins = 1U << bin_bits;

  Key low, high;

  NPPBATCH_HOST_DEVICE bool holds(Key key) const { return key - low <= high - low; }

  /// How far a key's distance from `low` is shifted to give its bin.
  NPPBATCH_HOST_DEVICE int shift() const {
#ifdef __CUDA_ARCH__
    const int zeros = __clzll(static_cast<long long>((high - low) | 1U));
#else
    const int zeros = __builtin_clzll((high - low) | 1U);
#endif
    return greater(64 - zeros - bin_bits, 0);
  }

  NPPBATCH_HOST_DEVICE Bracket bin(std::uint32_t index) const {
    const Key first = low + (Key{index} << shift());
    return {first, first + lesser<Key>(high - first, (Key{1} << shift()) - 1)};
  }
};

/// The rank at or just below that quantile of `count` elements.
NPPBATCH_HOST_DEVICE std::uint32_t rank_of(double fraction, std::uint32_t count) {
  return count == 0 ? 0 : static_cast<std::uint32_t>((count - 1) * fraction);
}

/// The quantile that a job asks of one channel of one item.
class Question {
 public:
  NPPBATCH_HOST_DEVICE explicit Question(const Item& item)
      : out_(parameters_after<1>(item)), q_(out_.op == Op::median ? 0.5 : out_.scalar<double>(1)) {}

  NPPBATCH_HOST_DEVICE double fraction() const { return is_valid() ? q_ : 0; }

  template <int bytes>
  NPPBATCH_HOST_DEVICE void answer(const Keys<bytes>& keys, std::uint32_t count,
                                   const Neighbours<typename Keys<bytes>::Key>& found) const {
    double value = not_a_number();
    if (count != 0 && is_valid()) {
      value = keys.value_of(found.at);
      const double part = (count - 1) * q_ - rank_of(q_, count);
      if (part != 0 && found.next != found.at)
        value = between(value, keys.value_of(found.next), part);
    }
    out_.store_real<false>(0, value);
  }

 private:
  NPPBATCH_HOST_DEVICE bool is_valid() const { return q_ >= 0 && q_ <= 1; }

  /// With NumPy's roundings, wherever its steps stay finite.
  NPPBATCH_HOST_DEVICE double between(double a, double b, double part) const {
    if (!is_finite(out_.op == Op::median ? a + b : b - a)) return a * (1 - part) + b * part;
    if (out_.op == Op::median) return (a + b) / 2;
    return part < 0.5 ? a + (b - a) * part : b - (b - a) * (1 - part);
  }

  Parameters out_;
  double q_;
};

/// What the tiles of a split item share from one pass to the next. All zero between launches.
struct SplitState {
  std::uint32_t bins[Bracket<std::uint32_t>::bins];
  unsigned long long low;        ///< Of the bracket, whose width follows from the pass.
  unsigned long long not_above;  ///< The complement of the least key above the bracket.
  std::uint32_t count, below;    ///< Of the keys that count, and of those below the bracket.
  std::uint32_t pass, ticket;
};

/// The keys that a GPU thread holds of a small item, whose elements have that size.
NPPBATCH_HOST_DEVICE constexpr int held_keys(std::uint32_t bytes) { return bytes == 8 ? 16 : 32; }

/// As the bytes of an element, this gives an item enough threads to hold all its keys, up to a
/// block.
NPPBATCH_HOST_DEVICE constexpr std::uint32_t key_cost(std::uint32_t bytes) {
  return tuning::line_thread_bytes / held_keys(bytes);
}

/// Until an item is split, the keys near a quantile fit in a block's shared memory, so one pass
/// finds it.
constexpr Split split_for(std::uint32_t bytes) {
  return {(48 << 10) * key_cost(bytes), (32 << 10) * key_cost(bytes)};
}

/// Takes a whole item, as a Kernel's `finish`.
void select_on_host(const Item& item, const void* partials, std::uint32_t count,
                    const Item& member);

/// For elements of that size.
Kernel::Device device_kernels(std::uint32_t bytes);

}  // namespace nppbatch::detail::select
