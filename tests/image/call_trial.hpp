#pragma once

#include <nppdefs.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/npp/binding.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {

/// Random arguments for one call of an image or signal function, chosen by the names of its
/// parameters, and the memory that they point to. The function and the number decide all of it.
class CallTrial {
 public:
  /// Where one operand's rows lie in the memory.
  struct Slot {
    const char* name;
    std::size_t begin, end, pointer, pitch;
    detail::Type type;
    bool written;
  };

  /// Images are about `magnification` times as wide and as high as usual.
  CallTrial(const detail::npp::Binding& function, int number, int magnification = 1);
  CallTrial(const CallTrial&) = delete;
  CallTrial& operator=(const CallTrial&) = delete;

  /// The arguments for a copy of `memory` at `base`, which is aligned to 256 bytes. Good until the
  /// next call.
  const std::uint64_t* arguments(const void* base);

  /// The arguments that are no pointers, as "name=value" with spaces between.
  std::string describe() const { return description_; }

  std::vector<std::uint8_t> memory;
  std::vector<Slot> slots;

 private:
  template <class T>
  void set(int parameter, const T& value, int entry = -1);
  void set_number(int parameter, double value, int entry = -1);
  void choose(int parameter);
  void choose_rectangles();
  void choose_matrix();
  void choose_window();
  bool filters() const;
  bool depends_on_alignment() const;
  double tap_of(detail::Type type);
  int enumerator_for(std::string_view name);
  double number_for(std::string_view name, detail::Type type, int entry);
  double sample_of(detail::Type type);
  double between(double low, double high);
  int from_to(int least, int most);
  int choose_step(std::uint64_t row, std::uint64_t unit);
  void place_operands();
  void fill(const Slot& slot);
  bool named(std::string_view part) const;

  const detail::npp::Binding& function_;
  Random random_;
  int magnification_;
  /// How samples are spread, and how rows are aligned.
  enum class Spread { full, small, edges } spread_;
  enum class Rows { tight, aligned, skewed } rows_;
  int interpolation_ = NPPI_INTER_UNDEFINED;
  NppiSize size_{}, source_{}, destination_{};
  NppiRect from_{}, to_{};
  NppiSize window_{};
  NppiPoint anchor_{}, offset_{};
  std::array<double, 9> matrix_{};

  std::string description_;
  std::uint64_t words_[detail::max_call_words]{};
  alignas(16) std::array<std::array<std::uint8_t, 128>, 32> host_{};
};

}  // namespace nppbatch::test
