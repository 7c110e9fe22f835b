#include "nonogram/start_model.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>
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
    domains_.push_back({0, 1});
    return static_cast<Literal>(domains_.size()) - 1;
  }

  // Clauses that share their first literal go in as one constraint, which loads faster.
  void add(std::span<const Clause> clauses) {
    for (std::size_t index = 0; index < clauses.size(); ++index) {
      const auto [first, second, third] = clauses[index];
      if (third != kFalse) {
        add_constraint(long_, {}, kAnyOf, clauses[index]);
      } else if (second == kFalse) {
        add_unit(first);
      } else {
        implied_.push_back(second);
      }
      if (!implied_.empty() && (index + 1 == clauses.size() || clauses[index + 1][0] != first)) {
        add_constraint(pairs_, std::array{~first}, kAllOf, implied_);
        implied_.clear();
      }
    }
  }

  // Short clauses come first: CP-SAT simplifies as it loads, and drops the long ones that they
  // settle.
  std::string bytes() const {
    std::string text;
    for (const auto& domain : domains_) {
      const std::size_t size = field_size(list_size(domain));
      char* out = room_for_field(text, size);
      open_field(out, kVariables, size);
      put_list(out, kDomain, domain);
    }
    return std::move(text) + units_ + pairs_ + long_;
  }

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

  // Lengthens `text` by one field, and gives the place for its bytes.
  static char* room_for_field(std::string& text, std::size_t content) {
    const std::size_t start = text.size();
    text.resize(start + field_size(content));
    return text.data() + start;
  }

  static void put_varint(char*& out, std::uint32_t value) {
    for (; value >= kMoreBytes; value >>= kVarintBits)
      *out++ = static_cast<char>(value | kMoreBytes);
    *out++ = static_cast<char>(value);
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

  static void open_field(char*& out, char tag, std::size_t size) {
    *out++ = tag;
    put_varint(out, size);
  }

  static void put_list(char*& out, char tag, std::span<const Literal> literals) {
    open_field(out, tag, list_size(literals));
    for (Literal literal : literals) put_varint(out, literal);
  }

  static void add_constraint(std::string& text, std::span<const Literal> only_if, char kind,
                             std::span<const Literal> literals) {
    const std::size_t body = field_size(list_size(literals));
    const std::size_t condition = only_if.empty() ? 0 : field_size(list_size(only_if));
    char* out = room_for_field(text, condition + field_size(body));
    open_field(out, kConstraints, condition + field_size(body));
    if (!only_if.empty()) put_list(out, kOnlyIf, only_if);
    open_field(out, kind, body);
    put_list(out, kLiterals, literals);
  }

  // A domain of one value loads faster than a clause. An empty one would make the model invalid.
  void add_unit(Literal literal) {
    if (literal != kFalse) {
      const int value = literal >= 0;
      auto& domain = domains_[value ? literal : ~literal];
      if (domain[0] == value || domain[1] == value) {
        domain = {value, value};
        return;
      }
    }
    add_constraint(units_, {}, kAnyOf, std::span(&literal, literal != kFalse));
  }

  std::vector<std::array<int, 2>> domains_;  // Each variable's least and greatest value.
  std::vector<Literal> implied_;
  std::string units_, pairs_, long_;
};

// For each block of a line and each cell, the literal "the block starts at this cell or later".
class Starts {
 public:
  // The cells are the first variables, and those that it needs besides follow them.
  Starts(const Clue& clue, int cells) : variables_(cells) {
    int next = 0;
    for (int block = 0; block < clue.count; ++block) {
      earliest_[block] = next;
      next += clue.lengths[block] + kBlockGap;
    }
    slack_ = cells + kBlockGap - next;
    for (int block = 0; block < clue.count; ++block) {
      for (int shift = 1; shift <= slack_; ++shift) {
        const Literal cell = equal_cell(clue, block, shift);
        shifted_.push_back(cell == kFalse ? variables_++ : cell);
      }
    }
  }

  int variables() const { return variables_; }
  bool fit() const { return slack_ >= 0; }

  Literal from(int block, int cell) const {
    const int shift = cell - earliest_[block];
    return shift <= 0 ? kTrue : shift > slack_ ? kFalse : shifted_[block * slack_ + shift - 1];
  }

 private:
  // Variables are what CP-SAT takes longest to load, so a cell stands in for one where it can: if
  // no other block reaches the cell, and this one misses it only by lying to one side of it.
  // kFalse if there is no such cell.
  Literal equal_cell(const Clue& clue, int block, int shift) const {
    const int length = clue.lengths[block];
    const auto is_ours = [&](int cell) {
      return (block == 0 || cell >= earliest_[block] - kBlockGap + slack_) &&
             (block + 1 == clue.count || cell < earliest_[block + 1]);
    };
    const int before = earliest_[block] + shift - 1, last = before + length;
    if (shift <= length && is_ours(before)) return ~before;
    if (shift + length > slack_ && is_ours(last)) return last;
    return kFalse;
  }

  int variables_;
  int slack_;  // How far the blocks can shift from their earliest starts.
  std::array<int, kMaxBlocks> earliest_;
  std::vector<Literal> shifted_;
};

// What a clue means, in variables that are numbered from 0, the line's cells first.
struct LineModel {
  int variables;
  std::vector<Clause> clauses;  // Sorted.
};

LineModel line_model(const Clue& clue, int cells) {
  const Starts starts(clue, cells);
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

  for (int x = 0; x < cells; ++x) {
    Literal past_previous = kTrue;
    for (int block = 0; block < clue.count; ++block) {
      const int length = clue.lengths[block];
      const Literal ahead = starts.from(block, x + 1), reaches = starts.from(block, x + 1 - length);
      require(past_previous, ahead, ~x);  // A cell between two blocks is empty.
      require(reaches, ~ahead, x);        // A cell in a block is filled.
      require(kTrue, ahead, starts.from(block, x));
      if (block + 1 < clue.count) {
        require(kTrue, ahead, starts.from(block + 1, x + 1 + length + kBlockGap));
      }
      past_previous = ~reaches;
    }
    require(past_previous, kTrue, ~x);
  }
  std::ranges::sort(clauses);
  clauses.erase(std::unique(clauses.begin(), clauses.end()), clauses.end());
  return {starts.variables(), clauses};
}

// Adds lines to a model. Most clues repeat, so each one's clauses are worked out once.
class LineWriter {
 public:
  explicit LineWriter(ModelWriter& model) : model_(model) {}

  // The line's cells are the variables `first`, `first + step` and so on.
  void add(const Clue& clue, int first, int step, int cells) {
    std::string key(clue.blocks().begin(), clue.blocks().end());
    key += static_cast<char>(cells);
    const auto [known, is_new] = lines_.try_emplace(key);
    if (is_new) known->second = line_model(clue, cells);
    const LineModel& line = known->second;

    variables_.clear();
    for (int at = 0; at < line.variables; ++at) {
      variables_.push_back(at < cells ? first + at * step : model_.new_variable());
    }
    clauses_ = line.clauses;
    for (Clause& clause : clauses_) {
      for (Literal& literal : clause) {
        if (literal != kFalse) literal = literal < 0 ? ~variables_[~literal] : variables_[literal];
      }
    }
    model_.add(clauses_);
  }

 private:
  ModelWriter& model_;
  std::unordered_map<std::string, LineModel> lines_;
  std::vector<Literal> variables_;
  std::vector<Clause> clauses_;
};

}  // namespace

std::string start_model(std::span<const Clues> puzzles) {
  ModelWriter model;
  for (const Clues& clues : puzzles) {
    for (int cell = 0; cell < clues.width * clues.height; ++cell) model.new_variable();
  }
  LineWriter lines(model);
  int first = 0;
  for (const auto& [width, height, rows, columns] : puzzles) {
    for (int y = 0; y < height; ++y) lines.add(rows[y], first + y * width, 1, width);
    for (int x = 0; x < width; ++x) lines.add(columns[x], first + x, width, height);
    first += width * height;
  }
  return model.bytes();
}

}  // namespace gridmill::nonogram
