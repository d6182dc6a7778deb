"""What a lesson and a course are, how they are found, and their codes, results and report."""

from dicekit.curriculum.experiment import Experiment
from dicekit.curriculum.finding import Finding
from dicekit.curriculum.plan import Plan

__all__ = ["Experiment", "Finding", "Plan"]
