"""Finds commands by file name and imports them on use, so that start-up pays for only one."""

import importlib
import pkgutil
from functools import cached_property
from typing import Any

import click


class PackageGroup(click.Group):
    """A group whose commands are the modules of `package`, and whose subgroups are its packages.

    A module's `command` is a command, or a small group. In a large group, short commands with one
    job share a module, each as the function of its name, and the package's `SHARED_MODULES` lists
    them.
    """

    def __init__(self, name: str, *, package: str, **attributes: Any) -> None:
        super().__init__(name, **attributes)
        self.package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._homes)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._homes:
            return None
        home, attribute = self._homes[cmd_name]
        module = importlib.import_module(f"{self.package}.{home}")
        if hasattr(module, "__path__"):
            summary, _, example = (module.__doc__ or "").partition("\n\n")
            return PackageGroup(cmd_name, package=module.__name__, help=summary, epilog=example)
        command: click.Command = getattr(module, attribute)
        return command

    @cached_property
    def _homes(self) -> dict[str, tuple[str, str]]:
        """The module and the attribute of each command, by the command's name."""
        package = importlib.import_module(self.package)
        shared: dict[str, list[str]] = getattr(package, "SHARED_MODULES", {})
        homes = {name: (module, name) for module, names in shared.items() for name in names}
        for _, module, _ in pkgutil.iter_modules(package.__path__):
            if module not in shared and not module.startswith("_"):
                homes[module] = module, "command"
        return {name.replace("_", "-"): home for name, home in homes.items()}
