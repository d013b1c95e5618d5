// Runs each case of the sweeps on two items on the CPU backend, and checks it as the benchmark
// does. Each is also planned at full size.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <exception>
#include <iostream>
#include <random>
#include <set>
#include <stdexcept>
#include <string>

#include <nppbatch/plan.hpp>
#include <nppbatch/runtime.hpp>

#include "runtime/jobs/named_operations.hpp"

#include "bench/family_cases.hpp"

namespace nppbatch::bench {
namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

void fill(std::byte* data, std::size_t bytes, Pattern pattern, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  for (std::size_t at = 0; at < bytes; at += 8) {
    const std::uint64_t word = (random() & pattern.keep) | pattern.set;
    std::memcpy(data + at, &word, std::min<std::size_t>(8, bytes - at));
  }
}

/// As `verify`, which takes no NaN.
template <class T>
bool are_close(const std::byte* actual, const std::byte* expected, std::size_t bytes,
               double absolute) {
  const auto* first = reinterpret_cast<const T*>(actual);
  return std::equal(first, first + bytes / sizeof(T), reinterpret_cast<const T*>(expected),
                    [&](double got, double want) {
                      return got == want ||
                             std::fabs(got - want) <= 1e-4 * std::fabs(want) + absolute;
                    });
}

void run(const CatalogueCase& entry, Runtime& cpu) {
  constexpr std::size_t count = 2;
  const HostArrays both(entry, count), alone(entry, 1), untouched(entry, 1);
  const auto checked = [&](std::size_t i) {
    return both.addresses[i] + entry.checked_item(count) * entry.arrays[i].stride;
  };
  for (std::size_t i = 0; i < entry.arrays.size(); ++i) {
    const Array& array = entry.arrays[i];
    if (array.is_written()) continue;
    fill(both.addresses[i], count * array.stride, array.pattern, i);
    std::memcpy(alone.addresses[i], checked(i), array.stride);
  }
  Batch batch;
  entry.record(batch, both.addresses, count);
  entry.record(batch, alone.addresses, 1);
  cpu.run(batch);

  for (std::size_t i = 0; i < entry.arrays.size(); ++i) {
    const Array& array = entry.arrays[i];
    if (!array.is_written()) continue;
    const Type type = component_of(array.type);
    const std::byte* expected = alone.addresses[i];
    // A minimum may leave its accumulator as it was.
    require(array.role == Role::update || alone.memory[i] != untouched.memory[i],
            "it wrote nothing");
    require(type == Type::f32
                ? are_close<float>(checked(i), expected, array.stride, entry.absolute_error)
            : type == Type::f64
                ? are_close<double>(checked(i), expected, array.stride, entry.absolute_error)
                : std::memcmp(checked(i), expected, array.stride) == 0,
            "the item that is checked has NaN, or another result alone");
  }
}

/// The library decides which candidates are cases, so a mistake in making them could lose some.
std::set<std::string> missing_from(const std::set<std::string>& names) {
  std::set<std::string> wanted{"chain_of_images/resize/", "chain_of_images/gaussian/",
                               "chain_to_copy/", "chain_to_sum/", "accumulation/"};
  for (const detail::jobs::NamedOperation& operation : detail::jobs::named_operations()) {
    if (operation.image) wanted.insert(std::string(operation.name) + "/uint8_c");
  }
  for (const detail::Key& key : keys_of(detail::Variant::plain)) {
    const detail::Schema& row = schema_of(key.op);
    const std::string kernel = case_of(key, {"", 1, 1}).name;
    if (row.operands.has(detail::takes_labels) && contains(detail::types::ordered, key.a))
      wanted.insert("labels/" + kernel);
    if (row.family == detail::Family::labels || key.op == detail::Op::count) continue;
    wanted.insert(kernel);
    if (row.family != detail::Family::select && gathers(key))
      wanted.insert((row.operands.pointwise() ? "gathered_map/" : "gathered_reduction/") + kernel);
  }
  std::set<std::string> missing;
  for (const std::string& prefix : wanted) {
    const auto next = names.lower_bound(prefix);
    if (next == names.end() || next->rfind(prefix, 0) != 0) missing.insert(prefix);
  }
  return missing;
}

int failures() {
  Runtime cpu(Backend::cpu);
  std::set<std::string> names;
  int failed = 0;
  for (const Cases& cases : {catalogue_cases(), family_cases()}) {
    for (const CatalogueCase& entry : cases) {
      try {
        require(names.insert(entry.name).second, "another case has its name");
        run(entry, cpu);
        const Batch full = entry.without_memory(entry.count_for(family_bytes, 4 * family_bytes));
        require(cpu.plan(full).summary().launches <= 16, "at full size its items are not batched");
      } catch (const std::exception& error) {
        std::cerr << entry.name << ": " << error.what() << '\n';
        ++failed;
      }
    }
  }
  for (const std::string& prefix : missing_from(names)) {
    std::cerr << "no case begins with " << prefix << '\n';
    ++failed;
  }
  std::cout << names.size() << " cases, " << failed << " failures\n";
  return failed;
}

}  // namespace
}  // namespace nppbatch::bench

int main() { return nppbatch::bench::failures() == 0 ? 0 : 1; }
