// The calls on a player's marks: a hint, as in gridmill/nonogram/hints.py, and a check.
#include <algorithm>

#include "capi/calls.hpp"
#include "nonogram/hint.hpp"

namespace gridmill::capi::calls {
namespace {

using namespace nonogram;

int read_side(Field lines) {
  const auto side = std::ssize(lines.elements());
  if (side >= 1 && side <= kMaxSide) return static_cast<int>(side);
  lines.reject("a side must have 1 to 64 cells");
  return 1;
}

// Whether every clue has room in its line. A Clue could not hold all of one that has not.
bool read_clues(Field lines, std::span<Clue> clues, int length) {
  bool all_fit = true;
  for (auto clue = clues.begin(); const Field line : lines.elements(clues.size())) {
    std::int64_t needed = -1;
    for (const Field field : line.elements()) {
      const int block = field.number(1);
      needed += std::int64_t{block} + 1;
      if (needed <= length) clue->lengths[clue->count++] = static_cast<std::uint8_t>(block);
    }
    all_fit &= needed <= length;
    ++clue;
  }
  return all_fit;
}

struct Puzzle {
  Clues clues;
  bool clues_fit;
};

Puzzle read_puzzle(Field request) {
  const Field rows = request["rows"], columns = request["columns"];
  Clues clues{read_side(columns), read_side(rows), {}, {}};
  const bool rows_fit = read_clues(rows, std::span(clues.rows).first(clues.height), clues.width);
  const bool columns_fit =
      read_clues(columns, std::span(clues.columns).first(clues.width), clues.height);
  return {clues, rows_fit && columns_fit};
}

Board read_marks(Field rows, const Clues& clues) {
  Board board{};
  for (auto marks = board.begin(); const Field row : rows.elements(clues.height)) {
    const std::string cells = row.text();
    if (std::ssize(cells) != clues.width || cells.find_first_not_of("#x.") != cells.npos) {
      row.reject("expected " + std::to_string(clues.width) + " cells, each one of '#x.'");
      break;
    }
    for (int cell = 0; cell < clues.width; ++cell) {
      if (cells[cell] == '#') marks->filled |= bit(cell);
      if (cells[cell] == 'x') marks->empty |= bit(cell);
    }
    ++marks;
  }
  return board;
}

const char* value_name(bool is_filled) { return is_filled ? "filled" : "empty"; }

Json write_cells(const Step& step) {
  Json cells = Json::list();
  for (const Bits alike : {step.gain.filled, step.gain.empty}) {
    for (Bits rest = alike; rest; rest &= rest - 1) {
      const int place = std::countr_zero(rest);
      cells.add(Json::object({{"row", step.line.is_column ? place : step.line.index},
                              {"column", step.line.is_column ? step.line.index : place},
                              {"value", value_name(step.gain.filled & bit(place))}}));
    }
  }
  return cells;
}

Json write_hint(const Hint& told, const std::string& explanation) {
  const Step& step = told.step;
  Json row, column, value, line, technique;
  if (step.gain.settled()) {
    row = told.row();
    column = told.column();
    value = value_name(told.filled());
    if (told.names_line()) line = step.line.is_column ? "column" : "row";
    technique = told.kind == HintKind::kStep ? name_of(step.technique) : "mistake";
  }
  return Json::object({{"status", name_of(told.kind)},
                       {"explanation", explanation},
                       {"row", row},
                       {"column", column},
                       {"value", value},
                       {"line", line},
                       {"technique", technique},
                       {"cells", write_cells(step)}});
}

Marks column_of(const Board& rows, int column, int height) {
  Marks marks{};
  for (int row = 0; row < height; ++row) {
    if (rows[row].filled & bit(column)) marks.filled |= bit(row);
    if (rows[row].empty & bit(column)) marks.empty |= bit(row);
  }
  return marks;
}

}  // namespace

Json check_marks(Field request, Library&) {
  const Puzzle puzzle = read_puzzle(request);
  const Clues& clues = puzzle.clues;
  const Board marks = read_marks(request["marks"], clues);
  if (!puzzle.clues_fit) request.reject("a clue is longer than its line");
  if (request.fault()) return {};
  bool is_solved = true;
  const auto status_of = [&](const Clue& clue, int length, Marks line) {
    if (std::ranges::equal(clue_of(line.filled).blocks(), clue.blocks())) return "finished";
    is_solved = false;
    return solve_line(clue, length, line) ? "open" : "broken";
  };
  Json rows = Json::list(), columns = Json::list();
  for (int row = 0; row < clues.height; ++row) {
    rows.add(status_of(clues.rows[row], clues.width, marks[row]));
  }
  for (int column = 0; column < clues.width; ++column) {
    const Marks line = column_of(marks, column, clues.height);
    columns.add(status_of(clues.columns[column], clues.height, line));
  }
  return Json::object({{"solved", is_solved}, {"rows", rows}, {"columns", columns}});
}

Json hint(Field request, Library& library) {
  const auto [clues, clues_fit] = read_puzzle(request);
  const Board marks = request.has("marks") ? read_marks(request["marks"], clues) : Board{};
  const std::string language = request.has("language") ? request["language"].text() : "en";
  const Messages* messages = library.messages_for(language, request.fault());
  if (request.fault()) return {};
  const Hint told = clues_fit ? next_hint(clues, marks) : Hint{HintKind::kContradiction};
  return write_hint(told, explain(clues, told, *messages));
}

}  // namespace gridmill::capi::calls
