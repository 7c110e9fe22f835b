"""The jobs that everyday.py times, their inputs, and the programs that some of them run."""
