"""The club's settings, a tab for each subject."""
