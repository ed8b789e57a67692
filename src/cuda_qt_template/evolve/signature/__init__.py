"""A kernel's signature, and the pieces of code that follow from it."""
