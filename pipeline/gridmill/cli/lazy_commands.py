"""Finds commands by file name and imports them on use, so that start-up pays for only one."""

import importlib
import pkgutil
from typing import Any

import click


class PackageGroup(click.Group):
    """A group whose commands are the modules of `package`, and whose subgroups are its packages."""

    def __init__(self, name: str, *, package: str, **attributes: Any) -> None:
        super().__init__(name, **attributes)
        self.package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        folders = importlib.import_module(self.package).__path__
        names = {module.name for module in pkgutil.iter_modules(folders)}
        return sorted(name.replace("_", "-") for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{self.package}.{cmd_name.replace('-', '_')}")
        if hasattr(module, "__path__"):
            summary, _, example = (module.__doc__ or "").partition("\n\n")
            return PackageGroup(cmd_name, package=module.__name__, help=summary, epilog=example)
        command: click.Command = module.command
        return command
