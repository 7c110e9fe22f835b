"""All that runs the word game natively: engine, boards, AI, records, review and rating."""
