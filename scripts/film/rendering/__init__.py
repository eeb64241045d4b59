"""From the storyboard to frames, sound and the finished videos."""
