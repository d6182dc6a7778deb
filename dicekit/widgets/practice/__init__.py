"""Practice by skill, homework and tests, as a learner sees them."""
