"""The paths in a bundle of the files that an engine reads. `{}` stands for a language's code."""

DICTIONARIES_FOLDER = "dictionaries/"
DAWG_FILE = DICTIONARIES_FOLDER + "{}.dawg"
PACK_FILE = DICTIONARIES_FOLDER + "{}.pack"

WORD_GAME_FOLDER = "wordgame/"
RULES_FILE = WORD_GAME_FOLDER + "rules.json"
BOARDS_FILE = WORD_GAME_FOLDER + "boards.jsonl"
BOARD_RULES_FILE = WORD_GAME_FOLDER + "board_rules.json"
REVIEW_FILE = WORD_GAME_FOLDER + "review.json"
RATING_FILE = WORD_GAME_FOLDER + "rating.json"
EDITION_FILE = WORD_GAME_FOLDER + "editions/{}.json"

TILES_FOLDER = WORD_GAME_FOLDER + "tiles/"
TILES_FILE = TILES_FOLDER + "{}.json"

AI_FOLDER = WORD_GAME_FOLDER + "ai/"
SETTINGS_FILE = WORD_GAME_FOLDER + "ai.json"
LEAVES_FILE = AI_FOLDER + "{}.leaves.json"
FAMILIAR_FILE = AI_FOLDER + "{}.familiar.txt"
SLURS_FILE = AI_FOLDER + "{}.slurs.txt"
VULGAR_FILE = AI_FOLDER + "{}.vulgar.txt"

DEFINITIONS_FOLDER = "definitions/{}/"
DEFINITIONS_INDEX_FILE = DEFINITIONS_FOLDER + "index.json"
DEFINITIONS_PIECE_FILE = DEFINITIONS_FOLDER + "{}.json"  # The code, then the piece's number.

MESSAGES_FOLDER = "messages/"
MESSAGES_FILE = MESSAGES_FOLDER + "{}.json"
