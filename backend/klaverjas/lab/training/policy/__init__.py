"""Teaching the policy by self-play."""
