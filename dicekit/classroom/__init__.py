"""A whole class: its list of names, its database, and finding its codes. Knows no lesson."""
