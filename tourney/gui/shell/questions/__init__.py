"""What the window asks before it acts, where a bare command would go ahead. `ask_first` is the way in."""
