#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "clues.hpp"
#include "nonogram/generate.hpp"
#include "nonogram/line.hpp"
#include "nonogram/solver.hpp"
#include "nonogram/start_model.hpp"
#include "picture.hpp"

namespace py = pybind11;
using namespace gridmill::nonogram;
using namespace py::literals;

namespace {

using Picture = std::vector<std::string>;

std::string to_text(int length, Bits filled, Bits open = 0) {
  std::string text;
  for (int x = 0; x < length; ++x) text += open & bit(x) ? '?' : filled & bit(x) ? '#' : '.';
  return text;
}

std::optional<std::pair<Bits, Bits>> solve_one_line(const Blocks& blocks, int length, Bits filled,
                                                    Bits empty) {
  const Bits line = first_cells(checked_side(length));
  if ((filled | empty) & ~line) throw py::value_error("a mark lies outside the line");
  const auto marks = solve_line(to_clue(blocks), length, {filled, empty});
  if (!marks) return std::nullopt;
  return std::pair(marks->filled, marks->empty);
}

std::optional<Picture> solve_clues(const std::vector<Blocks>& rows,
                                   const std::vector<Blocks>& columns) {
  const Solution solution = solve(to_clues(rows, columns));
  if (solution.outcome == Outcome::kContradiction) return std::nullopt;
  Picture marks;
  for (int y = 0; y < solution.filled.height; ++y) {
    marks.push_back(to_text(solution.filled.width, solution.filled.rows[y], solution.open.rows[y]));
  }
  return marks;
}

py::bytes model_of(
    const std::vector<std::pair<std::vector<Blocks>, std::vector<Blocks>>>& puzzles) {
  std::vector<Clues> clues;
  for (const auto& [rows, columns] : puzzles) clues.push_back(to_clues(rows, columns));
  return start_model(clues);
}

// Lines repeat within a batch, so each becomes a Python object once.
template <typename Make>
auto once_a_line(Make make) {
  return
      [make, made = std::unordered_map<Bits, py::object>()](std::span<const Bits> lines) mutable {
        py::tuple objects(lines.size());
        for (std::size_t index = 0; index < lines.size(); ++index) {
          py::object& object = made[lines[index]];
          if (!object) object = make(lines[index]);
          PyTuple_SET_ITEM(objects.ptr(), index, object.inc_ref().ptr());
        }
        return objects;
      };
}

py::tuple clue_tuple(Bits line) {
  const Clue clue = clue_of(line);
  py::tuple blocks(clue.count);
  for (int index = 0; index < clue.count; ++index) blocks[index] = clue.lengths[index];
  return blocks;
}

struct Batch {
  std::vector<Bits> lines;  // Each candidate's rows, then its columns.
  std::vector<std::string> keys;
  std::vector<std::tuple<int, int, unsigned>> grades;  // Difficulty, effort and techniques.
  std::int64_t steps = 0;
  std::int64_t repeats = 0;
};

Batch make_batch(const Recipe& recipe, std::uint64_t seed, const std::string& purpose,
                 std::uint64_t first, std::uint64_t count, std::int64_t steps, const Taken& taken) {
  const py::gil_scoped_release without_gil;
  Batch batch;
  for (std::uint64_t offset = 0; offset < count && batch.steps < steps; ++offset) {
    const gridmill::Rng rng(seed, purpose, first + offset);
    const auto [kept, spent, repeats] = make_candidate(recipe, rng, taken);
    batch.steps += spent;
    batch.repeats += repeats;
    if (!kept) continue;
    for (const Grid& view : {kept->picture, kept->picture.transposed()}) {
      batch.lines.insert(batch.lines.end(), view.rows.begin(), view.rows.begin() + view.height);
    }
    batch.keys.push_back(canonical_key(kept->picture));
    batch.grades.emplace_back(static_cast<int>(kept->difficulty), kept->effort, kept->techniques);
  }
  return batch;
}

py::tuple generate(const Recipe& recipe, std::uint64_t seed, const std::string& purpose,
                   std::uint64_t first, std::uint64_t count, std::optional<std::int64_t> steps,
                   const py::object& known_keys, bool may_vary) {
  const auto is_known = [&](const Grid& picture) {
    if (known_keys.is_none()) return false;
    const py::gil_scoped_acquire with_gil;
    return known_keys.contains(py::bytes(canonical_key(picture)));
  };
  const int width = recipe.order.width, height = recipe.order.height;
  const Batch batch = make_batch(recipe, seed, purpose, first, count, steps.value_or(INT64_MAX),
                                 {is_known, may_vary});
  auto texts = once_a_line([width](Bits line) { return py::str(to_text(width, line)); });
  auto clues = once_a_line(clue_tuple);
  py::list candidates;
  for (std::size_t index = 0; index < batch.keys.size(); ++index) {
    const auto lines = std::span(batch.lines).subspan(index * (width + height), width + height);
    const auto [difficulty, effort, techniques] = batch.grades[index];
    candidates.append(py::make_tuple(py::bytes(batch.keys[index]), texts(lines.first(height)),
                                     clues(lines.first(height)), clues(lines.last(width)),
                                     difficulty, effort, techniques));
  }
  return py::make_tuple(candidates, batch.steps, batch.repeats);
}

Recipe make_recipe(int width, int height, std::optional<int> difficulty, int min_effort,
                   int max_effort, std::optional<int> technique, const std::string& style,
                   const Weights& weights, const Bounds& bounds) {
  const auto found = std::ranges::find(styles(), style, &Style::name);
  if (found == styles().end()) throw py::value_error("no style is called " + style);
  Order order{checked_side(width), checked_side(height), {}, min_effort, max_effort, {}};
  if (difficulty) order.difficulty = static_cast<Difficulty>(*difficulty);
  if (technique) order.technique = static_cast<Technique>(*technique);
  return {order, *found, weights, bounds};
}

py::list list_styles() {
  py::list all;
  for (const Style& style : styles()) {
    all.append(py::make_tuple(style.name, style.mirrored, style.min_side, style.max_side,
                              style.square_only));
  }
  return all;
}

}  // namespace

void register_nonogram(py::module_ module) {
  const py::call_guard<py::gil_scoped_release> without_gil;

  py::class_<Recipe>(module, "Recipe")
      .def(py::init(&make_recipe), "width"_a, "height"_a, "difficulty"_a, "min_effort"_a,
           "max_effort"_a, "technique"_a, "style"_a, "weights"_a, "bounds"_a)
      .def_property_readonly("most_steps", &most_steps);

  module.def("solve_line", &solve_one_line);
  module.def("solve", &solve_clues, without_gil);
  module.def("start_model", &model_of);
  module.def("canonical_key", [](const Picture& picture) {
    return py::bytes(canonical_key(read_picture(picture)));
  });
  module.def("styles", &list_styles);
  module.def("generate", &generate);
  module.def(
      "count_line_solvable",
      [](int width, int height) {
        if (checked_side(width) * checked_side(height) > 30) {
          throw py::value_error("too many grids to count: at most 30 cells");
        }
        return count_line_solvable(width, height);
      },
      without_gil);
}
