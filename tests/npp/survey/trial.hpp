#pragma once

#include <nppdefs.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "runtime/npp/binding.hpp"
#include "tests/npp/survey/probes.hpp"

namespace nppbatch::test::survey {

/// How the pointers and steps of a trial are aligned. NPP faults on some, for some functions.
enum class Placement : int { aligned, unaligned, bottom_up };

/// The size of a trial's images, and where they lie.
struct Geometry {
  Placement placement;
  NppiSize size;
  int source_offset, destination_offset;  ///< In pixels, from an aligned address.
  int source_skew, destination_skew;      ///< In pixels, that are added to an aligned step.
  bool gapless = false;
};

/// Device memory for trials.
struct Arena {
  static constexpr std::size_t bytes = 64 << 20, buffer_bytes = 64 << 20;

  std::uint8_t* operands;
  std::uint8_t* buffers;  ///< Two of `buffer_bytes`.
};

/// The geometries and modes that a function is tried with.
std::vector<std::pair<Geometry, int>> trials_of(const detail::npp::Binding& function,
                                                Placement placement);

/// Ordinary arguments for one call of any function with a footprint, chosen by the names of its
/// parameters. `mode` picks among interpolations, masks and the like.
class Trial {
 public:
  Trial(const detail::npp::Binding& function, const Geometry& geometry, int mode,
        const Arena& arena);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// NPPI_INTER_UNDEFINED for a function that takes none.
  int interpolation() const;

  /// Sets what follows the entries of each host array.
  void pad_host_arrays(std::uint8_t byte);

  /// Zeroes the host arrays while `action` runs.
  template <class Action>
  void without_host_arrays(Action action) {
    const auto kept = host_;
    host_ = {};
    action();
    host_ = kept;
  }

  /// Such as "pDst, row 3, byte 40 of 37".
  std::string locate(std::uint32_t offset) const;

  std::uint64_t words[detail::max_call_words]{};
  Slots slots{};

 private:
  template <class T>
  void set(int parameter, const T& value, int entry = -1);
  void set_number(int parameter, double value, int entry = -1);
  void choose(int parameter);
  double number_for(std::string_view name, int entry) const;
  int enumerator_for(std::string_view name) const;
  void place_operands(const Arena& arena);
  bool in_family(std::string_view part) const;

  const detail::npp::Binding& function_;
  Geometry geometry_;
  int mode_;
  NppiSize size_, window_, scaled_;
  /// The source's margin, where the function is told of the image round its region.
  int margin_;
  alignas(16) std::array<std::array<std::uint8_t, 256>, 32> host_{};
};

}  // namespace nppbatch::test::survey
