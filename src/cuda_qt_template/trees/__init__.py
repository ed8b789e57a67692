"""Readers of build files. They run nothing."""
