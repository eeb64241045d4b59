"""Measuring and teaching the computer players. Nothing at a table depends on this."""
