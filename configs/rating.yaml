format: 1

# Where everyone starts. No deviation ever rises above this one.
start:
  rating: 1500
  deviation: 350
  volatility: 0.06

# Glicko-2's system constant: the lower it is, the more slowly a volatility changes.
tau: 0.5

# Bounds that keep ratings on the scale. While these lines are commented out, the bounds follow from
# `start`: see docs/reference/ratings.md. max_change limits the change in one period.
# min_rating: 400
# max_rating: 4000
# max_change: 700
# min_deviation: 30
# max_volatility: 0.1

# Games in one period are rated together, against the ratings with which it began. Periods are
# counted from 1 January of the year 1, so those of 7 days run from Monday to Sunday.
period_days: 7

# A game of more than two is rated as one game against each opponent. Those games share the
# player's luck, so each counts for less: 3 / (players + 1) is exact for equally strong players.
pair_weight_of_three: 0.75
pair_weight_of_four: 0.6

# A rating is marked as provisional while its deviation is above this.
provisional_deviation: 110

# The lowest rating of each tier, rising. The first tier also takes all who are below it.
tiers:
  - {name: Beginner, rating: 0}
  - {name: Casual, rating: 1200}
  - {name: Intermediate, rating: 1400}
  - {name: Advanced, rating: 1600}
  - {name: Expert, rating: 1800}
  - {name: Master, rating: 2000}

# Two players are rivals once they have met this often.
rivalry_games: 3

fair_play:
  # The confidence level of every interval in the report.
  confidence_percent: 95
  # Games that each AI level plays against itself, to measure its share of best moves.
  level_games: 20
  # How many of those games are also compared with the moves of `expert`, at 2 seconds a game.
  expert_games: 6
  # With fewer judged moves than this, the report warns that it rests on little.
  few_moves: 100
