#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include <nppbatch/detail/device/launch.hpp>
#include <nppbatch/detail/job/array.hpp>
#include <nppbatch/device.hpp>

// What a family of kernels lowers its jobs to, and the executors run.
namespace nppbatch::detail::kernels {

/// A launch of a kernel that has one parameter.
struct KernelCall {
  const void* kernel;
  std::uint32_t blocks, threads;
  const void* argument;
  /// Set for a user's kernel, which only its own hooks can launch or add to a graph.
  const Kernel::Device* custom = nullptr;
  std::uint32_t shared_bytes = 0;
};

/// An offset for something that a launch does not have.
inline constexpr std::size_t nowhere = SIZE_MAX;

/// The bytes of the tables that a schedule's kernels read.
using Tables = Array<std::byte>;

/// The memory that a schedule needs on one device. The launches of a wave have separate parts of
/// it, and the next wave uses the same again.
struct Needs {
  Tables tables;
  std::size_t scratch = 0;
  std::size_t zeroed = 0;  ///< Scratch that is zero before each launch and after.

  std::size_t bytes() const { return tables.size() + scratch + zeroed; }
};

/// Where those lie.
struct Bases {
  const std::byte* tables;
  std::byte* scratch;
  std::byte* zeroed;

  /// Each is null for `nowhere`.
  template <class T>
  const T* table(std::size_t offset) const {
    return at<const T>(tables, offset);
  }
  template <class T>
  T* in_scratch(std::size_t offset) const {
    return at<T>(scratch, offset);
  }
  template <class T>
  T* in_zeroed(std::size_t offset) const {
    return at<T>(zeroed, offset);
  }

 private:
  template <class T, class Byte>
  static T* at(Byte* base, std::size_t offset) {
    return offset == nowhere ? nullptr : reinterpret_cast<T*>(base + offset);
  }
};

struct ImageProgram;
struct KernelLaunch;

/// The GPU that a launch is about to run on.
class Target {
 public:
  virtual const DeviceInfo& info() const = 0;
  /// How many blocks of the kernel it holds at once.
  virtual int resident_blocks(const void* kernel) = 0;
  /// Has the call follow those pushed before. Its argument need not outlive this.
  virtual void push(const KernelCall& call) = 0;

 protected:
  ~Target() = default;
};

/// How the executors run a family's launches, of which they know nothing else.
struct Launcher {
  void (*on_device)(const KernelLaunch& launch, const Bases& bases, Target& target);
  void (*on_host)(const KernelLaunch& launch, const Bases& bases);
};

/// One launch of one kernel, with offsets in place of pointers.
struct KernelLaunch {
  const Launcher* launcher = nullptr;
  const Kernel* kernel = nullptr;
  const char* name = nullptr;  ///< For `explain`, where that of its first job would mislead.
  bool gapless = false;        ///< Every item is one row.
  bool short_rows = false;     ///< On average, or as far as is known: `regions` mostly have them.
  Launch launch{};
  std::size_t spans = nowhere, records = nowhere, forms = nowhere;  ///< In the tables.
  std::size_t partials = nowhere;                                   ///< In the scratch.
  std::size_t tickets = nowhere;                                    ///< In the zeroed scratch.
  std::uint32_t slots = 0;

  /// For shapes on the device, what sorting the items needs; `launch.grid` is then only a bound.
  struct Sorting {
    std::size_t grid = nowhere, items = nowhere, spans = nowhere;  ///< In the scratch.
    std::size_t counters = nowhere, overlaps = nowhere;            ///< In the zeroed scratch.
  } sorting;

  /// Of the families whose jobs have programs, and no Kernel.
  struct Images {
    std::size_t programs = nowhere, lanczos = nowhere;  ///< In the tables.
    const ImageProgram* program = nullptr;  ///< Of a launch of one job, which needs no tables.
    std::uint32_t kernel = 0;
    std::uint32_t blocks_per_job = 0;               ///< 0 if the jobs differ in that.
    std::uint32_t thread_rows = 0;                  ///< Of each thread.
    std::uint32_t blocks_per_item = 0, layout = 0;  ///< Of its last job.
    std::uint32_t shared_bytes = 0;
  } images;

  /// Of the family of chains, which also has `images`. Its `records` are its entries.
  struct Chains {
    std::size_t bodies = nowhere, heads = nowhere;  ///< In the tables.
    std::uint32_t log_threads = 0;                  ///< Of a block.
  } chains;

  /// Of the family of labels. A quantile also has the members of a launch that sorts.
  struct Labels {
    std::size_t totals = nowhere, counters = nowhere;  ///< In the zeroed scratch.
    std::size_t pieces = nowhere, lists = nowhere;     ///< In the scratch.
  } labels;

  /// The kernels that its family runs before those of the other members.
  std::uint32_t earlier_kernels = 0;

  /// It uses the scratch of the wave's earlier launches again, and so must follow them.
  bool reuses_scratch = false;

  std::uint32_t first_job = 0, jobs = 0;
  std::uint64_t items = 0, bytes = 0;

  bool device_shaped() const { return launch.form.shapes.source != ShapeSource::host; }
  bool sorts() const { return sorting.grid != nowhere; }
  std::uint32_t preparations() const {
    return slots != 0 && kernel->device.prepare != nullptr ? 1 + kernel->device.more_preparations
                                                           : 0;
  }
  std::uint32_t kernels() const { return 1 + earlier_kernels + (sorts() ? 1 : 0) + preparations(); }

  /// The kernel's argument.
  Launch placed(const Bases& bases) const;
};

/// `blocks` as the size of a grid. Throws LimitExceeded, with the job's number, if no grid is that
/// large.
std::uint32_t checked_blocks(std::uint64_t blocks, std::size_t job);

/// The launches of a batch, and the memory that they need.
class LaunchList {
 public:
  std::vector<KernelLaunch> launches;
  std::vector<Needs> needs;           ///< For each device.
  std::uint64_t kernel_launches = 0;  ///< With those that only sort or prepare for another.

  /// Keeps the storage.
  void reset(int devices);

  /// The launches that follow run side by side on `device`, after all those before.
  void begin_wave(int device);

  /// Each returns the offset of `bytes` that no other launch of the wave has.
  std::size_t reserve_table(std::size_t bytes);
  std::size_t reserve_scratch(std::size_t bytes);
  std::size_t reserve_zeroed(std::size_t bytes);

  /// Returns the offset of a copy of the entries, or `nowhere` if there are none.
  template <class T>
  std::size_t add_table(const Array<T>& entries) {
    if (entries.empty()) return nowhere;
    const std::size_t offset = reserve_table(entries.size() * sizeof(T));
    std::memcpy(table_at(offset), entries.data(), entries.size() * sizeof(T));
    return offset;
  }

  /// The same, but returns `earlier` if the table at that offset has these entries.
  template <class T>
  std::size_t share_table(const Array<T>& entries, std::size_t earlier) {
    const std::size_t bytes = entries.size() * sizeof(T);
    const bool same = earlier != nowhere && earlier + bytes <= needs[device_].tables.size() &&
                      std::memcmp(table_at(earlier), entries.data(), bytes) == 0;
    return same ? earlier : add_table(entries);
  }

  /// Good until the next table is reserved.
  std::byte* table_at(std::size_t offset) { return &needs[device_].tables[offset]; }

  void append(const KernelLaunch& launch);

 private:
  int device_ = 0;
  std::size_t scratch_used_ = 0, zeroed_used_ = 0;
  bool scratch_reused_ = false;
};

}  // namespace nppbatch::detail::kernels
