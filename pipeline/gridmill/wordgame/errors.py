"""What the reference rules raise."""


class WordGameError(Exception):
    """The base of every error of the word game; its text is fit to show to a player."""
