"""Import and export: the tab with its report, the preview of a list of names, and the files going out."""
