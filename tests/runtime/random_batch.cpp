#include "tests/runtime/random_batch.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>
#include <numeric>

#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t side = Board::side;
constexpr int pitch = side * sizeof(float);

/// No sum of this many at this magnitude leaves a float's 24 bits.
constexpr float max_magnitude = (1 << 24) / static_cast<float>(Board::size);

constexpr std::size_t long_length = 80'000;
constexpr std::size_t ragged_items = 4, ragged_length = 70, window_length = 9;
constexpr int ragged_offsets[ragged_items + 1] = {0, 3, 3, 40, 70};
constexpr std::size_t rects_side = 8;
constexpr Rect ragged_rects[ragged_items] = {
    {0, 0, 8, 8}, {1, 2, 3, 1}, {4, 4, 0, 2}, {5, 1, 3, 6}};

using Cells = std::vector<std::size_t>;
using Items = std::vector<Cells>;

/// `count` rectangles of a board's cells. One that is no image has a height of 1.
struct Area {
  bool is_image = false;
  std::size_t width = 1, height = 1, count = 1, stride = 0, first = 0;

  std::size_t span() const { return (count - 1) * stride + (height - 1) * side + width; }

  Cells item(std::size_t i) const {
    Cells cells;
    for (std::size_t y = 0; y < height; ++y) {
      for (std::size_t x = 0; x < width; ++x) cells.push_back(first + i * stride + y * side + x);
    }
    return cells;
  }

  Items items() const {
    Items items;
    for (std::size_t i = 0; i < count; ++i) items.push_back(item(i));
    return items;
  }

  Cells cells() const {
    Cells cells;
    for (const Cells& item : items()) cells.insert(cells.end(), item.begin(), item.end());
    return cells;
  }

  bool meets(const Area& other) const {
    const Cells mine = cells(), others = other.cells();
    return std::any_of(mine.begin(), mine.end(), [&](std::size_t cell) {
      return std::binary_search(others.begin(), others.end(), cell);
    });
  }

  std::string text() const {
    return (is_image ? " image " : " signal ") + std::to_string(count) + "x" +
           std::to_string(width) + "x" + std::to_string(height) + "@" + std::to_string(first) +
           "+" + std::to_string(stride);
  }
};

Area line(std::size_t length) { return {false, length}; }
Area tile(std::size_t width, std::size_t height) { return {true, width, height}; }

/// Each `add_` member draws one job. It adds nothing if the draw is not valid or not exact.
class Author {
 public:
  Author(Random& random, const Constants& constants, Board* board, RandomBatch& made)
      : random_(random), constants_(constants), board_(board), made_(made), batch_(made.batch) {}

  void add_job() {
    const std::size_t kind = random_.below(32);
    if (kind < 14) return add_map();
    if (kind < 22) return add_reduction();
    if (kind < 25) return add_ragged_sum();
    if (kind < 26) return add_long_sum();
    if (kind < 28) return add_task();
    if (kind < 30 || !constants_.on_gpu) return add_fused_call();
    return kind == 30 ? add_negation() : add_transpose();
  }

 private:
  std::size_t up_to(std::size_t most) { return 1 + random_.below(most); }
  float* at(const Area& area) const { return board_->cells + area.first; }
  float& cell(std::size_t index) const { return made_.expected.cells[index]; }
  ImageView<float> picture(const Area& a) const { return image(at(a), pitch, a.width, a.height); }

  HostShapedView<float> view(const Area& area) const {
    if (area.is_image) return planes(picture(area), area.count, area.stride * sizeof(float));
    return rows(at(area), area.count, area.width, area.stride);
  }

  Area any_shape() {
    Area area = random_.one_in(2) ? tile(up_to(9), up_to(5)) : line(up_to(60));
    if (random_.one_in(3)) {
      area.count = 1 + up_to(2);
      area.stride = (area.is_image ? area.height * side : area.width) + random_.pick({0, 0, 5});
    }
    return area;
  }

  Area place(Area area) {
    area.first = random_.below(Board::size - area.span() + 1);
    return area;
  }

  std::vector<float> read(const Cells& cells) const {
    std::vector<float> values;
    for (const std::size_t index : cells) values.push_back(cell(index));
    return values;
  }

  float sum_of(const Cells& cells) const {
    const std::vector<float> values = read(cells);
    return std::accumulate(values.begin(), values.end(), 0.0F);
  }

  /// Carries a job out, unless its values are too large.
  bool write(const Area& out, const std::vector<float>& values, const std::string& job) {
    const auto large = [](float value) { return std::abs(value) > max_magnitude; };
    if (std::any_of(values.begin(), values.end(), large)) return false;
    auto value = values.begin();
    for (const std::size_t index : out.cells()) cell(index) = *value++;
    made_.jobs_text += "\n  " + job + " ->" + out.text();
    return true;
  }

  void add_map() {
    const Area a = place(any_shape()), b = place(a), out = random_.one_in(4) ? a : place(a);
    const auto clashes = [&](const Area& in) { return in.first != out.first && in.meets(out); };
    if (clashes(a) || clashes(b)) return;
    const auto k = static_cast<float>(up_to(9));
    const auto map = [&](const char* name, const Job& job, auto function) {
      std::vector<float> values = read(a.cells());
      std::transform(values.begin(), values.end(), read(b.cells()).begin(), values.begin(),
                     function);
      if (write(out, values, name + a.text() + b.text())) batch_.add(job);
    };
    switch (random_.below(5)) {
      case 0:
        return map("add", add(view(a), view(b), view(out)), std::plus<>());
      case 1:
        return map("subtract", subtract(view(a), view(b), view(out)), std::minus<>());
      case 2:
        return map("add scalar", add(view(a), k, view(out)), [k](float x, float) { return x + k; });
      case 3:
        return map("copy", copy(view(a), view(out)), [](float x, float) { return x; });
      default:
        return map("fill", fill(k, view(out)), [k](float, float) { return k; });
    }
  }

  void add_reduction() {
    const Area in = place(any_shape()), out = place(line(in.count));
    if (in.meets(out)) return;
    std::vector<float> sums, peaks;
    std::vector<int> positions;
    bool tied = false;
    for (const Cells& item : in.items()) {
      const std::vector<float> values = read(item);
      const auto peak = std::max_element(values.begin(), values.end());
      sums.push_back(sum_of(item));
      peaks.push_back(*peak);
      positions.push_back(static_cast<int>(peak - values.begin()));
      tied = tied || std::count(values.begin(), values.end(), *peak) > 1;
    }
    if (random_.one_in(2)) {
      if (write(out, sums, "sum" + in.text())) batch_.add(sum(view(in), at(out)));
    } else if (tied) {  // NPP breaks ties in its own way.
      if (write(out, peaks, "max_value" + in.text())) batch_.add(max_value(view(in), at(out)));
    } else if (write(out, peaks, "max_index" + in.text())) {
      const std::size_t slot = random_.below(Board::index_count - in.count + 1);
      std::copy(positions.begin(), positions.end(), made_.expected.indices + slot);
      batch_.add(max_index(view(in), at(out), board_->indices + slot));
    }
  }

  void add_ragged_sum() {
    const std::size_t kind = random_.below(3);
    const Area whole = place(kind == 2 ? tile(rects_side, rects_side) : line(ragged_length));
    const Area out = place(line(ragged_items));
    if (whole.meets(out)) return;
    std::vector<float> sums;
    for (std::size_t i = 0; i < ragged_items; ++i) {
      const Rect& rect = ragged_rects[i];
      Area item = kind == 0   ? line(ragged_offsets[i + 1] - ragged_offsets[i])
                  : kind == 1 ? line(window_length)
                              : tile(rect.width, rect.height);
      item.first = whole.first + (kind == 2 ? rect.y * side + rect.x : ragged_offsets[i]);
      sums.push_back(sum_of(item.cells()));
    }
    const char* names[] = {"segments", "windows", "regions"};
    if (!write(out, sums, names[kind] + whole.text())) return;
    const SignalView<float> samples = signal(at(whole), whole.width);
    const int* offsets = constants_.offsets.data();
    batch_.add(sum(kind == 0   ? segments(samples, offsets, ragged_items)
                   : kind == 1 ? windows(samples, offsets, window_length, ragged_items)
                               : regions(picture(whole), constants_.rects.data(), ragged_items),
                   at(out)));
  }

  /// Long enough to be split, so that it needs scratch and a ticket.
  void add_long_sum() {
    const std::size_t length = long_length - random_.below(long_length / 2);
    const Area out = place(line(1));
    if (write(out, {constants_.running_sums[length - 1]}, "long sum")) {
      batch_.add(sum(signal(constants_.long_signal.data(), length), at(out)));
    }
  }

  void add_task() {
    const Area in = place(line(up_to(60))), out = place(in);
    const bool declared = !random_.one_in(4);
    if (!write(out, read(in.cells()), (declared ? "task" : "undeclared task") + in.text())) return;
    const float* from = at(in);
    float* to = at(out);
    const std::size_t bytes = in.width * sizeof(float);
    Task move =
        task(declared ? reads(view(in)).writes(view(out)) : Footprint(), [=](const Lane& lane) {
          Npp8u* scratch = lane.scratch(bytes);
          copy_async(scratch, from, bytes, lane.stream());
          copy_async(to, scratch, bytes, lane.stream());
        });
    move.on_cpu([=] { std::memmove(to, from, bytes); });
    batch_.add(random_.one_in(2) ? move.capturable() : move);
  }

  void add_fused_call() {
    const Area area = place(line(up_to(60)));
    std::vector<float> values = read(area.cells());
    for (float& value : values) value *= 2;
    if (write(area, values, "nppsMulC")) batch_.call<nppsMulC_32f_I_Ctx>(2, at(area), area.width);
  }

  /// A call of a signal function that the family of images takes.
  void add_negation() {
    const Area area = place(line(up_to(60)));
    std::vector<float> values = read(area.cells());
    for (float& value : values) value = -value;
    if (!write(area, values, "nppsXorC")) return;
    batch_.call<nppsXorC_32u_I_Ctx>(1U << 31U, reinterpret_cast<Npp32u*>(at(area)), area.width);
  }

  /// One of an image function, mostly with clauses.
  void add_transpose() {
    const Area in = place(tile(up_to(6), up_to(6))), out = place(tile(in.height, in.width));
    if (in.meets(out)) return;
    std::vector<float> values;
    for (std::size_t x = 0; x < in.width; ++x) {
      for (std::size_t y = 0; y < in.height; ++y) values.push_back(cell(in.first + y * side + x));
    }
    if (!write(out, values, "nppiTranspose" + in.text())) return;
    const NppiSize size{static_cast<int>(in.width), static_cast<int>(in.height)};
    const Call call = batch_.call<nppiTranspose_32f_C1R_Ctx>(at(in), pitch, at(out), pitch, size);
    if (!random_.one_in(4)) call.reads(view(in)).writes(view(out));
  }

  Random& random_;
  const Constants& constants_;
  Board* board_;
  RandomBatch& made_;
  Batch& batch_;
};

template <class T, std::size_t count>
std::string first_difference(const char* name, const T (&got)[count], const T (&expected)[count]) {
  const auto i = std::mismatch(got, got + count, expected).first - got;
  if (i == count) return "";
  return name + std::to_string(i) + " is " + std::to_string(got[i]) + ", not " +
         std::to_string(expected[i]) + "; ";
}

}  // namespace

Constants::Constants(Runtime& runtime)
    : on_gpu(runtime.backend() == Backend::gpu),
      offsets(runtime.upload(std::vector(std::begin(ragged_offsets), std::end(ragged_offsets)))),
      rects(runtime.upload(std::vector(std::begin(ragged_rects), std::end(ragged_rects)))),
      running_sums(long_length) {
  Random random(1);
  for (float& value : running_sums) value = static_cast<float>(random.below(17)) - 8;
  long_signal = runtime.upload(running_sums);
  std::partial_sum(running_sums.begin(), running_sums.end(), running_sums.begin());
}

RandomBatch::RandomBatch(Random& random, std::size_t jobs, const Constants& constants,
                         Board* board) {
  for (float& cell : before.cells) cell = static_cast<float>(random.below(401)) - 200;
  std::fill(std::begin(before.indices), std::end(before.indices), -7);
  expected = before;
  Author author(random, constants, board, *this);
  while (batch.size() < jobs) author.add_job();
}

std::string RandomBatch::difference(const Board& got) const {
  const std::string found = first_difference("cell ", got.cells, expected.cells) +
                            first_difference("index ", got.indices, expected.indices);
  return found.empty() ? found
                       : found + "the jobs (count x width x height @ first + stride):" + jobs_text;
}

}  // namespace nppbatch::test
