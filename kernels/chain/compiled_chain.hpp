#pragma once

#include <cstdint>
#include <vector>

#include "kernels/chain/launch.hpp"
#include "kernels/lowering.hpp"

namespace nppbatch::detail::kernels::chain {

/// The Body of one chain, and how to write the entry and the head of any other that has the same.
/// It keeps its storage from one chain to the next.
class CompiledChain {
 public:
  /// Of the jobs from `first` up to `end`. The batch must stay as it is.
  void compile(const CheckedBatch& batch, std::uint32_t first, std::uint32_t end);

  /// Whether those jobs have the same body.
  bool fits(std::uint32_t first, std::uint32_t end) const;

  const Body& body() const { return body_; }
  Part head() const { return head_; }
  std::uint32_t slots() const { return static_cast<std::uint32_t>(slots_.size()); }
  std::uint32_t units() const { return slots() + constant_count_ / 4; }

  /// Whether rows of this width have no gaps in any view, and can be taken as one.
  bool is_gapless(std::uint64_t width) const { return width == gapless_width_; }

  // The rest take the first job of a chain that fits.

  /// That which has the chain's shape.
  std::uint32_t shape_job(std::uint32_t first) const { return first + shape_job_; }
  std::uint32_t head_job(std::uint32_t first) const { return first + head_job_; }

  /// False if they are those of the last chain.
  bool take_constants(std::uint32_t first);
  std::uint64_t address_of(std::uint32_t first, std::uint32_t slot) const {
    const SlotSource& own = slots_[slot];
    const Record& record = batch_->records[first + own.job];
    return record.word[own.word] + record.height * own.plane_pitches;
  }
  /// With the constants last taken.
  void write_entry(std::uint32_t first, Slot* entry) const;

  const Form& head_form() const { return head_form_; }
  ImageProgram head_program(std::uint32_t first) const;
  /// With that program. It lacks a filter's layout.
  Head head_of(std::uint32_t first, const ImageProgram& program) const;

 private:
  /// Here and below, jobs count from the first of their chain.
  struct SlotSource {
    std::uint32_t job, word;
    std::uint64_t stride;
    std::uint64_t plane_pitches;  ///< Of planes one below the other: the pitch times its place.
  };

  struct ConstantSource {
    std::uint32_t job, place;
    std::uint32_t taken_from;  ///< A job of the batch.
  };

  /// An image job's own, or else `translated` made from the catalogue's.
  const ImageProgram& program_of(std::uint32_t job, ImageProgram& translated) const;
  bool same_constants(std::uint32_t job, std::uint32_t other) const;
  void copy_constants(ConstantSource& source, std::uint32_t job);

  std::uint32_t add_head();
  void add_conversion();
  void add_map(std::uint32_t job);
  bool add_inputs(std::uint32_t job, const ImageProgram& program, bool decodes);
  void add_reduction(std::uint32_t job);
  void add_store(std::uint32_t job, std::uint32_t views_job, const PixelFormat& format);
  std::uint8_t add_constants(std::uint32_t job, const ImageProgram& program);
  std::uint8_t add_slot(std::uint32_t job, std::uint32_t word, int plane = 0);
  PixelFormat add_slots(std::uint32_t job, PixelFormat format);
  void finish();
  Step& add_step(Code code, const PixelFormat& format = {}, Instruction instruction = {});

  const CheckedBatch* batch_ = nullptr;
  std::uint32_t first_ = 0, length_ = 0;  ///< Of the chain that was compiled.
  std::uint32_t shape_job_ = 0, head_job_ = 0;
  Part head_ = Part::none;
  Conversion conversion_ = Conversion::none;
  PixelFormat widened_{};  ///< What such a conversion reads.
  std::uint64_t gapless_width_ = 0;

  Body body_{};
  Step model_{};  ///< Has what the steps of the job in hand share.
  Form head_form_{};
  std::vector<std::uint32_t> image_jobs_;
  std::vector<SlotSource> slots_;
  std::vector<ConstantSource> constant_sources_;
  std::uint32_t constants_[max_chain_constants] = {};
  std::uint32_t constant_count_ = 0, step_count_ = 0;
};

}  // namespace nppbatch::detail::kernels::chain
