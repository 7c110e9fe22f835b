"""The bundle that apps load: writing, reading and checking it."""
