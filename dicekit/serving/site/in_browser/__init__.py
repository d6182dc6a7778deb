"""What stands in for Jupyter's kernel on the static site. It runs under Pyodide, in a worker."""
