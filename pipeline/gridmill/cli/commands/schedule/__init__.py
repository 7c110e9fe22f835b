"""See and edit the calendar of daily puzzles.

Example: gridmill schedule show 2027-02"""
