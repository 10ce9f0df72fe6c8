"""What follows from a state and is never stored: places, prizes, bounties, accounts and cut-offs."""
