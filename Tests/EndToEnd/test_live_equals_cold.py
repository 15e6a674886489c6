"""Whatever happens to the files, a running server ends up with the catalog of a cold scan.

Set SEEDS to try more seeds than CI has time for: `SEEDS=200 make test-end-to-end ARGS="-k live_equals_cold"`.
"""

import os

import pytest

from support.lookup import file_facts, stories
from support.random_edits import RandomEdits

SEEDS = range(int(os.environ.get("SEEDS", "4")))


@pytest.fixture
def check(repo, serve, catalog, eventually):
    def run(seed, *, rounds, burst=1, flags=()):
        edits = RandomEdits(repo, seed)
        edits.populate()
        server = serve(repo, *flags)
        operations = [operation for _ in range(rounds) for operation in edits.shuffled_operations()]
        history = []
        for start in range(0, len(operations), burst):
            for operation in operations[start : start + burst]:
                print(operation.__name__)  # pytest shows these steps beside a failure.
                operation()
            history.append(file_facts(catalog(repo)))
            eventually(lambda: file_facts(server.catalog()), history[-1])

        # Two catalogs that stayed empty would be equal too.
        assert any(each != history[0] for each in history)
        assert any(story["snapshots"] and story["kind"] != "orphan" for each in history for story in stories(each))

    return run


@pytest.mark.parametrize("seed", SEEDS)
def test_the_live_catalog_equals_a_cold_scan_after_each_operation(check, seed):
    check(seed, rounds=3)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_live_catalog_equals_a_cold_scan_after_each_burst_of_operations(check, seed):
    check(seed, rounds=5, burst=9)


def test_polling_reaches_the_same_catalog(check):
    check(0, rounds=1, burst=2, flags=("--poll",))
