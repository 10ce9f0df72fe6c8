"""The director's actions. Each is declared once, in the file of its topic; see `declaration.py`."""
