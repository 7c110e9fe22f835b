from gridmill.settings import Settings


class WordGameSettings(Settings, frozen=True):
    pass
