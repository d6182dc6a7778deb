"""The static site's own Python. It runs under Pyodide, in a worker."""
