"""The widget in which a learner builds a simulation and runs it."""
