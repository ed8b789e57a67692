"""What stops a tree from building with the toolkit in use, found by reading its files."""
