"""What is stored of a tournament, and the state that it folds to: records, events and how they apply."""
