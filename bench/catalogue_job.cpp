#include "bench/catalogue_job.hpp"

#include <algorithm>
#include <cstdint>

#include "runtime/jobs/make_job.hpp"

#include "bench/data.hpp"

namespace nppbatch::bench {
namespace {

using detail::facts_of;
using detail::Key;
using detail::Op;
using detail::Role;
using detail::Variant;
using detail::jobs::Argument;

constexpr std::size_t signal_length = 65'536, image_width = 960, image_height = 72;
constexpr std::uint32_t bins = 256;

std::size_t channels_of(Variant variant) {
  if (variant == Variant::three_channels) return 3;
  return variant == Variant::four_channels ? 4 : 1;
}

std::string name_of(Type type) {
  std::string name = facts_of(type).name;
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

// The type that a user is likeliest to choose: single precision only of single precision.
Type likeliest(const detail::Slot& slot, const Key& key) {
  namespace types = detail::types;
  const detail::TypeSet allowed = types_for(slot.type, key);
  const bool single = contains(types::f32 | types::cf32 | types::halves, key.b);
  for (const Type type :
       {single ? Type::f32 : Type::f64, single ? Type::cf32 : Type::cf64, Type::s32}) {
    if (contains(allowed, type)) return type;
  }
  return static_cast<Type>(__builtin_ctz(allowed));
}

// The scalars rise, as bounds must, and lie among the data, so that thresholds go both ways.
void add_scalars(const Key& key, std::vector<Argument>& arguments) {
  if (key.op == Op::histogram && contains(detail::types::integers, key.a)) {
    const int lower = key.a == Type::s16 ? INT16_MIN : 0;
    for (const int bound : {lower, lower + (1 << 8 * facts_of(key.a).bytes)}) {
      arguments.push_back(Argument::scalar(Type::s32, &bound));
    }
    return;
  }
  std::uint64_t byte = 0x6B;
  for (const detail::Slot& slot : schema_of(key.op).operands) {
    if (slot.role != Role::scalar) continue;
    const Type type = likeliest(slot, key);
    const Pattern pattern = pattern_of(type);
    const std::uint64_t bits = ((byte * 0x0101010101010101) & pattern.keep) | pattern.set;
    const std::uint64_t words[] = {bits, bits};
    arguments.push_back(Argument::scalar(type, words));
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
  // The group `views/` has these, and a count need not read anything.
  const detail::Family family = schema_of(key.op).family;
  if (family == detail::Family::select || family == detail::Family::labels || key.op == Op::count)
    return;
  if (!supported(key)) return;
  if (key.variant == Variant::plain) cases.push_back({key, false});
  if (!schema_of(key.op).operands.has(detail::takes_only_signals)) cases.push_back({key, true});
}

}  // namespace

std::string CatalogueCase::name() const {
  constexpr const char* image_names[] = {"image", "masked", "3_channels", "4_channels"};
  std::string types = name_of(key.a);
  if (key.b != key.a) types += "_by_" + name_of(key.b);
  if (key.out != key.a) types += "_to_" + name_of(key.out);
  return schema_of(key.op).name + ("/" + types + "/") +
         (image ? image_names[static_cast<int>(key.variant)] : "signal");
}

std::vector<CatalogueCase> catalogue_cases() {
  std::vector<Type> types;
  for (int type = 1; type < detail::type_count; ++type) types.push_back(static_cast<Type>(type));

  std::vector<CatalogueCase> cases;
  for (const Type a : types) {
    for (const detail::Schema& row : detail::catalogue::schemas) {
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

  for (const detail::Slot& slot : schema_of(key.op).operands) {
    const bool wanted = slot.role == Role::mask ? key.variant == Variant::masked : !slot.optional;
    if (!wanted) continue;
    const Type type = likeliest(slot, key);
    if (is_view(slot.role)) add_view(slot.role, type);
    if (slot.role != Role::result) continue;
    const std::size_t bytes =
        facts_of(type).bytes * channels * (slot.shape == detail::ShapeRule::bins ? bins : 1);
    arrays.push_back({Role::result, type, bytes, bytes});
  }
  return arrays;
}

Job job_of(const CatalogueCase& entry, const std::vector<void*>& addresses, std::size_t count) {
  const std::vector<Array> arrays = arrays_of(entry);
  std::vector<Argument> arguments;
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const Array& array = arrays[i];
    const detail::Operand operand = operand_of(entry, array, addresses[i], count);
    if (array.role == Role::mask) {
      arguments.back().operand.masked = true;
      arguments.back().operand.mask = operand.data;
    } else {
      arguments.push_back(is_view(array.role) ? Argument::view(array.type, operand)
                                              : Argument::array(array.type, addresses[i]));
    }
  }
  add_scalars(entry.key, arguments);
  return make_job(entry.key.op, arguments, {entry.key.op == Op::histogram ? int{bins} : 0});
}

}  // namespace nppbatch::bench
