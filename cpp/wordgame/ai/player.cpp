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

using Made = std::unique_ptr<Player>;

struct Level {
  std::string_view name;
  Made (*make)(const Knowledge&);
  bool needs_knowledge = true;
};

// The command line, the C interface and the preview's page all take their levels from here.
constexpr Level kLevels[] = {
    {.name = "greedy",
     .make = [](const Knowledge&) -> Made { return std::make_unique<Greedy>(); },
     .needs_knowledge = false},
    {"easy", [](const Knowledge& known) -> Made { return std::make_unique<Human>(known, "easy"); }},
    {"medium",
     [](const Knowledge& known) -> Made { return std::make_unique<Human>(known, "medium"); }},
    {"hard", [](const Knowledge& known) -> Made { return std::make_unique<Hard>(known); }},
    {"expert", make_expert},
};

const Level* level_called(std::string_view name) {
  for (const Level& level : kLevels) {
    if (level.name == name) return &level;
  }
  return nullptr;
}

}  // namespace

std::vector<std::string_view> player_names() {
  std::vector<std::string_view> names;
  for (const Level& level : kLevels) names.push_back(level.name);
  return names;
}

bool needs_knowledge(std::string_view name) {
  const Level* level = level_called(name);
  return level && level->needs_knowledge;
}

std::unique_ptr<Player> make_player(std::string_view name, const Knowledge& knowledge) {
  const Level* level = level_called(name);
  return level ? level->make(knowledge) : nullptr;
}

}  // namespace gridmill::wordgame
