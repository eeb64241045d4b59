"""Lessons and puzzles: positions in which a pupil finds the best move, and hears why."""
