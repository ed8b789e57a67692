"""What is wrong with this machine, or with a tree that is to be built on it."""
