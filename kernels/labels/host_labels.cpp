// Statistics of labels on the CPU, where a piece is a run of one label in a row.
#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "kernels/labels/launch.hpp"

namespace nppbatch::detail::labels {
namespace {

/// As many pixels as the GPU folds at a time.
constexpr std::uint32_t stretch = patch_width * patch_height;

/// Calls `visit(labels, x, y, length)` for each stretch of each row.
template <class Visit>
void for_each_stretch(const LabelLaunch& launch, bool parallel, Visit visit) {
  const std::uint32_t across = ceil_div(launch.width(), stretch);
#pragma omp parallel for schedule(static) if (parallel)
  for (std::uint32_t number = 0; number < across * launch.record.height; ++number) {
    const std::uint32_t x = number % across * stretch, y = number / across;
    const std::uint32_t length = std::min(stretch, launch.width() - x);
    std::array<std::uint32_t, stretch> labels;
    with_type<false>(launch.form.word[1].type, [&](auto tag) {
      const auto* stored = &element_at<const typename decltype(tag)::type>(launch.at(1, x, y));
      for (std::uint32_t i = 0; i < length; ++i) labels[i] = label_of(stored[i]);
    });
    visit(labels, x, y, length);
  }
}

/// Calls `take(piece)` for each piece of one entry of each label in a stretch.
template <class Tally, class Take>
void fold_pieces(const LabelLaunch& launch, std::array<std::uint32_t, stretch> labels, Place from,
                 std::uint32_t length, std::uint32_t channel, Take take) {
  const std::uint32_t channels = launch.form.channels, count = count_of(launch.form).items;
  std::array<typename Tally::Value, stretch> values;
  with_type(launch.form.word[0].type, [&](auto tag) {
    const auto* pixel =
        &element_at<const typename decltype(tag)::type>(launch.at(0, from.x, from.y));
    const std::uint32_t tested =
        launch.form.has(finite_only) ? channels / launch.entries_per_label : 0;
    for (std::uint32_t i = 0; i < length; ++i, pixel += channels) {
      if constexpr (is_present<typename Tally::Value>) values[i] = Tally::value_of(pixel[channel]);
      for (std::uint32_t c = 0; c < tested; ++c)
        labels[i] = is_finite(pixel[channel + c]) ? labels[i] : 0;
    }
  });

  const Tally tally(launch.form);
  for (std::uint32_t i = 0; i < length;) {
    const std::uint32_t label = labels[i];
    if (label == 0 || label > count) {
      ++i;
      continue;
    }
    Piece<Tally> piece{{}, pivot_from(values[i]), (label - 1) * launch.entries_per_label + channel};
    for (; i < length && labels[i] == label; ++i) {
      const Place at{from.x + i, from.y, from.index + i};
      piece.partial = Tally::combine(piece.partial, tally.of(values[i], piece.pivot, at, true));
    }
    take(piece);
  }
}

template <class Tally, bool second>
void run_pass(const LabelLaunch& launch, bool parallel) {
  const Tally tally(launch.form);
  const std::uint32_t count = count_of(launch.form).items;
  for_each_stretch(launch, parallel, [&](const auto& labels, auto x, auto y, auto length) {
    const Place from{x, y, y * launch.width() + x};
    const auto is_bad = [&](std::uint32_t label) { return label > count; };
    const auto *end = labels.data() + length, *bad = std::find_if(labels.data(), end, is_bad);
    if (!second && bad != end) {
      note_bad_pixels(*launch.counters, static_cast<std::uint32_t>(std::count_if(bad, end, is_bad)),
                      from.index + static_cast<std::uint32_t>(bad - labels.data()));
    }
    for (std::uint32_t channel = 0; channel < launch.entries_per_label; ++channel) {
      fold_pieces<Tally>(launch, labels, from, length, channel, [&](const Piece<Tally>& piece) {
        State<Tally>& state = launch.state<Tally>(piece.entry);
        if constexpr (second) {
          tally.second(piece, state.first).merge_into(state.second);
        } else {
          tally.first(piece).merge_into(state.first);
        }
      });
    }
  });
}

void group_pixels(const LabelLaunch& launch) {
  const std::uint32_t count = count_of(launch.form).items, bytes = launch.form.word[0].bytes;
  const Lists& lists = launch.lists;
  for (std::uint32_t item = 0, start = 0; item < count; start += lists.lengths[item++]) {
    lists.starts[item] = lists.ends[item] = start;
    lists.lengths[item] =
        static_cast<std::uint32_t>(std::exchange(launch.state<CountTally>(item).first.word[0], 0));
  }
  for_each_stretch(launch, false, [&](const auto& labels, auto x, auto y, auto length) {
    for (std::uint32_t i = 0; i < length; ++i) {
      if (labels[i] == 0 || labels[i] > count) continue;
      std::memcpy(launch.grouped + std::size_t{lists.ends[labels[i] - 1]++} * bytes,
                  &element_at<const std::byte>(launch.at(0, x + i, y)), bytes);
    }
  });
}

}  // namespace

void run_on_host(const LabelLaunch& launch, bool parallel) {
  with_tally(launch.form, [&](auto tag) {
    using Tally = typename decltype(tag)::type;
    run_pass<Tally, false>(launch, parallel);
    write_report(launch);
    if (is_grouped(launch.form)) return group_pixels(launch);
    if constexpr (has_second_pass<Tally>) run_pass<Tally, true>(launch, parallel);
    const std::uint32_t entries = count_of(launch.form).items * launch.entries_per_label;
#pragma omp parallel for if (parallel)
    for (std::uint32_t entry = 0; entry < entries; ++entry) finish_entry<Tally>(launch, entry);
  });
}

}  // namespace nppbatch::detail::labels
