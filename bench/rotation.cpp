#include "bench/rotation.hpp"

#include <utility>
#include <vector>

namespace nppbatch::bench {
namespace {

Contender take_turns(Forms copies) {
  const auto all = std::make_shared<const Forms>(std::move(copies));
  Contender turns(all->front().label, [all, next = std::size_t{0}]() mutable {
    (*all)[next++ % all->size()].enqueue();
  });
  turns.period = all->size();
  turns.counters = all->front().counters;
  if (all->front().check) {
    turns.check = [all] {
      for (const Contender& copy : *all) copy.check();
    };
  }
  return turns;
}

class Rotation final : public Workload {
 public:
  Rotation(const Factory& make, std::size_t bytes) {
    do {
      copies_.push_back(make());
    } while (copies_.size() * copies_.front()->bytes() <= bytes);
  }

  Forms forms(const std::string& contender) override {
    std::vector<Forms> copies_of_form;
    for (const auto& copy : copies_) {
      Forms forms = copy->forms(contender);
      copies_of_form.resize(forms.size());
      for (std::size_t i = 0; i < forms.size(); ++i) {
        copies_of_form[i].push_back(std::move(forms[i]));
      }
    }
    Forms forms;
    for (Forms& copies : copies_of_form) forms.push_back(take_turns(std::move(copies)));
    return forms;
  }

  // The copies share one stream.
  void wait() override { copies_.front()->wait(); }

  void poison() override {
    for (const auto& copy : copies_) copy->poison();
  }

  void check() override {
    for (const auto& copy : copies_) copy->check();
  }

  std::size_t bytes() const override { return copies_.front()->bytes(); }

 private:
  std::vector<std::unique_ptr<Workload>> copies_;
};

}  // namespace

std::unique_ptr<Workload> make_rotation(const Factory& make, std::size_t bytes) {
  return std::make_unique<Rotation>(make, bytes);
}

}  // namespace nppbatch::bench
