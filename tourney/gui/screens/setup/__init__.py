"""The one screen that sets a night up, and the panel that later changes its rules."""
