#include "wordgame/ai/player.hpp"

#include "wordgame/ai/expert.hpp"
#include "wordgame/ai/hard.hpp"
#include "wordgame/ai/human.hpp"
#include "wordgame/movegen/generator.hpp"

namespace gridmill::wordgame {
namespace {

// The top-scoring play, or a pass. It never exchanges, so its games always end.
class Greedy : public Player {
 public:
  Move choose(const View& view, const Position& position, std::uint64_t) override {
    if (const auto play = generator_.best(position, view.rack)) return *play;
    return Pass{};
  }

 private:
  Generator generator_;
};

class Hard : public Player {
 public:
  explicit Hard(const Knowledge& knowledge) : knowledge_(knowledge) {}

  Move choose(const View& view, const Position& position, std::uint64_t seed) override {
    return hard_move(knowledge_, generator_, view, position, seed);
  }

 private:
  const Knowledge& knowledge_;
  Generator generator_;
};

}  // namespace

std::vector<std::string_view> player_names() {
  return {"greedy", "easy", "medium", "hard", "expert"};
}

std::unique_ptr<Player> make_player(std::string_view name, const Knowledge& knowledge) {
  if (name == "greedy") return std::make_unique<Greedy>();
  if (name == "easy" || name == "medium") return std::make_unique<Human>(knowledge, name);
  if (name == "hard") return std::make_unique<Hard>(knowledge);
  if (name == "expert") return make_expert(knowledge);
  return nullptr;
}

}  // namespace gridmill::wordgame
