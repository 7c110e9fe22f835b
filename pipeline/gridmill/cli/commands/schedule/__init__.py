"""See and edit the calendar of daily puzzles.

Example: gridmill schedule show 2027-02"""

SHARED_MODULES = {
    "edits": [
        "approve",
        "choose",
        "extend",
        "reroll",
        "reroll_practice",
        "reseed",
        "restore",
        "swap",
        "unpin",
        "veto",
    ],
    "merging": ["merge", "mend"],
}
