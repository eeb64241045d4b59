"""Three Dutch river scenes, for the frames when prices are off."""
