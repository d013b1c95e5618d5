#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/jobs/recording.hpp"
#include "runtime/plan/analysis.hpp"
#include "runtime/plan/memory_map.hpp"

// Chooses how a copy runs: as a transfer by CUDA, in the copy kernel, or through staging memory.
namespace nppbatch::detail::plan {

/// CUDA takes about as long over one small transfer as a launch takes over any number of them. The
/// host copies this many bytes in less.
inline constexpr std::size_t min_gathered_transfers = 4;
inline constexpr std::uint64_t max_gathered_bytes = 16 << 10;

inline bool is_copy(const Form& form) {
  return has_schema(form.op) && schema_of(form.op).operands.has(moves_bytes) &&
         form.shapes.source == ShapeSource::host;
}

inline bool has_many_copies(const jobs::Recording& recording) {
  std::size_t copies = 0;
  for (std::size_t form = 0; form < recording.forms.size(); ++form)
    copies += is_copy(recording.forms[form]) ? recording.jobs_of[form].jobs : 0;
  return copies >= min_gathered_transfers;
}

/// What decides how a copy runs, of its source or its target.
struct CopySide {
  MemoryKind kind;
  bool kernel_barred;
  bool small;

  CopySide() = default;
  CopySide(const Mapping& mapping, std::uint64_t bytes)
      : kind(mapping.kind),
        kernel_barred(mapping.permission == Permission::transfer),
        small(bytes <= max_gathered_bytes) {}

  bool on_host() const { return kind == MemoryKind::pinned || kind == MemoryKind::pageable; }
};

/// With `gathers`, a small transfer goes to the copy kernel.
inline Site site_of_copy(const CopySide& from, const CopySide& to, std::int16_t device,
                         bool gathers) {
  const bool pageable = from.kind == MemoryKind::pageable || to.kind == MemoryKind::pageable;
  Site site{device, Route::transfer, pageable ? Restraint::pageable_memory : Restraint::none};
  if (from.kernel_barred || to.kernel_barred) return site;
  if (from.on_host() == to.on_host()) {
    if (!pageable) site.route = Route::kernel;
  } else if (gathers && (from.on_host() ? from : to).small) {
    site.route = !pageable ? Route::kernel : from.on_host() ? Route::upload : Route::download;
  }
  return site;
}

}  // namespace nppbatch::detail::plan
