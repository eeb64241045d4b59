"""The hand that the film shows."""
