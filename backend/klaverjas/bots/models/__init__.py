"""What was learned by self-play: the networks' code, and the weights that come with the package."""
