// Puzzles of any size as one CP-SAT model, whose clauses say where each block starts.
// It shares no reasoning with the line solver: it only writes down what a clue means.
#pragma once

#include <span>
#include <string>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

// A CpModelProto with one solution for each way to solve all the puzzles. Its first variables are
// the cells: puzzle by puzzle, row by row.
std::string start_model(std::span<const Clues> puzzles);

}  // namespace gridmill::nonogram
