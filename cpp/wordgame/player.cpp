#include "wordgame/player.hpp"

#include "wordgame/generator.hpp"

namespace gridmill::wordgame {
namespace {

// The top-scoring play, or a pass. It never exchanges, so its games always end.
class Greedy : public Player {
 public:
  Move choose(const View& view, const Position& position) override {
    if (const auto play = generator_.best(position, view.rack)) return *play;
    return Pass{};
  }

 private:
  Generator generator_;
};

}  // namespace

std::vector<std::string_view> player_names() { return {"greedy"}; }

std::unique_ptr<Player> make_player(std::string_view name) {
  if (name == "greedy") return std::make_unique<Greedy>();
  return nullptr;
}

}  // namespace gridmill::wordgame
