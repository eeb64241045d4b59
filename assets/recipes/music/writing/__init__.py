"""What a score is written with. Nothing here makes a sound."""
