from gridmill.settings import Settings


class NonogramSettings(Settings, frozen=True):
    pass
