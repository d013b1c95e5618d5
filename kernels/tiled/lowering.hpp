#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/lowering.hpp"
#include "kernels/tiled/launch_builder.hpp"

namespace nppbatch::detail::kernels {

/// Lowers jobs whose kernels take a Launch and work on tiles of its items. It makes one launch for
/// each kernel, in which evenly spaced jobs are one run.
class TiledLowering : public Lowering {
 public:
  void lower(Jobs jobs) override;

 protected:
  /// The entries of one launch, and for passes their members.
  struct Group {
    const Kernel* kernel;
    Array<Entry> entries;
    std::vector<std::uint32_t> members;
  };

  /// Lets a family put some of the jobs into groups itself. Returns the others.
  virtual Jobs merge(Jobs jobs) { return jobs; }

  std::uint32_t add_form(const Form& form) { return builder_.add_form(form); }

  /// Good until it is called for another kernel.
  Group& group_for(const Kernel* kernel);

 private:
  void take_new_batch() final { builder_.begin_batch(batch(), list()); }
  void add_run(const std::uint32_t* jobs, std::size_t length);
  void add_singly(const std::uint32_t* jobs, std::size_t count);

  LaunchBuilder builder_;
  std::vector<Group> groups_;  ///< Those in use come first.
  std::size_t used_ = 0;
};

}  // namespace nppbatch::detail::kernels
