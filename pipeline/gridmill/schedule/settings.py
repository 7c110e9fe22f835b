from gridmill.settings import Settings


class ScheduleSettings(Settings, frozen=True):
    pass
