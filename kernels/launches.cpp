#include "kernels/launches.hpp"

#include <algorithm>

#include <nppbatch/error.hpp>

namespace nppbatch::detail::kernels {
namespace {

constexpr std::size_t alignment = 128;

/// A launch whose shapes are on the device takes scratch for the largest that they could be. Once
/// those of a wave have this much, the next ones wait for them and use it again.
constexpr std::size_t wave_scratch_bytes = 32 << 20;

std::size_t aligned(std::size_t bytes) { return (bytes + alignment - 1) / alignment * alignment; }

std::size_t reserve(std::size_t bytes, std::size_t& used, std::size_t& needed) {
  const std::size_t offset = used;
  used += aligned(bytes);
  needed = std::max(needed, used);
  return offset;
}

}  // namespace

Launch KernelLaunch::placed(const Bases& bases) const {
  Launch argument = launch;
  argument.spans = sorts() ? bases.in_scratch<Span>(sorting.spans) : bases.table<Span>(spans);
  argument.records = bases.table<Record>(records);
  argument.forms = bases.table<Form>(forms);
  argument.found_grid = bases.in_scratch<Grid>(sorting.grid);
  argument.items = bases.in_scratch<std::uint32_t>(sorting.items);
  argument.partials = bases.in_scratch<std::byte>(partials);
  argument.tickets = bases.in_zeroed<std::uint32_t>(tickets);
  return argument;
}

std::uint32_t checked_blocks(std::uint64_t blocks, std::size_t job) {
  if (blocks > INT32_MAX)
    throw LimitExceeded("its launch would need more than 2^31 - 1 blocks", job);
  return static_cast<std::uint32_t>(blocks);
}

void LaunchList::reset(int devices) {
  launches.clear();
  needs.resize(devices);
  for (Needs& device : needs) {
    device.tables.clear();
    device.scratch = device.zeroed = 0;
  }
  kernel_launches = 0;
}

void LaunchList::begin_wave(int device) {
  device_ = device;
  scratch_used_ = zeroed_used_ = 0;
  scratch_reused_ = false;
}

std::size_t LaunchList::reserve_table(std::size_t bytes) {
  Tables& tables = needs[device_].tables;
  const std::size_t offset = tables.size();
  tables.resize(offset + aligned(bytes));
  std::fill(tables.begin() + offset + bytes, tables.end(), std::byte{0});
  return offset;
}

std::size_t LaunchList::reserve_scratch(std::size_t bytes) {
  return reserve(bytes, scratch_used_, needs[device_].scratch);
}

std::size_t LaunchList::reserve_zeroed(std::size_t bytes) {
  return reserve(bytes, zeroed_used_, needs[device_].zeroed);
}

void LaunchList::append(const KernelLaunch& launch) {
  launches.emplace_back(launch).reuses_scratch = scratch_reused_;
  scratch_reused_ = scratch_used_ + zeroed_used_ > wave_scratch_bytes;
  if (scratch_reused_) scratch_used_ = zeroed_used_ = 0;
  kernel_launches += launch.kernels();
}

}  // namespace nppbatch::detail::kernels
