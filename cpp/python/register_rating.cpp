#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <bit>

#include "rating/league.hpp"

namespace py = pybind11;

namespace gridmill::rating {
namespace {

Rating rating_from(py::handle rating) {
  return {rating.attr("rating").cast<double>(), rating.attr("deviation").cast<double>(),
          rating.attr("volatility").cast<double>()};
}

// A league whose players have names. Each joins at their first game, with `first_rating(name)`.
class NamedLeague {
 public:
  NamedLeague(double tau, std::array<double, 6> bounds, std::array<double, 3> pair_weights,
              py::function first_rating)
      : league_({tau, std::bit_cast<Bounds>(bounds), pair_weights}),
        first_rating_(std::move(first_rating)) {}

  void rate_period(int period, const py::iterable& results) {
    std::vector<Seat> seats;
    for (const py::handle result : results) {
      const py::tuple players = result.attr(players_), ranks = result.attr(ranks_);
      if (players.size() < 2 || players.size() > 4) throw py::value_error("not 2 to 4 players");
      seats.clear();
      for (std::size_t seat = 0; seat < players.size(); ++seat) {
        seats.push_back({number_of(players[seat], period), ranks[seat].cast<double>()});
      }
      league_.play(seats, period);
    }
    league_.close_period();
  }

  py::dict at_start_of(int period) const {
    py::dict ratings;
    for (const auto [name, number] : numbers_) {
      const Rating own = league_.at_start_of(period, number.cast<std::size_t>());
      ratings[name] = py::make_tuple(own.rating, own.deviation, own.volatility);
    }
    return ratings;
  }

 private:
  std::size_t number_of(const py::object& name, int period) {
    if (!numbers_.contains(name)) {
      numbers_[name] = league_.join(rating_from(first_rating_(name)), period);
    }
    return numbers_[name].cast<std::size_t>();
  }

  League league_;
  py::function first_rating_;
  py::dict numbers_;
  // Made once, and interned so that Python caches their look-up.
  py::str players_ = py::reinterpret_steal<py::str>(PyUnicode_InternFromString("players"));
  py::str ranks_ = py::reinterpret_steal<py::str>(PyUnicode_InternFromString("ranks"));
};

}  // namespace
}  // namespace gridmill::rating

void register_rating(py::module_ module) {
  using namespace gridmill::rating;
  py::class_<NamedLeague>(module, "League")
      .def(py::init<double, std::array<double, 6>, std::array<double, 3>, py::function>())
      .def("rate_period", &NamedLeague::rate_period)
      .def("at_start_of", &NamedLeague::at_start_of);
  module.def("idle_deviation", [](py::handle player, double periods, double max_deviation) {
    return idle_deviation(rating_from(player), periods, max_deviation);
  });
  module.def("tier_of", [](double rating, const std::vector<double>& floors) {
    return tier_of(rating, floors);
  });
  module.def("expected_score", [](py::handle player, py::handle opponent) {
    return expected_score(rating_from(player), rating_from(opponent));
  });
}
