"""The tools around the word game: its native engine, boards, AI, records, review and rating."""
