"""The panels, and the bases of panels, that several lessons use."""
