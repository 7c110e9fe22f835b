#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>

#include "wordgame/boards/board_generator.hpp"

namespace py = pybind11;
namespace boards = gridmill::boards;

namespace {

boards::Generator create(boards::Symmetry symmetry, bool clear_beside_centre,
                         std::array<int, boards::kKinds> counts, int opening, int word,
                         int short_word, int tile, int min_opening_tile, int clear_flanks) {
  py::gil_scoped_release released;
  auto generator = boards::Generator::create(
      {symmetry,
       clear_beside_centre,
       counts,
       {opening, word, short_word, tile, min_opening_tile, clear_flanks}});
  if (!generator) throw py::value_error("no board obeys these rules");
  return std::move(*generator);
}

std::optional<std::string> squares(const boards::Generator& generator, std::uint64_t seed,
                                   std::uint64_t index) {
  const auto board = generator.board(seed, index);
  if (!board) return std::nullopt;
  return std::string(board->begin(), board->end());
}

}  // namespace

void register_boards(py::module_ module) {
  module.attr("MOST_BONUSES") = boards::kMostBonuses;
  module.attr("MOST_DRAWS") = boards::Generator::kMostDraws;
  py::enum_<boards::Symmetry>(module, "Symmetry")
      .value("one_diagonal", boards::Symmetry::kOneDiagonal)
      .value("both_diagonals", boards::Symmetry::kBothDiagonals)
      .value("all_eight", boards::Symmetry::kAllEight);
  module.def("small_orbit_size", &boards::small_orbit_size);
  py::class_<boards::Generator>(module, "Generator")
      .def(py::init(&create))
      .def("distinct_boards", &boards::Generator::distinct_boards)
      .def("squares", &squares, py::call_guard<py::gil_scoped_release>());
}
