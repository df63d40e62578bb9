"""What a player has done: results, records and achievements."""
