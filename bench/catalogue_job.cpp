#include "bench/catalogue_job.hpp"

#include <algorithm>
#include <cstdint>

#include <nppbatch/detail/job_builder.hpp>

#include "bench/data.hpp"

namespace nppbatch::bench {
namespace {

using detail::facts_of;
using detail::Key;
using detail::Op;
using detail::Role;
using detail::Variant;

constexpr std::size_t signal_length = 65'536, image_width = 960, image_height = 72;
constexpr std::uint32_t bins = 256;

bool is_reduction(Op op) { return op <= Op::histogram; }

std::size_t channels_of(Variant variant) {
  if (variant == Variant::three_channels) return 3;
  return variant == Variant::four_channels ? 4 : 1;
}

std::string name_of(Type type) {
  std::string name = facts_of(type).name;
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

// The outputs that a user is likeliest to ask for: single precision only of single precision.
std::vector<Type> results_of(const Key& key) {
  namespace types = detail::types;
  const bool single = contains(types::f32 | types::cf32 | types::halves, key.b);
  const Type real = single ? Type::f32 : Type::f64;
  const Type complex = single ? Type::cf32 : Type::cf64;
  switch (key.op) {
    case Op::min_value:
    case Op::max_value:
    case Op::min_abs:
    case Op::max_abs:
      return {key.a};
    case Op::min_max:
      return {key.a, key.a};
    case Op::min_index:
    case Op::max_index:
    case Op::min_abs_index:
    case Op::max_abs_index:
    case Op::max_power_index:
      return {component_of(key.a), Type::s32};
    case Op::min_max_index:
      return {key.a, Type::s32, key.a, Type::s32};
    case Op::sum:
    case Op::mean:
    case Op::dot:
      return {contains(types::complexes, key.b) ? complex : real};
    case Op::mean_stddev:
      return {real, real};
    case Op::count_in_range:
    case Op::histogram:
      return {Type::s32};
    default:
      return {real};
  }
}

std::vector<Type> scalars_of(const Key& key) {
  const Type value = key.a, real = component_of(key.a);
  switch (key.op) {
    case Op::add_scalar:
    case Op::subtract_scalar:
    case Op::multiply_scalar:
    case Op::divide_scalar:
    case Op::scalar_subtract:
    case Op::scalar_divide:
    case Op::add_product_scalar:
    case Op::fill:
      return {value};
    case Op::count_in_range:
      return {value, value};
    case Op::normalize:
      return {value, real};
    case Op::clamp_below:
    case Op::clamp_above:
      return {real};
    case Op::replace_below:
    case Op::replace_above:
      return {real, value};
    case Op::replace_outside:
      return {value, value, value, value};
    default:
      return {};
  }
}

// The scalars rise, as bounds must, and lie among the data, so that thresholds go both ways.
void add_scalars(detail::JobBuilder& builder, const Key& key) {
  if (key.op == Op::histogram) {
    const int lower = key.a == Type::s16 ? INT16_MIN : 0;
    const int upper = lower + (1 << 8 * facts_of(key.a).bytes);
    builder.scalar(&lower, sizeof lower, Type::s32).scalar(&upper, sizeof upper, Type::s32);
    return;
  }
  std::uint64_t byte = 0x6B;
  for (const Type type : scalars_of(key)) {
    const Pattern pattern = pattern_of(type);
    const std::uint64_t bits = ((byte * 0x0101010101010101) & pattern.keep) | pattern.set;
    const std::uint64_t words[] = {bits, bits};
    builder.scalar(words, facts_of(type).bytes, type);
    byte += 6;
  }
}

detail::Operand operand_of(const CatalogueCase& entry, const Array& array, const void* address,
                           std::size_t count) {
  detail::Operand operand;
  operand.data = {detail::address_of(address), entry.image ? array.stride / image_height : 0,
                  array.stride};
  operand.width = entry.image ? image_width : signal_length;
  operand.height = entry.image ? image_height : 1;
  operand.count = count;
  operand.channels = static_cast<std::uint8_t>(channels_of(entry.key.variant));
  operand.image = entry.image;
  return operand;
}

void add_cases(const Key& key, std::vector<CatalogueCase>& cases) {
  if (!supported(key)) return;
  if (key.variant == Variant::plain) cases.push_back({key, false});
  if (key.op != Op::zero_crossings) cases.push_back({key, true});
}

}  // namespace

std::string CatalogueCase::name() const {
  constexpr const char* image_names[] = {"image", "masked", "3_channels", "4_channels"};
  std::string types = name_of(key.a);
  if (key.b != key.a) types += "_by_" + name_of(key.b);
  if (key.out != key.a) types += "_to_" + name_of(key.out);
  return row_of(key.op).name + ("/" + types + "/") +
         (image ? image_names[static_cast<int>(key.variant)] : "signal");
}

std::vector<CatalogueCase> catalogue_cases() {
  std::vector<Type> types;
  for (int type = 1; type < detail::type_count; ++type) types.push_back(static_cast<Type>(type));

  std::vector<CatalogueCase> cases;
  for (const Type a : types) {
    for (const detail::Row& row : detail::catalogue::rows) {
      for (const Type b : types) {
        for (const Type out : types) {
          for (const Variant variant :
               {Variant::plain, Variant::masked, Variant::three_channels, Variant::four_channels}) {
            add_cases({row.op, a, b, out, variant}, cases);
          }
        }
      }
    }
  }
  return cases;
}

std::vector<Array> arrays_of(const CatalogueCase& entry) {
  const Key& key = entry.key;
  const std::size_t channels = channels_of(key.variant);
  std::vector<Array> arrays;
  const auto add_view = [&](Role role, Type type) {
    const std::size_t row =
        (entry.image ? image_width : signal_length) * channels * facts_of(type).bytes;
    const std::size_t pitch = (row / 128 + 1) * 128;
    arrays.push_back(entry.image ? Array{role, type, row * image_height, pitch * image_height}
                                 : Array{role, type, row, row});
  };

  const int inputs = row_of(key.op).inputs;
  if (inputs >= 1) add_view(Role::input, key.a);
  if (inputs == 2) add_view(Role::input, key.b);
  if (key.variant == Variant::masked) add_view(Role::mask, Type::u8);
  if (!is_reduction(key.op)) {
    const bool accumulates = key.op == Op::add_product || key.op == Op::add_product_scalar;
    add_view(accumulates ? Role::update : Role::output, key.out);
    return arrays;
  }
  for (const Type type : results_of(key)) {
    const std::size_t bytes =
        facts_of(type).bytes * channels * (key.op == Op::histogram ? bins : 1);
    arrays.push_back({Role::result, type, bytes, bytes});
  }
  return arrays;
}

Job job_of(const CatalogueCase& entry, const std::vector<void*>& addresses, std::size_t count) {
  const std::vector<Array> arrays = arrays_of(entry);
  Job job{};
  detail::JobBuilder builder(job, entry.key.op);
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const Array& array = arrays[i];
    if (array.role == Role::result) {
      builder.result(addresses[i], array.type, entry.key.op == Op::histogram ? bins : 1);
    } else if (array.role == Role::mask) {
      builder.mask();
    } else {
      detail::Operand operand = operand_of(entry, array, addresses[i], count);
      if (i + 1 < arrays.size() && arrays[i + 1].role == Role::mask) {
        operand.masked = true;
        operand.mask = operand_of(entry, arrays[i + 1], addresses[i + 1], count).data;
      }
      builder.view(array.role, operand, array.type);
    }
  }
  add_scalars(builder, entry.key);
  return job;
}

}  // namespace nppbatch::bench
