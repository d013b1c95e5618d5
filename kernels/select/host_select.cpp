// Quantiles on the CPU.
#include <algorithm>
#include <array>

#include "kernels/select/select.hpp"

namespace nppbatch::detail::select {
namespace {

/// Goes over the keys of one channel of one item.
template <int bytes>
class Search {
  using Key = typename Keys<bytes>::Key;

 public:
  explicit Search(const Item& item)
      : keys_(item.form),
        views_(strided_of(
            item, {0, 0, static_cast<std::uint32_t>(item.record.width), item.record.height})),
        masked_(has_mask<1>(item.form)) {}

  void answer(const Question& question) {
    Bracket<Key> bracket{0, keys_.last()};
    std::uint32_t inside = collect(bracket);
    const std::uint32_t count = inside;
    if (count == 0) return question.answer(keys_, 0, {});

    std::uint32_t rank = rank_of(question.fraction(), count);
    while (inside > list_.size() && bracket.low != bracket.high) inside = narrow(bracket, rank);
    if (count > list_.size()) collect(bracket);

    Neighbours<Key> found{bracket.low, rank + 1 < inside ? bracket.low : above_};
    if (bracket.low != bracket.high) {
      Key *const at = list_.data() + rank, *const end = list_.data() + inside;
      std::nth_element(list_.data(), at, end);
      found = {*at, at + 1 < end ? *std::min_element(at + 1, end) : above_};
    }
    question.answer(keys_, count, found);
  }

 private:
  template <class Visit>
  void for_each_key(Visit visit) const {
    for (std::uint32_t y = 0; y < views_.height; ++y) {
      for (std::uint32_t x = 0; x < views_.width; ++x) {
        if (masked_ && element_at<const std::uint8_t>(views_.at(1, x, y)) == 0) continue;
        typename Keys<bytes>::Raw raw;
        std::memcpy(&raw, &element_at<const std::byte>(views_.at(0, x, y)), bytes);
        visit(keys_.of(raw));
      }
    }
  }

  /// Counts the keys in the bracket, lists as many as fit, and finds the least above it.
  std::uint32_t collect(const Bracket<Key>& bracket) {
    std::uint32_t inside = 0;
    Key above = Keys<bytes>::absent;
    for_each_key([&](Key key) {
      if (key > bracket.high) above = std::min(above, key);
      if (!bracket.holds(key)) return;
      if (inside < list_.size()) list_[inside] = key;
      ++inside;
    });
    above_ = above;
    return inside;
  }

  /// Moves on to the bin that holds the rank, and returns how many keys that has.
  std::uint32_t narrow(Bracket<Key>& bracket, std::uint32_t& rank) const {
    std::array<std::uint32_t, Bracket<Key>::bins> bins{};
    for_each_key([&, shift = bracket.shift()](Key key) {
      if (bracket.holds(key)) ++bins[(key - bracket.low) >> shift];
    });
    std::uint32_t bin = 0;
    for (; rank >= bins[bin]; ++bin) rank -= bins[bin];
    bracket = bracket.bin(bin);
    return bins[bin];
  }

  Keys<bytes> keys_;
  Strided views_;
  bool masked_;
  Key above_ = 0;
  std::array<Key, 4096> list_;
};

}  // namespace

void select_on_host(const Item& item, const void* /*partials*/, std::uint32_t /*count*/,
                    const Item& /*member*/) {
  for (std::uint32_t channel = 0; channel < item.form.channels; ++channel) {
    Item own = item;
    move_to_channel(own, channel);
    const Question question(own);
    switch (facts_of(item.form.word[0].type).bytes) {  // clang-format off
      case 1: Search<1>(own).answer(question); break;
      case 2: Search<2>(own).answer(question); break;
      case 4: Search<4>(own).answer(question); break;
      default: Search<8>(own).answer(question);
    }  // clang-format on
  }
}

}  // namespace nppbatch::detail::select
