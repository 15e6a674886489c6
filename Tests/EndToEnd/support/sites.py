"""A static host that behaves like GitHub Pages, and what tests need of either kind of site."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from support.waiting import PATIENCE_SECONDS, POLL_SECONDS

SUB_PATH = "/team/docs/"


@dataclass(frozen=True)
class Site:
    url: str
    is_live: bool

    def read(self, path: str) -> bytes:
        """What an encoded path from the site's root gives, after any HTTP redirect."""
        with build_opener(ProxyHandler({})).open(self.url + path, timeout=PATIENCE_SECONDS) as response:
            return bytes(response.read())


class StaticHost:
    """Serves `folder` under `SUB_PATH`, with its 404.html for anything missing there. `requests` lists the paths."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.requests: list[str] = []
        requests = self.requests

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments: Any) -> None:
                # A browser that leaves a page drops what it was still loading.
                with suppress(ConnectionError):
                    super().__init__(*arguments, directory=str(folder))

            def translate_path(self, path: str) -> str:
                requests.append(path)
                return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/.none")

            def list_directory(self, _path: object) -> None:
                self.send_error(404)

            def send_error(self, code: int, *_details: object, **_more: object) -> None:
                body = (folder / "404.html").read_bytes() if self.path.startswith(SUB_PATH) else b"Not this site"
                self.send_response(code)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_arguments: object) -> None:
                pass

        class Host(ThreadingHTTPServer):
            # A browser opens more connections at once than the default of five, and a refused one waits a second.
            request_queue_size = 64

        self._server = Host(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(POLL_SECONDS,), daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()
