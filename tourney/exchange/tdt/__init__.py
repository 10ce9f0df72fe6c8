"""Saves of The Tournament Director, 3.0 to 3.7.

`script` parses the text, `saves` reads it into plain records, `outcome` works out places and prizes, and
`history` writes the log that the night would have had. Only `league` and `importing` touch a club.
"""
