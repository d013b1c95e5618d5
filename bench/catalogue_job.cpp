#include "bench/catalogue_job.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <nppbatch/views.hpp>

#include "runtime/jobs/make_job.hpp"

namespace nppbatch::bench {
namespace {

using detail::facts_of;
using detail::Key;
using detail::Op;
using detail::Operand;
using detail::Variant;
using detail::jobs::Argument;
using Form = Items::Form;

constexpr std::uint32_t bins = 256;

constexpr std::size_t cell_width = 40, cell_height = 24, cells_across = item_width / cell_width;
constexpr std::size_t cells_in_item = cells_across * (item_height / cell_height);

/// The items lie one below the other in one image. Its cells slant, so that their edges cut
/// through the patches of the kernels.
std::vector<std::int32_t> label_table(std::size_t count) {
  std::vector<std::int32_t> labels(count * item_height * item_width);
  for (std::size_t y = 0; y < count * item_height; ++y) {
    for (std::size_t x = 0; x < item_width; ++x) {
      const std::size_t column = (x + y % cell_height) / cell_width % cells_across;
      labels[y * item_width + x] =
          static_cast<std::int32_t>(y / cell_height * cells_across + column + 1);
    }
  }
  return labels;
}

std::vector<std::int32_t> offset_table(std::size_t count) {
  std::vector<std::int32_t> offsets(count + 1);
  for (std::size_t i = 0; i <= count; ++i)
    offsets[i] = static_cast<std::int32_t>(i * item_width * item_height);
  return offsets;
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

/// The table of offsets or labels comes before the views, as a per-item scalar does.
std::vector<Array> arrays_of(const Key& key, const Items& items) {
  std::vector<Array> arrays;
  if (items.form == Form::segments)
    arrays.push_back({Role::argument, Type::s32, 4, 0, {}, offset_table});
  if (items.form == Form::labels)
    arrays.push_back({Role::argument, Type::s32, 4 * item_width * item_height, 0, {}, label_table});
  const detail::Operands& operands = schema_of(key.op).operands;
  if (items.form == Form::per_item) {
    const Type type = likeliest(operands.slots[operands.count - 1], key);
    const std::size_t bytes = facts_of(type).bytes * items.channels;
    arrays.push_back({Role::argument, type, bytes, bytes});
  }

  const std::size_t parts = items.form == Form::columns  ? items.width
                            : items.form == Form::labels ? cells_in_item
                                                         : 1;
  for (const detail::Slot& slot : operands) {
    const Type type = likeliest(slot, key);
    const std::size_t pixel = facts_of(type).bytes * items.channels, row = items.width * pixel;
    if (slot.role == Role::mask ? items.form != Form::masked : slot.optional) continue;
    if (is_view(slot.role)) {
      const std::size_t pitch = items.height > 1 ? pitch_for(row) : row;
      arrays.push_back({slot.role, type, row * items.height, pitch * items.height});
      if (slot.role == Role::mask) arrays.back().pattern = {0x0101010101010101, 0};
    } else if (slot.role == Role::result) {
      const std::size_t bytes = pixel * parts * (slot.shape == detail::ShapeRule::bins ? bins : 1);
      arrays.push_back({Role::result, type, bytes, bytes});
    }
  }
  return arrays;
}

Operand operand_of(const Items& items, const Array& array, const std::byte* address,
                   const std::byte* table, std::size_t count) {
  const auto* numbers = reinterpret_cast<const std::int32_t*>(table);
  const std::size_t pitch = array.stride / items.height;
  Operand operand = items.height > 1 ? image(address, pitch, items.width, items.height,
                                             static_cast<int>(items.channels))
                                           .operand()
                                     : signal(address, items.width).operand();
  switch (items.form) {
    case Form::segments:
      return segments(signal(address, count * items.width), numbers, count).operand();
    case Form::labels:
      operand.height *= count;
      return labels(ImageView<const std::byte>(operand),
                    image(numbers, 4 * items.width, items.width, operand.height),
                    count * cells_in_item)
          .operand();
    case Form::columns:
      operand = columns(address, items.width, items.height, pitch).operand();
      operand.data.stride = facts_of(array.type).bytes;
      return operand;
    default:
      operand.count = count;
      operand.data.stride = array.stride;
      operand.finite = items.form == Form::finite;
      return operand;
  }
}

Job job_of(const Key& key, const Items& items, const std::vector<Array>& arrays,
           const Addresses& addresses, std::size_t count) {
  std::vector<Argument> arguments;
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const Array& array = arrays[i];
    if (array.role == Role::result) arguments.push_back(Argument::array(array.type, addresses[i]));
    if (!is_view(array.role)) continue;
    const Operand operand = operand_of(items, array, addresses[i], addresses[0], count);
    if (array.role == Role::mask) {
      arguments.back().operand.masked = true;
      arguments.back().operand.mask = operand.data;
    } else {
      arguments.push_back(Argument::view(array.type, operand));
    }
  }
  add_scalars(key, arguments);
  if (items.form == Form::per_item)
    arguments.back() = Argument::array(arrays[0].type, addresses[0]);
  return make_job(key.op, arguments, {key.op == Op::histogram ? int{bins} : 0});
}

}  // namespace

Batch CatalogueCase::without_memory(std::size_t count) const {
  Addresses addresses;
  for (std::uintptr_t i = 1; i <= arrays.size(); ++i)
    addresses.push_back(reinterpret_cast<std::byte*>(i << 32U));
  Batch batch;
  record(batch, addresses, count);
  return batch;
}

std::size_t CatalogueCase::item_bytes() const {
  std::size_t bytes = 0;
  for (const Array& array : arrays)
    bytes += array.item_bytes * (array.role == Role::update ? 2 : 1);
  return bytes;
}

std::size_t CatalogueCase::count_for(std::size_t bytes, std::size_t room) const {
  std::size_t read = 0, written = 0;
  for (const Array& array : arrays) {
    if (array.is_written() || array.role == Role::unused) {
      written += array.stride;
    } else {
      read = std::max(read, array.stride);
    }
  }
  // Each array is rounded up to 256 bytes.
  return std::min(bytes / item_bytes(), (room - 256 * arrays.size()) / std::max(read, written));
}

HostArrays::HostArrays(const CatalogueCase& entry, std::size_t count) {
  for (const Array& array : entry.arrays) {
    if (array.table != nullptr) {
      memory.push_back(array.table(count));
    } else {
      memory.emplace_back(count * array.stride / 4 + 1, array.poison_byte() * 0x01010101);
    }
    addresses.push_back(reinterpret_cast<std::byte*>(memory.back().data()));
  }
}

std::string name_of(Type type) {
  std::string name = facts_of(type).name;
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

std::vector<Key> keys_of(Variant variant) {
  std::vector<Type> types;
  for (int type = 1; type < detail::type_count; ++type) types.push_back(static_cast<Type>(type));

  std::vector<Key> keys;
  for (const Type a : types) {
    for (const detail::Schema& row : detail::catalogue::schemas) {
      for (const Type b : types) {
        for (const Type out : types) {
          if (const Key key{row.op, a, b, out, variant}; supported(key)) keys.push_back(key);
        }
      }
    }
  }
  return keys;
}

CatalogueCase case_of(const Key& key, const Items& items) {
  std::string types = name_of(key.a);
  if (key.b != key.a) types += "_by_" + name_of(key.b);
  if (key.out != key.a) types += "_to_" + name_of(key.out);

  const std::vector<Array> arrays = arrays_of(key, items);
  const auto record = [=](Batch& batch, Addresses addresses, std::size_t count) {
    if (items.form != Form::columns) return batch.add(job_of(key, items, arrays, addresses, count));
    // Each item is a matrix, and a view has the columns of only one.
    for (std::size_t item = 0; item < count; ++item) {
      batch.add(job_of(key, items, arrays, addresses, 1));
      for (std::size_t i = 0; i < arrays.size(); ++i) addresses[i] += arrays[i].stride;
    }
  };
  // The terms of a complex dot product cancel, and leave their rounding errors.
  return {schema_of(key.op).name + ("/" + types + "/") + items.name, arrays, record,
          key.op == Op::dot ? 0.5 : 1e-5, items.form == Form::labels};
}

Cases catalogue_cases() {
  constexpr std::size_t width = 960, height = 72;
  const std::pair<Variant, Items> kinds[] = {
      {Variant::plain, {"signal", 65'536, 1}},
      {Variant::plain, {"image", width, height}},
      {Variant::masked, {"masked", width, height, 1, Form::masked}},
      {Variant::three_channels, {"3_channels", width, height, 3}},
      {Variant::four_channels, {"4_channels", width, height, 4}}};

  Cases cases;
  for (const auto& [variant, items] : kinds) {
    for (const Key& key : keys_of(variant)) {
      // The sweep of the other families has these, and a count need not read anything.
      const detail::Schema& row = schema_of(key.op);
      if (row.family == detail::Family::select || row.family == detail::Family::labels ||
          key.op == Op::count)
        continue;
      if (items.height == 1 || !row.operands.has(detail::takes_only_signals))
        cases.push_back(case_of(key, items));
    }
  }
  return cases;
}

}  // namespace nppbatch::bench
