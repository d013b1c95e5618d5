#include "runtime/npp/size_query.hpp"

#include <algorithm>
#include <deque>
#include <string_view>

#include <nppbatch/detail/job/operand.hpp>

#include "runtime/npp/installed.hpp"

namespace nppbatch::detail::npp {
namespace {

const Symbol* find_query(std::string_view name) {
  static const std::deque<Symbol>& queries = *[] {
    const Entries<Callee> declared = installed_size_queries();
    return new std::deque<Symbol>(declared.begin(), declared.end());
  }();
  const auto found = std::partition_point(queries.begin(), queries.end(),
                                          [&](const Symbol& query) { return query.name < name; });
  return found != queries.end() && found->name == name ? &*found : nullptr;
}

}  // namespace

int ask_size(const Callee& query, std::uint64_t* words, const NppStreamContext& context,
             std::size_t& bytes) {
  // Some queries answer in 32 bits, which are the low ones on every platform that CUDA has.
  bytes = 0;
  words[(*query.signature)[answer_parameter(*query.signature)].word] = address_of(&bytes);
  return query(words, context);
}

int SizeQuery::measure(const std::uint64_t* arguments, const NppStreamContext& context,
                       std::size_t& bytes) const {
  std::uint64_t words[max_call_words];
  std::transform(sources.begin(), sources.end(), words, [&](const Source& source) {
    std::uint64_t sum = source.constant;
    for (const int word : source.words) sum += arguments[word];
    return sum;
  });
  return ask_size(query->callee(), words, context, bytes);
}

std::vector<SizeQuery> find_size_queries(const Signature& signature, const Description& description,
                                         const Layout& layout, ParameterSet scratch) {
  const auto argument = [&](int parameter) {
    return SizeQuery::Source{{signature[parameter].word}};
  };

  std::vector<SizeQuery> queries;
  for (int buffer = 0; buffer < signature.count; ++buffer) {
    if (!has(scratch, buffer)) continue;
    const bool advanced = !queries.empty();
    const char* name = description.size_queries[queries.size()];
    const Symbol* query = name != nullptr ? find_query(name) : nullptr;
    if (query == nullptr) return {};
    std::vector<SizeQuery::Source> sources{argument(layout.size)};
    if (layout.level_count != no_parameter) sources.push_back(argument(layout.level_count));
    if (advanced) {
      sources.push_back(argument(layout.shape));
      sources.push_back({{}, facts_of(signature[layout.planes.back().data].type).bytes});
      sources.push_back({{}, static_cast<std::uint64_t>(layout.channels)});
    } else if (layout.shape != no_parameter) {
      // The manual does not say whether the size is the image's, the template's or the output's.
      // The sum of the first two covers all three.
      sources[0].words.push_back(signature[layout.shape].word);
    }
    if (query->signature->words != static_cast<int>(sources.size()) + 1) return {};
    queries.push_back({query, std::move(sources), signature[buffer].word});
  }
  return queries;
}

}  // namespace nppbatch::detail::npp
