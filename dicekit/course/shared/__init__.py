"""What several lessons use. A lesson imports from here, and never from another lesson."""
