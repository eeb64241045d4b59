"""The ten stations: scores, and the means to perform, mix and measure them. See docs/develop/music.md."""
