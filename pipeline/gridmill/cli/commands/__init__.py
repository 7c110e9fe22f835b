"""One module a command, one package a group. Each module names its `command`."""
