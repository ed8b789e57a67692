"""The old name of diagnosis.py, until matrix/ imports the new one."""

from .diagnosis import Explanation as Explanation
from .diagnosis import explain as explain
