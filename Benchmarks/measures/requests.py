"""Processor time for each request under wrk, beside one nginx worker that serves the same bytes from files."""

import gzip
import json
import re
import shutil
from collections.abc import Iterator

from bench import Bench, BenchError, Result, timed
from daemon import Daemon, serving
from processes import free_port, processor_seconds, running

# A shared machine changes its pace by the second, so they take short turns and the pair with the median ratio counts.
RUNS = 9
NGINX = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  access_log off; sendfile on; tcp_nopush on; keepalive_requests 1000000; gzip_static on;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server {{ listen 127.0.0.1:{port}; root .; }}
}}"""


def measure(bench: Bench) -> Iterator[Result]:
    repository, folder, port = bench.repository(), bench.folder / "nginx", free_port()
    component = repository.components[0]
    folder.mkdir()
    (folder / "nginx.conf").write_text(NGINX.format(port=port))
    nginx = shutil.which("nginx") or "/usr/sbin/nginx"
    with (
        serving(bench.binary, repository.root) as ours,
        running(nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr") as pid,
    ):
        image = json.loads(ours.get(f"api/v1/components/{component.id}"))["stories"][0]["snapshots"][0]["url"]
        page = ours.get(component.url)
        for name, content in {
            "page.html": page,
            "page.html.gz": gzip.compress(page),
            "image.png": ours.get(image),
        }.items():
            (folder / name).write_bytes(content)
        theirs = Daemon(pid, port)
        theirs.wait_for("page.html")
        for label, path, twin in (("cached gzipped page", component.url, "page.html"), ("image", image, "image.png")):
            runs = [(_cost(ours, path), _cost(theirs, twin)) for _ in range(RUNS)]
            own, other = (each * 1e6 for each in sorted(runs, key=lambda pair: pair[0] / pair[1])[RUNS // 2])
            target = f"At most 1.2 times: {own / other:.2f}"
            yield Result(
                f"Processor time for each {label}",
                f"{own:.1f} µs",
                f"nginx: {other:.1f} µs",
                target,
                own <= other * 1.2,
            )


def _cost(server: Daemon, path: str) -> float:
    before = processor_seconds(server.pid)
    url = f"http://127.0.0.1:{server.port}/{path}"
    report = timed("wrk", "-t1", "-c32", "-d1s", "-H", "Accept-Encoding: gzip", url)[1].decode()
    count = re.search(r"(\d+) requests in", report)
    if not count or "Non-2xx" in report or "Socket errors" in report:
        raise BenchError(report)
    return (processor_seconds(server.pid) - before) / int(count[1])
