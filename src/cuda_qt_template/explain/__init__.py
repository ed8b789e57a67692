"""The likely cause in a failed build's log."""
