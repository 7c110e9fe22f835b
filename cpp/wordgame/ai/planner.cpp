#include "wordgame/ai/planner.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "wordgame/ai/inference.hpp"

namespace gridmill::wordgame {
namespace {

constexpr int kPlaysPerCandidate = 5;  // So many more are rated at a glance than get trials.
constexpr std::size_t kFinalists = 6;
constexpr int kBatch = 4;
constexpr int kMostDeals = 2000;  // Trials that end at once, or repeat, take no work.
static_assert(kMostDeals <= Race::kMostSamples);

// A glance misjudges the gap between two moves by about 5 points, and by 15 as the game closes.
// `per_point` is what a point adds to the utility.
RaceRules race_rules(bool is_closing, Points per_point) {
  return {.prior_samples = is_closing ? 6 : 30,
          .noise = per_point * (is_closing ? 40 : 28),
          .drop_tenths = 22,
          .indifference = kCertain * 15 / 10'000};
}

}  // namespace

PlannerSettings PlannerSettings::of(const Knowledge& knowledge) {
  PlannerSettings settings;
  const auto read = [&](const char* name, int& value, int low, int high) {
    if (knowledge.settings.contains(name)) value = knowledge.setting(name, low, high);
  };
  read("planner.candidates", settings.candidates, 1, 1000);
  read("planner.work", settings.work, 0, kMostWork);
  read("planner.closing_candidates", settings.closing_candidates, 1, 1000);
  read("planner.closing_work", settings.closing_work, 0, kMostWork);
  read("planner.endgame_work", settings.endgame_work, 0, kMostWork);
  read("planner.guesses", settings.guesses, 0, 100'000);
  return settings;
}

Planner::Planner(const Knowledge& knowledge, const PlannerSettings& settings, Generator& generator,
                 const View& view, const Position& position, std::uint64_t seed)
    : knowledge_(knowledge),
      settings_(settings),
      generator_(generator),
      view_(view),
      position_(position),
      seed_(seed),
      lookahead_(knowledge, generator, view, position) {}

ImaginedGame Planner::deal() {
  if (!dealer_) {
    dealer_.emplace(
        view_, likely_leaves(knowledge_, generator_, view_, position_, settings_.guesses, seed_),
        seed_);
  }
  return {view_, position_, dealer_->next()};
}

std::vector<Option> Planner::candidates() {
  return lookahead_.options(kPlaysPerCandidate * most_candidates());
}

Option Planner::best_of(std::vector<Option> options) {
  const bool is_closing = lookahead_.is_closing();
  options.resize(std::min<std::size_t>(options.size(), most_candidates()));
  const auto glance = [&](Points worth) { return lookahead_.at_a_glance(worth).utility(); };
  std::vector<Points> estimates;
  for (const Option& option : options) {
    estimates.push_back(glance(option.worth) + lookahead_.preference(option.move));
  }
  constexpr Points kReach = 20 * kEquityPerPoint;
  const Points rise = glance(options[0].worth + kReach) - glance(options[0].worth - kReach);
  const RaceRules rules = race_rules(is_closing, rise * kEquityPerPoint / (2 * kReach));

  const bool has_final = is_closing && view_.players == 2;
  const int work = is_closing ? settings_.closing_work : settings_.work;
  const int first_work = is_closing ? work / 4 : work;
  std::vector<Points> gaps = run_race(options, estimates, rules, first_work);
  if (has_final) {
    // The best few race again, now with their endgames searched.
    std::vector<std::size_t> order(options.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return gaps[at]; });
    std::vector<Option> finalists;
    estimates.clear();
    for (const std::size_t at : std::span(order).first(std::min(order.size(), kFinalists))) {
      finalists.push_back(options[at]);
      estimates.push_back(gaps[at]);
    }
    options = std::move(finalists);
    lookahead_.search_endgames();
    gaps = run_race(options, estimates, rules, work - first_work);
  }
  return options[std::ranges::max_element(gaps) - gaps.begin()];
}

// Near the end a glance tells less, so more moves get trials.
int Planner::most_candidates() const {
  return lookahead_.is_closing() ? settings_.closing_candidates : settings_.candidates;
}

// Gives each option's utility less the winner's.
std::vector<Points> Planner::run_race(const std::vector<Option>& options,
                                      const std::vector<Points>& estimates, const RaceRules& rules,
                                      int work) {
  Race race(estimates, rules);
  const std::int64_t limit = lookahead_.work() + work;
  for (int sample = 0; sample < kMostDeals && lookahead_.work() < limit; ++sample) {
    if (sample % kBatch == 0) race.drop_hopeless();
    if (race.running().size() == 1) break;
    const ImaginedGame game = deal();
    for (const std::size_t at : race.running()) {
      const Option& option = options[at];
      race.record(at,
                  lookahead_.trial(game, option).utility() + lookahead_.preference(option.move));
    }
  }
  return race.gaps();
}

}  // namespace gridmill::wordgame
