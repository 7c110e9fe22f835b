"""The schemas of the bundle's JSON files."""

from gridmill.stages.stage import Context, Files, Stage


def stage() -> Stage:
    return Stage("schemas", _make)


def _make(context: Context) -> Files:
    from gridmill.bundle.schemas import schema_files

    return schema_files()
