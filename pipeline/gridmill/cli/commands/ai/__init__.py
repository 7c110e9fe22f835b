"""Run the word game's computer players.

Example: gridmill ai match greedy greedy --games 100 --seed 7"""

SHARED_MODULES = {"word_lists": ["avoided", "rank_words"]}
