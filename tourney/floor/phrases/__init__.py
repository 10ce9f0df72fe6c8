"""What the history stores in place of a sentence, and the words that each reader gets for it."""
