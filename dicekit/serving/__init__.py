"""Copying the lessons, and starting JupyterLab and Voila on them.

Nothing is imported here, so that `dicekit copy` and `dicekit --help` never load Jupyter.
"""
