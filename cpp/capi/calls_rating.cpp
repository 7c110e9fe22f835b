// The calls that rate players, under the settings in the bundle.
#include <algorithm>
#include <cmath>
#include <map>

#include "capi/calls.hpp"
#include "rating/league.hpp"

namespace gridmill::capi::calls {
namespace {

constexpr const char* kRatingFile = "wordgame/rating.json";

Document rating_settings(const Library& library, Fault& fault) {
  if (!library.has(kRatingFile)) {
    fault.bad_file(kRatingFile, "is missing; add it, from a bundle of a Gridmill after 0.2");
  }
  return library.document(kRatingFile, fault);
}

double fraction_within(Field field, double low, double high) {
  const double found = field.fraction();
  if (found >= low && found <= high) return found;
  field.reject("expected a number from " + Json(low).written() + " to " + Json(high).written());
  return low;
}

// Within the ranges of gridmill/wordgame_tools/rating/settings.py.
rating::Method read_method(Field settings) {
  const auto within = [&](const char* name, double low, double high) {
    return fraction_within(settings[name], low, high);
  };
  const double lowest = within("min_rating", -1100, 10'000);
  const double widest = fraction_within(settings["start"]["deviation"], 1, 1000);
  return {within("tau", 0.01, 2),
          {lowest, within("max_rating", lowest, 12'500), within("max_change", 1, 10'000),
           within("min_deviation", 0.5, widest), widest, within("max_volatility", 0.001, 1)},
          {1, within("pair_weight_of_three", 0.01, 1), within("pair_weight_of_four", 0.01, 1)}};
}

bool is_sound(const rating::Rating& own) {
  return std::isfinite(own.rating + own.deviation + own.volatility) && own.deviation > 0 &&
         own.volatility > 0;
}

rating::Rating read_rating(Field field) {
  const rating::Rating read{field["rating"].fraction(), field["deviation"].fraction(),
                            field["volatility"].fraction()};
  if (!is_sound(read)) field.reject("expected a deviation and a volatility above 0");
  return read;
}

struct Entrant {
  rating::Rating rating;
  int idle_periods = 0;
};

std::map<std::string, Entrant> read_entrants(Field ratings) {
  std::map<std::string, Entrant> entrants;
  for (const Field own : ratings.members()) {
    if (own.is_null()) continue;
    const int idle = own.has("idle_periods") ? own["idle_periods"].number(0, 1'000'000) : 0;
    entrants[own.key()] = {read_rating(own), idle};
  }
  return entrants;
}

std::vector<std::string> read_players(Field field) {
  const std::vector<Field> listed = field.elements();
  if (listed.size() < 2 || listed.size() > 4) {
    field.reject("a game has 2 to 4 players, and this one has " + std::to_string(listed.size()));
    return {};
  }
  std::vector<std::string> players;
  for (const Field player : listed) {
    const std::string name = player.text();
    if (std::ranges::count(players, name)) field.reject(in_quotes(name) + " is in this game twice");
    players.push_back(name);
  }
  return players;
}

}  // namespace

Json rate(Field request, Library& library) {
  Fault& fault = request.fault();
  auto entrants = read_entrants(request["ratings"]);
  const Document file = rating_settings(library, fault);
  const Field settings = in_known_format(file.root());
  const Entrant newcomer{read_rating(settings["start"])};
  rating::League league(read_method(settings));
  std::map<std::string, std::size_t> numbers;
  for (const Field result : request["results"].elements()) {
    const std::vector<std::string> players = read_players(result["players"]);
    const std::vector<Field> ranks = result["ranks"].elements(players.size());
    std::vector<rating::Seat> seats;
    for (const std::string& name : players) {
      if (!numbers.contains(name)) {
        const Entrant& own = entrants.try_emplace(name, newcomer).first->second;
        numbers[name] = league.join(own.rating, -1 - own.idle_periods);
      }
      // Scores in the place of ranks would make the winner lose.
      const int rank = ranks[seats.size()].number(1, static_cast<int>(players.size()));
      seats.push_back({numbers[name], static_cast<double>(rank)});
    }
    if (fault) return {};
    league.play(seats, 0);
  }
  league.close_period();
  Json ratings = Json::object({});
  for (const auto& [name, number] : numbers) {
    const rating::Rating own = league.at_start_of(1, number);
    if (!is_sound(own)) {
      request["ratings"].reject("too far off the scale to rate " + in_quotes(name));
      return {};
    }
    ratings.add(name, Json::object({{"rating", own.rating},
                                    {"deviation", own.deviation},
                                    {"volatility", own.volatility}}));
  }
  return Json::object({{"ratings", ratings}});
}

Json tier(Field request, Library& library) {
  const Field given = request["rating"];
  const double points = (given.is_object() ? given["rating"] : given).fraction();
  const Document file = rating_settings(library, request.fault());
  const Field listed = in_known_format(file.root())["tiers"];
  const std::vector<Field> tiers = listed.elements();
  std::vector<double> floors;
  for (const Field each : tiers) floors.push_back(each["rating"].fraction());
  if (tiers.empty()) listed.reject("expected at least one tier");
  if (request.fault()) return {};
  return Json::object({{"tier", tiers[rating::tier_of(points, floors)]["name"].text()}});
}

}  // namespace gridmill::capi::calls
