"""The machine that the figures belong to."""

import os
import platform
import subprocess
from pathlib import Path


def describe() -> str:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    # Other work on the machine inflates every figure, so the reader needs to know of it.
    load = os.getloadavg()[0]
    return f"{_processor()}, {cores} cores, {memory:.0f} GiB, {platform.system()}, load average {load:.1f}"


def _processor() -> str:
    if platform.system() == "Darwin":
        return subprocess.check_output(["sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    return next((line.partition(":")[2].strip() for line in lines if line.startswith("model name")), platform.machine())
