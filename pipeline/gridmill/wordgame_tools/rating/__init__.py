"""Glicko-2 ratings, tiers, rivalries and the fair-play report; see docs/reference/ratings.md."""
