"""This machine: its processes, shells, toolkits and package managers."""
