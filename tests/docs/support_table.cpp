// Writes the manual's support table from the catalogue, or checks that it is current.

#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <string_view>

#include <nppbatch/detail/job/catalogue.hpp>

namespace nppbatch::detail {
namespace {

constexpr std::string_view begin_mark = "<!-- support table: generated from the catalogue -->\n";
constexpr std::string_view end_mark = "<!-- end of support table -->";

void append(std::string& list, std::string_view separator, std::string_view entry) {
  if (!list.empty()) list += separator;
  list += entry;
}

std::string names_of(TypeSet set) {
  std::string names;
  for (int i = 0; i < type_count; ++i) {
    const auto type = static_cast<Type>(i);
    if (contains(set, type)) append(names, ", ", facts_of(type).name);
  }
  return names;
}

/// One line for the types that all operands share, then one for each mixture.
std::string cell_of(const Support& support) {
  TypeSet uniform = 0;
  std::string mixtures;
  for (int i = 0; i < support.count; ++i) {
    const Clause& clause = support.clauses[i];
    if (clause.variant != Variant::plain) continue;
    if (clause.b == same && clause.out == same) {
      uniform |= clause.a;
      continue;
    }
    append(mixtures, "<br>", names_of(clause.a));
    if (clause.b != same) mixtures += " × " + names_of(clause.b);
    if (clause.out != same) mixtures += " → " + names_of(clause.out);
  }
  std::string cell = names_of(uniform);
  if (!mixtures.empty()) append(cell, "<br>", mixtures);
  return cell;
}

/// Neighbouring operations that take the same types share a line.
std::string support_table() {
  std::string table = "| Operation | Element types |\n";
  table += "|---|---|\n";
  std::string names;
  constexpr std::size_t count = std::size(catalogue::schemas);
  for (std::size_t i = 0; i < count; ++i) {
    append(names, ", ", std::string("`") + catalogue::schemas[i].name + "`");
    const std::string cell = cell_of(catalogue::schemas[i].support);
    if (i + 1 < count && cell_of(catalogue::schemas[i + 1].support) == cell) continue;
    table.append("| ").append(names).append(" | ").append(cell).append(" |\n");
    names.clear();
  }
  return table;
}

int update(const char* program, const char* path, bool write) {
  std::ifstream in(path);
  std::string page(std::istreambuf_iterator<char>(in), {});
  const std::size_t mark = page.find(begin_mark), end = page.find(end_mark, mark);
  if (end == std::string::npos) {
    std::cerr << path << " cannot be read, or lacks the lines\n" << begin_mark << end_mark << '\n';
    return 1;
  }

  const std::size_t begin = mark + begin_mark.size();
  const std::string table = support_table();
  if (page.compare(begin, end - begin, table) == 0) return 0;
  if (!write) {
    std::cerr << "The support table is stale. Run:\n  " << program << " write " << path << '\n';
    return 1;
  }
  if (std::ofstream(path) << page.replace(begin, end - begin, table) << std::flush) return 0;
  std::cerr << path << " cannot be written\n";
  return 1;
}

}  // namespace
}  // namespace nppbatch::detail

int main(int argc, char** argv) {
  const std::string_view mode = argc == 3 ? argv[1] : "";
  if (mode != "check" && mode != "write") {
    std::cerr << "usage: nppbatch_support_table check|write docs/operations.md\n";
    return 2;
  }
  return nppbatch::detail::update(argv[0], argv[2], mode == "write");
}
