"""The rules of the director's actions. Each reads a state and returns events, or refuses."""
