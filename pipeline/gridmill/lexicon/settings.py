from gridmill.settings import Settings


class Language(Settings, frozen=True):
    pass


class Tiles(Settings, frozen=True):
    pass
