"""Notes which files the user has already, for the hook that adds the features.

{{ note_existing_files(cookiecutter) }}
"""
