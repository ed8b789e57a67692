"""Releases before 0.3.0 did not record which feature brought a file."""

from collections.abc import Mapping
from typing import Any

from ...answers.check import review
from ...render.features import features, features_of
from ...render.files import file_names_of


def features_by_file(answers: Mapping[str, Any]) -> dict[str, str]:
    """Goes by today's folders: those that these answers choose, or else the first with the file."""
    project = review(answers).project
    candidates = [*reversed(features()), *features_of(project)]
    return {name: each.name for each in candidates for name in file_names_of(each, project)}
