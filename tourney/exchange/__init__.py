"""In and out: Tournament Director saves, lists of names, exports, and one tournament as a file."""
