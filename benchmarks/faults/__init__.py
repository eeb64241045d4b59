"""Breaks a club while people play in it, and checks that nothing is lost. See docs/operate/faults.md."""
