// One winding line of even width that never touches itself. It starts as a walk, which makes the
// spirals, and then grows loops sideways into what room is left, which makes the meanders.
#include <cstdlib>
#include <vector>

#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {
namespace {

// A place of the pen's top left cell, or a step between two.
struct Point {
  int x;
  int y;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator*(int times) const { return {x * times, y * times}; }
  Point turned(int hand) const { return {-y * hand, x * hand}; }
};

Point heading(Point from, Point to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

int distance(Point from, Point to) { return std::abs(to.x - from.x) + std::abs(to.y - from.y); }

struct Manner {
  int pen;      // The line's width.
  bool stairs;  // Whether it may turn again after one step, which gives small grids variety.
  int longest_run;
};

class Path {
 public:
  Path(int width, int height, Manner manner, Point start)
      : width_(width), height_(height), pen_(manner.pen), manner_(manner), corners_{start} {}

  void reverse() {
    std::ranges::reverse(corners_);
    std::ranges::reverse(strokes_);
  }

  // Adds straight runs at the end until there is no room. One run in `whim` turns the other way,
  // and one in `whim` stops short.
  void walk(int whim, Dice& dice) {
    int hand = one_in(dice, 2) ? 1 : -1;
    for (;;) {
      const Point ahead = corners_.size() == 1 ? Point{1, 0}.turned(hand) : last_heading();
      if (one_in(dice, whim)) hand = -hand;
      const int most = one_in(dice, whim) ? pick(dice, shortest_run(), 3 * pitch()) : kMaxSide;
      if (run(ahead.turned(hand), most)) continue;
      if (!run(ahead.turned(-hand), most)) break;
    }
    if (corners_.size() > 1) run(last_heading(), kMaxSide);
  }

  // Pushes a stretch of one run sideways as far as it goes.
  void bulge(Dice& dice) {
    if (corners_.size() < 2) return;
    const int index = pick(dice, 1, static_cast<int>(corners_.size()) - 1);
    const Point from = corners_[index - 1];
    const Point along = heading(from, corners_[index]);
    const int length = distance(from, corners_[index]);
    if (length < pitch()) return;
    const int start = one_in(dice, 3) ? 0 : pick(dice, 0, length - pitch());
    const int stop = one_in(dice, 3) ? length : start + pitch();
    const Point aside = along.turned(one_in(dice, 2) ? 1 : -1);
    const Point first = from + along * start;
    const Point last = from + along * stop;

    int depth = 0;
    while (has_room(first + aside * (depth + 1), last + aside * (depth + 1), index)) ++depth;
    for (; depth > 0; --depth) {
      trial_ = corners_;
      trial_.insert(trial_.begin() + index,
                    {first, first + aside * depth, last + aside * depth, last});
      if (adopt_trial()) return;
    }
  }

  Sketch sketch() const {
    Sketch sketch(width_, height_);
    for (const Box box : strokes_) sketch.fill(box);
    return sketch;
  }

 private:
  int pitch() const { return pen_ + 1; }
  int shortest_run() const { return manner_.stairs ? 1 : pitch(); }
  Point last_heading() const { return heading(corners_[corners_.size() - 2], corners_.back()); }

  Box stroke(Point from, Point to) const {
    return {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x) + pen_,
            std::abs(to.y - from.y) + pen_};
  }

  bool is_inside(Box box) const {
    return box.x >= 0 && box.y >= 0 && box.right() <= width_ && box.bottom() <= height_;
  }

  static bool touch(Box one, Box other) {
    return std::max({one.x - other.right(), other.x - one.right(), one.y - other.bottom(),
                     other.y - one.bottom()}) <= 0;
  }

  // Whether a stroke keeps clear of all runs but the one that ends at `index` and its neighbours.
  bool has_room(Point from, Point to, int index) const {
    const Box box = stroke(from, to);
    if (!is_inside(box)) return false;
    for (int run = 1; run < static_cast<int>(corners_.size()); ++run) {
      if (std::abs(run - index) > 1 && touch(box, strokes_[run - 1])) return false;
    }
    return true;
  }

  bool run(Point direction, int most) {
    const Point end = corners_.back();
    const int index = static_cast<int>(corners_.size());
    const auto is_free = [&](Point point) { return has_room(point, point, index - 1); };
    most = std::min(most, manner_.longest_run);
    int length = 0;
    while (length < most && is_free(end + direction * (length + 1))) ++length;
    for (; length > 0; --length) {
      trial_ = corners_;
      trial_.push_back(end + direction * length);
      if (adopt_trial()) return true;
    }
    return false;
  }

  // Drops the points at which the line does not turn.
  static void straighten(std::vector<Point>& points) {
    std::size_t kept = 0;
    for (const Point point : points) {
      while (kept >= 2 && ((points[kept - 2].x == point.x && points[kept - 1].x == point.x) ||
                           (points[kept - 2].y == point.y && points[kept - 1].y == point.y))) {
        --kept;
      }
      if (kept == 0 || points[kept - 1] != point) points[kept++] = point;
    }
    points.resize(kept);
  }

  // Takes the trial as the path if it is longer and sound.
  bool adopt_trial() {
    straighten(trial_);
    int total = 0;
    trial_strokes_.clear();
    for (std::size_t run = 1; run < trial_.size(); ++run) {
      const int length = distance(trial_[run - 1], trial_[run]);
      if (length < shortest_run() || length > manner_.longest_run) return false;
      total += length;
      trial_strokes_.push_back(stroke(trial_[run - 1], trial_[run]));
    }
    if (total <= length_) return false;
    for (std::size_t run = trial_.size() - 1; run > 0; --run) {
      for (std::size_t other = 1; other + 1 < run; ++other) {
        if (touch(trial_strokes_[run - 1], trial_strokes_[other - 1]) && !is_stair(other, run)) {
          return false;
        }
      }
    }
    corners_.swap(trial_);
    strokes_.swap(trial_strokes_);
    length_ = total;
    return true;
  }

  // Whether the trial only goes onward from one of its runs to a later one, never doubling back.
  bool is_stair(std::size_t first, std::size_t last) const {
    for (std::size_t run = first; run + 2 <= last; ++run) {
      if (heading(trial_[run - 1], trial_[run]) != heading(trial_[run + 1], trial_[run + 2])) {
        return false;
      }
    }
    return true;
  }

  int width_;
  int height_;
  int pen_;
  Manner manner_;
  int length_ = 0;
  std::vector<Point> corners_, trial_;
  std::vector<Box> strokes_, trial_strokes_;  // What each run between two corners covers.
};

bool has_bare_square(const Sketch& sketch, int side) {
  for (int y = 0; y + side <= sketch.height(); ++y) {
    for (int x = 0; x + side <= sketch.width(); ++x) {
      if (sketch.is_blank({x, y, side, side})) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Pattern> draw_path(int width, int height, Dice& dice) {
  const int side = std::min(width, height);
  const int pen = pick(dice, 1 + side / 16, 1 + side / 13);
  // Long runs give much away, so a line that has none makes a harder puzzle.
  const bool wriggly = side >= 7 && pen == 1 && one_in(dice, 2);
  const bool stairs = side <= 6 || wriggly;
  const Manner manner{pen, stairs, wriggly ? pick(dice, 3, std::max(4, side / 2)) : kMaxSide};
  Path path(width, height, manner, {pick(dice, 0, width - pen), pick(dice, 0, height - pen)});
  const int whim = pick(dice, 2, side <= 7 ? 3 : 6);
  const int runs = width * height / ((pen + 1) * (pen + 1));
  for (int end = 0; end < 2; ++end) {
    path.walk(whim, dice);
    path.reverse();
  }
  const int rounds = side <= 6 ? pick(dice, 0, 2) : 4;
  for (int round = 0; round < rounds; ++round) {
    for (int push = 0; push < runs; ++push) path.bulge(dice);
    path.walk(whim, dice);
    path.reverse();
  }
  const Sketch sketch = path.sketch();
  if (100 * sketch.count() < (wriggly ? 44 : 48) * width * height) return std::nullopt;
  if (has_bare_square(sketch, 2 * pen + 1)) return std::nullopt;
  return sketch.finish(dice);
}

}  // namespace gridmill::nonogram
