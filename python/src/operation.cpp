#include "python/src/operation.hpp"

namespace nppbatch::python {

using namespace detail;
using Kind = Parameter::Kind;

const std::vector<const char*>& results_of(const NamedOperation& operation) {
  static const auto all = [] {
    std::vector<std::vector<const char*>> lists;
    for (const NamedOperation& one : jobs::named_operations()) {
      auto& names = lists.emplace_back();
      // An index into an image is never split into x and y, so no optional result is given.
      for (const Parameter& parameter : one.parameters) {
        if ((is_output(parameter) && !parameter.optional) || parameter.kind == Kind::update)
          names.push_back(parameter.name);
      }
      if (one.image == ImageOp::match_peak)
        names.assign(std::begin(peak_fields), std::end(peak_fields));
    }
    return lists;
  }();
  return all[&operation - jobs::named_operations().data()];
}

bool takes_dtype(const NamedOperation& operation) {
  if (operation.image) return operation.image < ImageOp::match_template;
  const Schema& row = schema_of(operation.rows[0]);
  const auto differs = [](const Clause& clause) { return clause.out != same; };
  const bool converts =
      std::any_of(row.support.clauses, row.support.clauses + row.support.count, differs);
  return std::any_of(row.operands.begin(), row.operands.end(), [&](const Slot& slot) {
    const TypeSet allowed = types_for(slot.type, {row.op, Type::f32, Type::f32, Type::f32, {}});
    const bool has_choice = (allowed & (allowed - 1)) != 0 && slot.type != TypeRule::index;
    return slot.role == Role::output ? converts : slot.role == Role::result && has_choice;
  });
}

bool transfers(const NamedOperation& operation) {
  return !operation.rows.empty() && schema_of(operation.rows[0]).operands.has(moves_bytes);
}

bool is_total(const Slot& slot) {
  return slot.type == TypeRule::linear && std::string_view(slot.name) != "mean";
}

Type usual_type(const Slot& slot, const Key& key) {
  const TypeSet allowed = types_for(slot.type, key);
  const bool single = contains(types::halves | types::f32 | types::cf32, key.b);
  for (const Type type : {is_total(slot) ? Type::s64 : Type::none, single ? Type::f32 : Type::f64,
                          single ? Type::cf32 : Type::cf64, Type::s64}) {
    if (contains(allowed, type)) return type;
  }
  return slot.type == TypeRule::rect ? Type::s32 : static_cast<Type>(__builtin_ctz(allowed));
}

}  // namespace nppbatch::python
