from gridmill.settings import Settings


class BoardSettings(Settings, frozen=True):
    pass
