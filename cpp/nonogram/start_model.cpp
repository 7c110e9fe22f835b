#include "nonogram/start_model.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace gridmill::nonogram {
namespace {

// A variable's number, or for its negation the complement of that number, as CP-SAT has them.
using Literal = int;

constexpr Literal kFalse = std::numeric_limits<int>::max();
constexpr Literal kTrue = ~kFalse;

constexpr int kBlockGap = 1;  // The fewest empty cells between two blocks.

// At least one of these holds. In ascending order, so that any kFalse comes last.
using Clause = std::array<Literal, 3>;

// The byte that opens a protobuf field with a length: the field's number, then its wire type.
constexpr char tag_of_field(int number) {
  constexpr int kWireTypeBits = 3, kHasLength = 2;
  return static_cast<char>(number << kWireTypeBits | kHasLength);
}

// Writes the protobuf bytes of a model. CP-SAT loads fewer, larger constraints no faster.
class ModelWriter {
 public:
  Literal new_variable() {
    static constexpr Literal kZeroToOne[] = {0, 1};
    open_field(variables_, kVariables, field_size(list_size(kZeroToOne)));
    put_list(variables_, kDomain, kZeroToOne);
    return count_++;
  }

  // Clauses that share their first literal go in as one constraint, which loads faster.
  void add(std::vector<Clause>& clauses) {
    std::ranges::sort(clauses);
    clauses.erase(std::unique(clauses.begin(), clauses.end()), clauses.end());
    std::vector<Literal> implied;
    for (std::size_t index = 0; index < clauses.size(); ++index) {
      const auto [first, second, third] = clauses[index];
      if (third != kFalse) {
        add_constraint(long_, {}, kAnyOf, clauses[index]);
      } else if (second == kFalse) {
        add_constraint(units_, {}, kAnyOf, std::span(&first, first != kFalse));
      } else {
        implied.push_back(second);
      }
      if (!implied.empty() && (index + 1 == clauses.size() || clauses[index + 1][0] != first)) {
        add_constraint(pairs_, std::array{~first}, kAllOf, implied);
        implied.clear();
      }
    }
  }

  // Short clauses come first: CP-SAT simplifies as it loads, and drops the long ones that they
  // settle.
  std::string bytes() const { return variables_ + units_ + pairs_ + long_; }

 private:
  // The fields of OR-Tools' cp_model.proto.
  static constexpr char kVariables = tag_of_field(2);    // CpModelProto.variables
  static constexpr char kConstraints = tag_of_field(3);  // CpModelProto.constraints
  static constexpr char kDomain = tag_of_field(2);       // IntegerVariableProto.domain
  static constexpr char kOnlyIf = tag_of_field(2);       // ConstraintProto.enforcement_literal
  static constexpr char kAnyOf = tag_of_field(3);        // ConstraintProto.bool_or
  static constexpr char kAllOf = tag_of_field(4);        // ConstraintProto.bool_and
  static constexpr char kLiterals = tag_of_field(1);     // BoolArgumentProto.literals

  static constexpr int kTagBytes = 1;

  // Each byte of a varint holds seven bits of the number, and a flag that more bytes follow.
  static constexpr int kVarintBits = 7;
  static constexpr std::uint32_t kMoreBytes = 1 << kVarintBits;

  static void put_varint(std::string& out, std::uint32_t value) {
    for (; value >= kMoreBytes; value >>= kVarintBits) out += static_cast<char>(value | kMoreBytes);
    out += static_cast<char>(value);
  }

  static std::size_t varint_size(std::uint32_t value) {
    return (std::bit_width(value | 1) + kVarintBits - 1) / kVarintBits;
  }

  static std::size_t field_size(std::size_t content) {
    return kTagBytes + varint_size(content) + content;
  }

  static std::size_t list_size(std::span<const Literal> literals) {
    std::size_t size = 0;
    for (Literal literal : literals) size += varint_size(literal);
    return size;
  }

  static void open_field(std::string& out, char tag, std::size_t size) {
    out += tag;
    put_varint(out, size);
  }

  static void put_list(std::string& out, char tag, std::span<const Literal> literals) {
    open_field(out, tag, list_size(literals));
    for (Literal literal : literals) put_varint(out, literal);
  }

  static void add_constraint(std::string& out, std::span<const Literal> only_if, char kind,
                             std::span<const Literal> literals) {
    const std::size_t body = field_size(list_size(literals));
    const std::size_t condition = only_if.empty() ? 0 : field_size(list_size(only_if));
    open_field(out, kConstraints, condition + field_size(body));
    if (!only_if.empty()) put_list(out, kOnlyIf, only_if);
    open_field(out, kind, body);
    put_list(out, kLiterals, literals);
  }

  int count_ = 0;
  std::string variables_, units_, pairs_, long_;
};

// For each block of a line and each cell, the literal "the block starts at this cell or later".
class Starts {
 public:
  Starts(const Clue& clue, std::span<const Literal> cells, ModelWriter& model) {
    int next = 0;
    for (int block = 0; block < clue.count; ++block) {
      earliest_[block] = next;
      next += clue.lengths[block] + kBlockGap;
    }
    slack_ = static_cast<int>(cells.size()) + kBlockGap - next;
    for (int block = 0; block < clue.count; ++block) {
      for (int shift = 1; shift <= slack_; ++shift) {
        const Literal cell = equal_cell(clue, cells, block, shift);
        shifted_.push_back(cell == kFalse ? model.new_variable() : cell);
      }
    }
  }

  bool fit() const { return slack_ >= 0; }

  Literal from(int block, int cell) const {
    const int shift = cell - earliest_[block];
    return shift <= 0 ? kTrue : shift > slack_ ? kFalse : shifted_[block * slack_ + shift - 1];
  }

 private:
  // Variables are what CP-SAT takes longest to load, so a cell stands in for one where it can: if
  // no other block reaches the cell, and this one misses it only by lying to one side of it.
  // kFalse if there is no such cell.
  Literal equal_cell(const Clue& clue, std::span<const Literal> cells, int block, int shift) const {
    const int length = clue.lengths[block];
    const auto is_ours = [&](int cell) {
      return (block == 0 || cell >= earliest_[block] - kBlockGap + slack_) &&
             (block + 1 == clue.count || cell < earliest_[block + 1]);
    };
    const int before = earliest_[block] + shift - 1, last = before + length;
    if (shift <= length && is_ours(before)) return ~cells[before];
    if (shift + length > slack_ && is_ours(last)) return cells[last];
    return kFalse;
  }

  int slack_;  // How far the blocks can shift from their earliest starts.
  std::array<int, kMaxBlocks> earliest_;
  std::vector<Literal> shifted_;
};

void add_line(const Clue& clue, std::span<const Literal> cells, ModelWriter& model) {
  const Starts starts(clue, cells, model);
  std::vector<Clause> clauses;
  // "If both `a` and `b`, then `c`."
  const auto require = [&](Literal a, Literal b, Literal c) {
    if (a == kFalse || b == kFalse || c == kTrue || a == c || b == c || a == ~b) return;
    Clause clause{~a, ~b, c};
    std::ranges::sort(clause);
    std::fill(std::unique(clause.begin(), clause.end()), clause.end(), kFalse);
    clauses.push_back(clause);
  };
  if (!starts.fit()) require(kTrue, kTrue, kFalse);

  for (int x = 0; x < std::ssize(cells); ++x) {
    Literal past_previous = kTrue;
    for (int block = 0; block < clue.count; ++block) {
      const int length = clue.lengths[block];
      const Literal ahead = starts.from(block, x + 1), reaches = starts.from(block, x + 1 - length);
      require(past_previous, ahead, ~cells[x]);  // A cell between two blocks is empty.
      require(reaches, ~ahead, cells[x]);        // A cell in a block is filled.
      require(kTrue, ahead, starts.from(block, x));
      if (block + 1 < clue.count) {
        require(kTrue, ahead, starts.from(block + 1, x + 1 + length + kBlockGap));
      }
      past_previous = ~reaches;
    }
    require(past_previous, kTrue, ~cells[x]);
  }
  model.add(clauses);
}

}  // namespace

std::string start_model(std::span<const Clues> puzzles) {
  ModelWriter model;
  for (const Clues& clues : puzzles) {
    for (int cell = 0; cell < clues.width * clues.height; ++cell) model.new_variable();
  }
  std::array<Literal, kMaxSide> cells;
  const auto line = [&](int first, int step, int length) {
    for (int at = 0; at < length; ++at) cells[at] = first + at * step;
    return std::span(cells).first(length);
  };
  int first = 0;
  for (const auto& [width, height, rows, columns] : puzzles) {
    for (int y = 0; y < height; ++y) add_line(rows[y], line(first + y * width, 1, width), model);
    for (int x = 0; x < width; ++x) add_line(columns[x], line(first + x, width, height), model);
    first += width * height;
  }
  return model.bytes();
}

}  // namespace gridmill::nonogram
