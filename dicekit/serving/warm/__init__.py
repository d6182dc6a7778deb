"""Starting a lesson fast: Python has loaded everything before a page asks for its kernel."""
