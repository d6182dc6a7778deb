"""A whole class: its list of names, its work together, and the report on it."""
