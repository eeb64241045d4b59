"""Lists of people: reading the ones that clubs keep, and writing our own."""
