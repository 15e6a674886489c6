#!/usr/bin/env python3
"""Edits a repository and switches its branches under load, then checks that the daemon is none the worse."""

import argparse
import json
import random
import re
import resource
import selectors
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPException
from pathlib import Path

import hardware
import pictures
from bench import BenchError
from daemon import Daemon, serving
from repository import EDITABLE_WORD, Repository, generate

COMPONENTS = 300
READERS = 2
SAVES_BETWEEN_SWITCHES = 40
# Caches fill at first, so memory is compared between the third and the last fifth of the run.
MOST_GROWTH = 1.10


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, required=True)
    parser.add_argument("--seconds", type=int, default=600, help="default: 600")
    parser.add_argument("--streams", type=int, default=1000, help="open event streams; default: 1000")
    arguments = parser.parse_args()
    if not (10 <= arguments.seconds <= 86_400 and 1 <= arguments.streams <= 10_000):
        parser.error("--seconds must be from 10 to 86400, and --streams from 1 to 10000")
    return arguments


def make_branches(repository: Repository) -> None:
    """`other` changes a third of the components and their images, and has a folder of its own."""
    repository.git("init", "--initial-branch=main")
    repository.commit()
    repository.git("switch", "--create", "other")
    for component in repository.components[::3]:
        component.file.write_text(component.file.read_text().replace("Shows the", "Presents the"))
        for number, image in enumerate(repository.root.glob(f"Tests/*/__Snapshots__/{component.name}Tests/*")):
            image.write_bytes(pictures.snapshot(number))
    generate(repository.root / "Extra", 1).components[0].file.write_text(
        "struct Extra: View {}\n#Preview { Extra() }\n"
    )
    repository.commit()


def edit(repository: Repository, stop: threading.Event) -> str:
    generator = random.Random(0)
    saves = switches = 0
    while not stop.wait(generator.choice((0.005, 0.05, 0.2))):
        saves += 1
        if saves % SAVES_BETWEEN_SWITCHES == 0:
            switches += 1
            repository.git("switch", "--discard-changes", ("other", "main")[switches % 2])
        file = generator.choice(repository.components).file
        temporary = file.with_suffix(".saving")
        temporary.write_text(re.sub(EDITABLE_WORD + r"\d*", f"{EDITABLE_WORD}{saves}", file.read_text()))
        temporary.replace(file)
    return f"{saves:,} saves, {switches:,} branch switches"


def abandon(daemon: Daemon, path: str) -> None:
    """Asks, and leaves after the first byte."""
    with socket.create_connection(("127.0.0.1", daemon.port)) as client:
        client.sendall(f"GET /{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        client.recv(1)


def browse(daemon: Daemon, repository: Repository, seed: int, stop: threading.Event) -> tuple[int, list[str]]:
    """Asks only for what both branches have, so anything but 200 is a failure."""
    generator, reader = random.Random(seed), Daemon(daemon.pid, daemon.port)
    count, failures = 0, []
    # Only every third component's images differ between the branches.
    steady = [f"api/v1/search?q={each.id}&limit=1" for each in repository.components[1::3]]
    hits = [json.loads(reader.get(path))["results"][0] for path in steady]
    images = [url for hit in hits for url in (hit["image"], hit["thumbnail"]["url"])]
    with closing(reader.connection):
        while not stop.wait(0.005):
            component = generator.choice(repository.components)
            own = [component.url, f"api/v1/components/{component.id}", f"api/v1/search?q={component.id[:6]}"]
            own.append(generator.choice(images))
            path = generator.choice([*own * 5, "", "tree.json", "gallery/", "api/v1/stories?offset=200"])
            count += 1
            try:
                if count % 20 == 0:
                    abandon(daemon, generator.choice(["api/v1/events", "api/v1/catalog", *own]))
                    reader.connection.close()
                reader.get(path)
            except (BenchError, HTTPException, OSError) as error:
                failures.append(f"/{path}: {error}")
                reader.connection.close()
    return count, failures


@contextmanager
def listening(daemon: Daemon, count: int) -> Iterator[Callable[[], list[int]]]:
    """Keeps streams open and read. What it gives tells the last revision that each has heard, or 0 if it ended."""
    revisions: dict[socket.socket, int] = {}
    selector, stop = selectors.DefaultSelector(), threading.Event()
    for _ in range(count):
        stream = socket.create_connection(("127.0.0.1", daemon.port))
        stream.sendall(b"GET /api/v1/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
        selector.register(stream, selectors.EVENT_READ, stream)
        revisions[stream] = 0

    def read() -> None:
        while not stop.is_set():
            for key, _ in selector.select(0.1):
                data = key.data.recv(1 << 16)
                if heard := re.findall(rb'"revision":(\d+),', data):
                    revisions[key.data] = int(heard[-1])
                elif not data:
                    revisions[key.data] = 0
                    selector.unregister(key.data)

    thread = threading.Thread(target=read)
    thread.start()
    try:
        yield lambda: list(revisions.values())
    finally:
        stop.set()
        thread.join()
        for stream in revisions:
            stream.close()


def soak(binary: Path, repository: Repository, seconds: int, streams: int) -> Iterator[tuple[str, bool]]:
    """Each finding, and whether it is as it should be."""
    stop = threading.Event()
    with serving(binary, repository.root) as daemon, listening(daemon, streams) as heard, ThreadPoolExecutor() as pool:
        edits = pool.submit(edit, repository, stop)
        readers = [pool.submit(browse, daemon, repository, seed, stop) for seed in range(READERS)]
        samples = []
        try:
            for _ in range(100):
                time.sleep(seconds / 100)
                samples.append(daemon.metrics())
        finally:
            stop.set()
        work = edits.result()
        requests = sum(reader.result()[0] for reader in readers)
        failures = [failure for reader in readers for failure in reader.result()[1]]
        yield f"{requests:,} requests, {len(failures)} failed {' '.join(failures[:3])}".strip(), not failures

        cold = json.loads(subprocess.check_output([binary, "catalog", repository.root]))
        # Twice the longest that a change waits for a storm to end.
        time.sleep(2)
        is_equal = json.loads(daemon.get("api/v1/catalog")) == cold
        yield f"{work}; the catalog {'equals' if is_equal else 'differs from'} a cold scan", is_equal
        revision = int(daemon.metrics()["storyshelf_updates_total"])
        current = heard().count(revision)
        yield f"{current:,} of {streams:,} streams heard the last of {revision:,} updates", current == streams

    def level(name: str, start: int) -> float:
        return statistics.median(sample[name] for sample in samples[start : start + 20])

    middle, end = (level("process_resident_memory_bytes", start) / 1e6 for start in (40, 80))
    yield f"Resident memory: {middle:.0f} MB midway, {end:.0f} MB at the end", end <= middle * MOST_GROWTH
    middle, end = (level("process_open_fds", start) for start in (40, 80))
    yield f"Descriptors: {middle:,.0f} midway, {end:,.0f} at the end", end <= middle + 2 * READERS


def main() -> None:
    arguments = parse_arguments()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, arguments.streams + 100)), hard))
    print(f"Hardware: {hardware.describe()}", flush=True)
    with tempfile.TemporaryDirectory(prefix="storyshelf-soak-") as folder:
        repository = generate(Path(folder), COMPONENTS)
        make_branches(repository)
        findings = list(soak(arguments.binary.resolve(), repository, arguments.seconds, arguments.streams))
    for finding, is_good in findings:
        print(f"{'ok    ' if is_good else 'FAILED'} {finding}")
    sys.exit(0 if all(is_good for _, is_good in findings) else 1)


if __name__ == "__main__":
    main()
