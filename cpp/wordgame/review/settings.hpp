// The limits by which a review rates moves, as configs/review.yaml explains them.
#pragma once

namespace gridmill::wordgame::review {

// The least loss for each rating.
struct LossLimits {
  int inaccuracy, mistake, blunder;
};

struct Settings {
  LossLimits chance_lost{2, 5, 12};  // In percent. The oldest bundles do not give these.
  LossLimits equity_lost{};          // In points.
  int genius_above = 0;
  int brilliant_score = 0;
  int brilliant_margin = 0;
  int turning_swing = 0;  // In percent.
  int most_turning_points = 0;
};

// Reads a bundle's review.json. `Source` is as in wordgame/rules/reading.hpp.
template <class Source>
Settings read_settings(const Source& file) {
  constexpr int kMostPoints = 10'000;
  const auto limits = [](const Source& source, int most) {
    return LossLimits{source["inaccuracy"].number(1, most), source["mistake"].number(1, most),
                      source["blunder"].number(1, most)};
  };
  Settings settings;
  if (file.has("chance_lost")) settings.chance_lost = limits(file["chance_lost"], 100);
  const Source brilliance = file["brilliance"], turning_points = file["turning_points"];
  settings.equity_lost = limits(brilliance, kMostPoints);
  settings.genius_above = brilliance["genius_above"].number(0, kMostPoints);
  settings.brilliant_score = brilliance["brilliant_score"].number(0, kMostPoints);
  settings.brilliant_margin = brilliance["brilliant_margin"].number(0, kMostPoints);
  settings.turning_swing = turning_points["swing"].number(1, 100);
  settings.most_turning_points = turning_points["most"].number(0, 100);
  return settings;
}

}  // namespace gridmill::wordgame::review
