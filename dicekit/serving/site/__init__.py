"""The course as plain files for any web host. Python runs in the learner's browser, on Pyodide.

`in_browser` and `static` are what runs there. The other modules build the site.
"""
