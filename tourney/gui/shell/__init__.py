"""The frame around the screens, and what they are built on. It imports nothing, as it loads first."""
