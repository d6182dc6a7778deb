"""Words and numbers in the learner's language."""

from dicekit.language.lists import commas, joined, sentences
from dicekit.language.messages import tr, trn
from dicekit.language.phrases import figures, in_english

__all__ = ["commas", "figures", "in_english", "joined", "sentences", "tr", "trn"]
