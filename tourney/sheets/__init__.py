"""The PDFs. Sheets read the club and its tournaments, and change nothing but the file they write.

`catalogue` lists the sheets and `printing` makes one; neither loads reportlab until a sheet is printed.
A sheet is a function from a `Job` to a `Sheet`: a title and a list of `blocks`, `table`s and `cards`, which
`pages` lays out. `makers` pairs each name in the catalogue with its function.
All text goes through `lettering`, which knows no markup, so what was typed is what prints.
"""
