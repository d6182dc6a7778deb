"""The light page: a notebook with its code hidden, wherever its Python runs.

`static/` is what the browser runs, and `session.py` is the Python behind it. A socket joins them
on a server (`serving/sessions`), and a worker on the static site (`serving/site`).
"""
