"""Gathers the public names that `gridmill` exports."""

from gridmill._api.ratings import RatingSystem as RatingSystem
from gridmill._api.ratings import read_results as read_results
from gridmill._api.records import review_record as review_record
from gridmill._api.records import write_position as write_position
from gridmill._api.records import write_record as write_record
from gridmill.bundle.read.puzzles import load_calendar as load_calendar
from gridmill.lexicon.dictionary import Dictionary as Dictionary
from gridmill.schedule.calendar import Calendar as Calendar
from gridmill.schedule.calendar import Daily as Daily
from gridmill.schedule.calendar import NoPuzzleError as NoPuzzleError
from gridmill.support.errors import GridmillError as GridmillError
from gridmill.wordgame_tools.engine import NativeGame as NativeGame
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.rating.glicko import Rating as Rating
from gridmill.wordgame_tools.rating.results import Result as Result

load_game = load
