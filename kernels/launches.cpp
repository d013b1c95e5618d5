#include "kernels/launches.hpp"

#include <algorithm>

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

template <class T, class Byte>
T* at(Byte* base, std::size_t offset) {
  return offset == nowhere ? nullptr : reinterpret_cast<T*>(base + offset);
}

}  // namespace

Launch KernelLaunch::placed(const Bases& bases) const {
  Launch argument = launch;
  argument.spans =
      sorts() ? at<const Span>(bases.scratch, sorting.spans) : at<const Span>(bases.tables, spans);
  argument.records = at<const Record>(bases.tables, records);
  argument.forms = at<const Form>(bases.tables, forms);
  argument.found_grid = at<const Grid>(bases.scratch, sorting.grid);
  argument.items = at<const std::uint32_t>(bases.scratch, sorting.items);
  argument.partials = at<std::byte>(bases.scratch, partials);
  argument.tickets = at<std::uint32_t>(bases.zeroed, tickets);
  return argument;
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
  kernel_launches += 1 + (launch.sorts() ? 1 : 0) + (launch.prepares() ? 1 : 0);
}

}  // namespace nppbatch::detail::kernels
