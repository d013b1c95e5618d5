#include "runtime/jobs/make_job.hpp"

#include <string>

#include <nppbatch/error.hpp>

#include "runtime/jobs/wording.hpp"

namespace nppbatch::detail::jobs {
namespace {

/// Whether every job has room for its operands, in the widest type that its operation takes.
constexpr bool all_fit_a_record() {
  for (const Schema& schema : catalogue::schemas) {
    TypeSet inputs = 0;
    for (int i = 0; i < schema.support.count; ++i) inputs |= schema.support.clauses[i].a;
    const bool wide = (inputs & (types::cs64 | types::cf64)) != 0;
    int words = 0, views = 0;
    for (const Slot& slot : schema.operands) {
      const bool twice = slot.role == Role::scalar ? wide && slot.type == TypeRule::a
                                                   : slot.shape == ShapeRule::own;
      words += twice ? 2 : 1;
      views += slot.role <= Role::update ? 1 : 0;
    }
    if (words > max_words || views > max_views) return false;
  }
  return true;
}
static_assert(all_fit_a_record(), "a row of the catalogue has too many operands");

std::string names_of(TypeSet set) {
  std::string names;
  for (int type = 1; type < type_count; ++type) {
    if (!contains(set, static_cast<Type>(type))) continue;
    add_to_list(names, type_facts[type].name, " or ");
  }
  return names;
}

[[noreturn]] void refuse_slot(const Schema& schema, const Slot& slot, const std::string& cause) {
  throw InvalidArgument(about_argument(schema.name, slot.name, cause));
}

void check_count(const Schema& schema, std::size_t given) {
  std::size_t least = 0, most = 0;
  for (const Slot& slot : schema.operands) {
    least += slot.optional ? 0 : 1;
    most += slot.role == Role::mask ? 0 : 1;
  }
  if (given >= least && given <= most) return;
  throw InvalidArgument(std::string(schema.name) + " takes " + std::to_string(least) +
                        (most > least ? " or " + std::to_string(most) : "") + " arguments, not " +
                        std::to_string(given));
}

void check_kind(const Schema& schema, const Slot& slot, Argument::Kind given) {
  const auto require = [&](bool applies, Argument::Kind kind, const char* noun) {
    if (applies && given != kind) refuse_slot(schema, slot, std::string("it must be ") + noun);
  };
  require(is_view(slot.role), Argument::Kind::view, "a view");
  require(slot.role == Role::result, Argument::Kind::array, "an array");
  require(slot.role == Role::scalar && given != Argument::Kind::array, Argument::Kind::scalar,
          "a scalar");
}

void check_types(const Schema& schema, const std::vector<Argument>& arguments) {
  const std::size_t count = arguments.size();
  Type types[Operands::capacity]{};
  for (std::size_t i = 0; i < count; ++i) types[i] = arguments[i].type;
  const Key key = key_of(schema.op, types, count);
  if (!supported(key)) {
    throw InvalidArgument(std::string(schema.name) + " does not take " + facts_of(key.a).name +
                          (key.b != key.a ? std::string(" with ") + facts_of(key.b).name : "") +
                          (key.out != key.a ? std::string(" to ") + facts_of(key.out).name : ""));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const TypeSet allowed = types_at(key, i, count);
    if (contains(allowed, types[i])) continue;
    refuse_slot(schema, slot_at(schema.operands, i),
                "it must be " + names_of(allowed) + ", not " + facts_of(types[i]).name);
  }
}

}  // namespace

Job make_job(Op op, const std::vector<Argument>& arguments, Settings settings) {
  const Schema& schema = schema_of(op);
  const Operands& operands = schema.operands;
  check_count(schema, arguments.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    check_kind(schema, slot_at(operands, i), arguments[i].kind);
  }
  check_types(schema, arguments);
  if (!operands.has(takes_scale) && settings.scale.exponent != 0)
    throw InvalidArgument(std::string(schema.name) + " takes no scale");

  Job job{};
  JobBuilder builder(job, op, operands.traits);
  builder.option(settings.option).scale(settings.scale);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument& argument = arguments[i];
    const Slot slot = slot_at(operands, i);
    if (slot.role == Role::scalar && argument.kind == Argument::Kind::array) {
      builder.per_item(argument.entries, argument.type);
    } else if (slot.role == Role::scalar) {
      builder.scalar(argument.value, facts_of(argument.type).bytes, argument.type);
    } else if (slot.role == Role::result) {
      builder.result(slot, argument.entries, argument.type);
    } else {
      builder.view(slot.role, argument.operand, argument.type, slot.shape);
      if (operands.slots[i + 1].role == Role::mask) builder.mask();
    }
  }
  builder.finish(operands.pointwise());
  validate(operands, settings.option, job);
  return job;
}

}  // namespace nppbatch::detail::jobs
