"""No update exits with 0 and leaves an answer unapplied, a file unparsable or an owner's line lost.

tests/build/test_evolved.py builds some of the results.
"""

import os

import pytest
from support.histories import History

pytestmark = [
    pytest.mark.usefixtures("git"),
    pytest.mark.skipif(os.name == "nt", reason="needs fork"),
]
SEEDS_THAT_FOUND_FAULTS = [21, 256, 260, 264, 267]
MORE_SEEDS = [pytest.param(range(n, n + 8), marks=pytest.mark.full) for n in range(8, 160, 8)]


@pytest.mark.parametrize(
    "seeds", [range(4), range(4, 8), SEEDS_THAT_FOUND_FAULTS, *MORE_SEEDS], ids=str
)
def test_random_histories(tmp_path, seeds):
    statuses = []
    for seed in seeds:
        history = History(tmp_path / f"seed {seed}", seed)
        history.live(steps=7)
        statuses += history.statuses
    # An update that refused everything would pass the other checks. Nobody resolves a conflict
    # here, so one conflict can stop all the later updates of its history.
    assert statuses.count(0) > len(statuses) / 3
