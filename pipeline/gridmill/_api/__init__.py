"""What stands behind each name of `gridmill`."""

from gridmill._api.ratings import RatingSystem as RatingSystem
from gridmill._api.ratings import read_results as read_results
from gridmill._api.records import review_record as review_record
from gridmill._api.records import write_position as write_position
from gridmill._api.records import write_record as write_record
from gridmill.bundle.puzzles import load_calendar as load_calendar
from gridmill.errors import GridmillError as GridmillError
from gridmill.lexicon.dictionary import Dictionary as Dictionary
from gridmill.native import NativeGame as NativeGame
from gridmill.native import load
from gridmill.rating.glicko import Rating as Rating
from gridmill.rating.results import Result as Result
from gridmill.schedule.lookup import Calendar as Calendar
from gridmill.schedule.lookup import NoPuzzleError as NoPuzzleError
from gridmill.schedule.records import Daily as Daily

load_game = load
