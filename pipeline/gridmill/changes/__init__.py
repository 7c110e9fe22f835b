"""Every change to a project's own files: the schedule's lock, configs and sources."""
