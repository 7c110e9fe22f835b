#include "wordgame/ai/expert.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "wordgame/ai/endgame.hpp"
#include "wordgame/ai/planner.hpp"

namespace gridmill::wordgame {
namespace {

class Expert : public Player {
 public:
  explicit Expert(const Knowledge& knowledge)
      : knowledge_(knowledge), settings_(PlannerSettings::of(knowledge)) {}

  Move choose(const View& view, const Position& position, std::uint64_t seed) override {
    return is_endgame(view) ? search(view, position) : plan(view, position, seed);
  }

 private:
  Move plan(const View& view, const Position& position, std::uint64_t seed) {
    Planner planner(knowledge_, settings_, generator_, view, position, seed);
    std::vector<Option> options = planner.candidates();
    const auto is_play = [](const Option& option) {
      return std::holds_alternative<Play>(option.move);
    };
    if (!may_exchange(knowledge_, position.rules(), view, std::ranges::any_of(options, is_play),
                      seed)) {
      std::erase_if(options, std::not_fn(is_play));
    }
    return options.empty() ? Pass{} : planner.best_of(options).move;
  }

  Move search(const View& view, const Position& position) {
    const ImaginedGame game(view, position, unseen_tiles(view));
    EndgameEffort effort =
        endgame_effort(knowledge_, knowledge_.setting("expert.endgame_work", 0, kMostWork));
    effort.close_work = settings_.endgame_work;
    return search_endgame(game, generator_, effort, clean_plays_only(knowledge_)).move;
  }

  const Knowledge& knowledge_;
  PlannerSettings settings_;
  Generator generator_;
};

}  // namespace

std::unique_ptr<Player> make_expert(const Knowledge& knowledge) {
  return std::make_unique<Expert>(knowledge);
}

}  // namespace gridmill::wordgame
