#include "nonogram/generate.hpp"

#include <string>
#include <utility>
#include <vector>

#include "nonogram/offensive.hpp"
#include "nonogram/pinwheel.hpp"
#include "nonogram/styles/mirror.hpp"

namespace gridmill::nonogram {
namespace {

// The costs of a picture's faults, where a cell that flips have changed costs 1.
constexpr int kSweepCost = 8;
constexpr int kStuckCost = 12;
constexpr int kTechniqueCost = 16;
constexpr int kHarderStepCost = 3;
constexpr int kRefusedCost = 24;
constexpr int kNoPictureCost = INT32_MAX / 2;

constexpr int kLinesOfTinyGrid = 12;
constexpr int kVaryingSteps = 256;

// A move that costs this much more is taken half of the time.
constexpr int kHeat = 3;

// Throws that bring no better picture in so many tries for each die have reached a dead end.
constexpr int kTriesPerDie = 6;

int count_unlike(const Grid& one, const Grid& other) {
  int cells = 0;
  for (int y = 0; y < one.height; ++y) cells += count_cells(one.rows[y] ^ other.rows[y]);
  return cells;
}

// The places that can make a small picture look hooked.
int count_hooks(const Grid& picture) { return count_forks(picture) + count_chequers(picture); }

// What has been worked out about a picture. The dearer parts wait until they are needed.
struct Appraisal {
  Way way;
  bool has_mirror;  // Like the next, known only if lines solve the picture.
  bool is_copied_out;
  std::optional<Measures> measures;
  std::optional<bool> is_screened_out;
};

// Most styles draw the same pictures again and again, so each thread remembers the latest ones.
// That changes no result. The reference holds until the next call.
Appraisal& appraisal_of(const Grid& picture, const Recipe& recipe) {
  constexpr std::size_t kSlots = 8192;
  thread_local std::vector<std::pair<std::string, Appraisal>> slots;
  thread_local std::pair<Weights, Bounds> grading;
  if (const std::pair asked(recipe.weights, recipe.bounds); asked != grading || slots.empty()) {
    slots.assign(kSlots, {});
    grading = asked;
  }
  std::array<char, 1 + sizeof picture.rows> bytes;
  std::size_t length = 0;
  bytes[length++] = static_cast<char>(picture.width);
  for (int x = 0; x < picture.width; x += 8) {
    for (int y = 0; y < picture.height; ++y)
      bytes[length++] = static_cast<char>(picture.rows[y] >> x);
  }
  const std::string_view key(bytes.data(), length);
  auto& [holder, appraisal] = slots[std::hash<std::string_view>()(key) % kSlots];
  if (holder != key) {
    holder = key;
    const Way way = way_through(clues_of(picture), recipe.bounds);
    const bool is_solved = way.open_cells == 0;
    appraisal = {
        way, is_solved && has_mirror(picture), is_solved && is_copied_out(picture), {}, {}};
  }
  return appraisal;
}

class Annealer {
 public:
  Annealer(const Recipe& recipe, Rng rng, const Taken& taken)
      : recipe_(recipe),
        order_(recipe.order),
        taken_(taken),
        rng_(rng),
        lines_(order_.width + order_.height) {
    // Left alone, the search would stop at the easiest hard puzzle.
    if (order_.difficulty == Difficulty::kHard) {
      const int least = recipe.bounds.at(order_.width, order_.height).hard_sweeps;
      aim_ = least + least / 6 + static_cast<int>(rng_.below(least / 3 + 1));
    }
  }

  Searched run() {
    const int steps = most_steps(recipe_);
    // No style draws what a first lesson needs, but its symmetry keeps the flips in shape.
    const bool flips = recipe_.style.takes_flips || order_.technique == Technique::kExactFit;
    throw_until(flips ? 2 * steps / 3 : steps);
    if (flips && closest_) flip_until(steps);
    if (best_ && is_repeat(best_->picture)) {
      best_.reset();
      if (taken_.may_vary && recipe_.style.takes_flips) vary_until(steps);
    }
    return {best_, steps_, repeats_};
  }

 private:
  // Once a style's usual pictures are taken, a new one is thousands of throws away, but only a
  // few flips. These may cost the picture none of its tidiness.
  void vary_until(int steps) {
    is_varying_ = true;
    done_ = false;
    flip_until(std::min(steps, steps_ + kVaryingSteps));
  }

  bool is_repeat(const Grid& picture) {
    const bool is_taken = taken_.has(picture);
    repeats_ += is_taken;
    return is_taken;
  }

  // The style's own move, which keeps its look.
  void throw_until(int steps) {
    Dice dice(Rng(rng_.next()));
    Dice tried = dice;
    int cost = kNoPictureCost;
    int least = kNoPictureCost;
    int least_of_start = kNoPictureCost;  // Since all the dice were last thrown.
    int gained_at = 0;
    bool is_changed = true;  // A die often falls as it lay, and then the picture is the same.
    for (; steps_ < steps && !done_; ++steps_) {
      int found = cost;
      if (is_changed) {
        const auto pattern = recipe_.style.draw(order_.width, order_.height, tried);
        found = pattern ? judge(pattern->picture, 0) : kNoPictureCost;
        if (found < least) {
          least = found;
          closest_ = pattern;
        }
      }
      if (found < least_of_start) {
        least_of_start = found;
        gained_at = steps_;
      }
      if (found <= ceiling(cost)) {
        dice = tried;
        cost = found;
      }
      if (cost == kNoPictureCost || steps_ - gained_at > kTriesPerDie * dice.count_used()) {
        tried.throw_all_again(rng_);
        cost = least_of_start = kNoPictureCost;
        is_changed = true;
      } else {
        tried = dice;
        is_changed = tried.throw_one_again(rng_);
      }
    }
  }

  // Flips may leave the picture little less tidy than the style drew it.
  // But only dense pictures with plain lines need nothing beyond exact fits.
  void flip_until(int steps) {
    Pattern pattern = *closest_;
    const Grid drawn = pattern.picture;
    const bool is_first_lesson = order_.technique == Technique::kExactFit;
    const int untidy_as_drawn = untidiness(drawn) + (is_first_lesson ? 2 * lines_ : 0);
    const int most_untidy = untidy_as_drawn + (is_varying_ ? 0 : 3 + lines_ / 5);
    int cost = judge(drawn, 0);
    for (; steps_ < steps && !done_; ++steps_) {
      const int most = ceiling(cost);
      Pattern tried = pattern;
      const int untidy = flip_tidily(tried, most_untidy);
      const int changed = is_first_lesson ? 0 : count_unlike(tried.picture, drawn);
      const int blemish = 2 * std::max(0, untidy - untidy_as_drawn) + changed;
      if (untidy > most_untidy || blemish > most) continue;
      if (is_varying_ && count_hooks(tried.picture) > count_hooks(drawn)) continue;
      if (const int found = judge(tried.picture, blemish); found <= most) {
        pattern = tried;
        cost = found;
      }
    }
  }

  // Tries a few cells, since judging the look costs far less than solving. Gives the untidiness.
  int flip_tidily(Pattern& pattern, int most_untidy) {
    constexpr int kTries = 6;
    for (int attempt = 1;; ++attempt) {
      const int x = static_cast<int>(rng_.below(order_.width));
      const int y = static_cast<int>(rng_.below(order_.height));
      pattern.flip(x, y);
      const int untidy = untidiness(pattern.picture);
      if (untidy <= most_untidy || attempt == kTries) return untidy;
      pattern.flip(x, y);
    }
  }

  // The greatest cost that the next move may have: each further `kHeat` is half as likely.
  int ceiling(int cost) {
    const int halvings = std::countr_zero(rng_.next());
    return cost + kHeat * halvings + static_cast<int>(rng_.below(kHeat));
  }

  // Gives the picture's cost, and keeps it if it is the best yet that meets the order.
  int judge(const Grid& picture, int blemish) {
    Appraisal& known = appraisal_of(picture, recipe_);
    const Way& way = known.way;
    const int short_of_aim = std::max(0, aim_ - way.sweeps);
    const int cost = blemish + kSweepCost * short_of_aim;
    const int astray = order_.difficulty ? way.distance_to(*order_.difficulty) - way.open_cells : 0;
    if (way.open_cells > 0) {
      return cost + kSweepCost * astray + kStuckCost + 20 * way.open_cells / lines_;
    }
    if (is_dull(picture, known)) return cost + kSweepCost * astray + kRefusedCost;
    if (astray > 0) return cost + kSweepCost * astray;
    if (best_ && cost >= best_cost_ && !asks_for_work()) return cost;

    if (!known.measures) known.measures = measure(clues_of(picture), recipe_.weights);
    const Measures& measures = *known.measures;
    Candidate candidate{picture, way.difficulty(), effort(measures, recipe_.weights), 0};
    for (int rung = 0; rung < kTechniques; ++rung) {
      if (measures.steps[rung]) candidate.techniques |= 1U << rung;
    }
    if (const int missed = cost_of_work(candidate.effort, measures)) return cost + missed;
    if (best_ && cost >= best_cost_) return cost;
    if (!known.is_screened_out.has_value()) {
      known.is_screened_out = find_pinwheel(picture) || find_offensive(picture);
    }
    if (*known.is_screened_out || (is_varying_ && is_repeat(picture))) return cost + kRefusedCost;
    best_ = candidate;
    best_cost_ = cost;
    done_ = short_of_aim == 0;
    return cost;
  }

  bool asks_for_work() const {
    return order_.technique || order_.min_effort > 0 || order_.max_effort < kAnyEffort;
  }

  // Only a first lesson may be copied out from its clues.
  bool is_dull(const Grid& picture, const Appraisal& known) const {
    if (std::min(order_.width, order_.height) < kLeastDesignedSide) return false;
    if (known.has_mirror != recipe_.style.mirrored) return true;
    if (order_.technique == Technique::kExactFit) return false;
    if (known.is_copied_out) return true;
    // On a tiny grid, a filled block of three by three leaves no room for a pattern.
    const bool is_tiny_ornament = recipe_.style.mirrored && lines_ <= kLinesOfTinyGrid;
    return is_tiny_ornament && mirror::count_slabs(picture, 3, mirror::Colour::kFilled) > 0;
  }

  // 0 exactly if the effort and the techniques are as ordered.
  int cost_of_work(int work, const Measures& measures) const {
    constexpr int kWidestGap = 1'000'000;
    const int gap = std::max(order_.min_effort - work, work - order_.max_effort);
    int cost = gap > 0 ? 1 + 20 * std::min(gap, kWidestGap) / lines_ : 0;
    if (order_.technique) {
      const int wanted = static_cast<int>(*order_.technique);
      if (measures.steps[wanted] == 0) cost += kTechniqueCost;
      if (order_.difficulty == Difficulty::kEasy) {
        for (int rung = wanted + 1; rung < kTechniques; ++rung) {
          cost += kHarderStepCost * measures.steps[rung];
        }
      }
    }
    return cost;
  }

  const Recipe& recipe_;
  const Order& order_;
  const Taken& taken_;
  Rng rng_;
  int lines_;
  int aim_ = 0;  // In sweeps.
  int steps_ = 0;
  int repeats_ = 0;
  bool is_varying_ = false;
  bool done_ = false;
  std::optional<Pattern> closest_;  // Of the pictures that the style drew.
  std::optional<Candidate> best_;
  int best_cost_ = 0;
};

}  // namespace

int most_steps(const Recipe& recipe) {
  const int steps = 40'000 / std::max(20, recipe.order.width + recipe.order.height);
  return recipe.style.takes_flips ? 3 * steps : steps;
}

Searched make_candidate(const Recipe& recipe, Rng rng, const Taken& taken) {
  if (!recipe.style.fits(recipe.order.width, recipe.order.height)) return {std::nullopt, 1};
  return Annealer(recipe, rng, taken).run();
}

}  // namespace gridmill::nonogram
