"""dicekit's settings for a Jupyter server that Binder or a hub starts.

MathJax's CDN is turned off in labconfig/, where the host's `tornado_settings` cannot undo it.
Only the word "null" there makes Voila use the MathJax that it carries.
"""

from dicekit.serving.jupyter import add_own_template, pages_and_kernels
from dicekit.serving.lab import LAB_OPTIONS

c = get_config()  # noqa: F821

# The host listens and lets people in, so none of dicekit's settings for that are taken.
c.merge(pages_and_kernels())
c.LabApp.update(LAB_OPTIONS)
add_own_template()
