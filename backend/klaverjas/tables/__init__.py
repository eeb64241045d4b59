"""A table as a value, its terms, and the changes that can be made to it. live/ serves it to people."""
