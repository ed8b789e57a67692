"""Adds the features to the base, and prints warnings and the next commands.

Cookiecutter renders this file after the base, and `finishing_steps` gives all that it needs.
"""

import json
import runpy

steps = json.loads(bytes.fromhex("{{ finishing_steps(cookiecutter) }}"))
runpy.run_path(steps.pop("script"))["run_as_hook"](**steps)
