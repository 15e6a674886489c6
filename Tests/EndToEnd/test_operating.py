"""Running a host: a sub-path, a proxy, logs, metrics and stopping."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import closing
from datetime import datetime
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from support.command import BINARY, PROJECT
from support.stories import FOLDER, view

TOKEN = "0123456789abcdef-token"


@pytest.fixture(autouse=True)
def card(repo, png):
    repo.write({"Card.swift": view("Card", "Plain"), f"{FOLDER}/Plain.1.png": png(1200, 600)})


def test_a_base_path_moves_everything_but_the_health_routes(repo, serve):
    server = serve(repo, "--base-path", "team/ui/")
    assert server.url.endswith(f":{server.port}/team/ui/")
    assert server.json("api/v1/openapi.json")["servers"] == [{"url": "/team/ui/api/v1"}]
    statuses = {"/healthz": 200, "healthz": 200, "components/card/": 200, "/components/card/": 404, "/team/uix/": 404}
    assert {path: server.get(path).status for path in statuses} == statuses
    assert [server.get(path).headers["Location"] for path in ("/", "/team/ui?a=1")] == ["/team/ui/", "/team/ui/?a=1"]


@pytest.fixture
def proxy(tmp_path, eventually):
    """`proxy(port)` runs Config/nginx.conf on loopback with a certificate of its own, and gives its port."""
    processes = []

    def start(upstream):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
        request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
        subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
        site = (PROJECT / "Config/nginx.conf").read_text().replace(":6006", f":{upstream}")
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = re.sub(r"/etc/ssl/private/[^;]+", str(key), re.sub(r"/etc/ssl/certs/[^;]+", str(certificate), site))
        folders = "".join(f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {folders}\n{site} }}"
        )
        nginx = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
        processes.append(subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]))
        eventually((tmp_path / "nginx.pid").exists)
        return port

    yield start
    for process in processes:
        process.kill()
        process.wait()


def test_the_site_is_live_through_nginx_with_tls_under_a_sub_path(repo, serve, proxy, new_page, page_faults):
    server = serve(repo, "--base-path", "/ios", STORYSHELF_TOKEN=TOKEN)
    page = new_page(ignore_https_errors=True)
    site = f"https://localhost:{proxy(server.port)}/ios/"
    page.goto(site)
    page.get_by_label("Token").fill(TOKEN)
    page.keyboard.press("Enter")
    page.locator("main").get_by_role("link", name="Card").first.click()
    expect(page.locator("#_connection")).to_have_text("Live")
    expect(page.locator("#plain img").first).to_have_js_property("naturalWidth", 1200)
    repo.save("Card.swift", view("Card", "Plain", "Added"))
    expect(page.get_by_role("heading", name="Added")).to_be_visible()
    assert page.url == site + "components/card/"
    assert [(each["secure"], each["path"]) for each in page.context.cookies()] == [(True, "/ios/")]
    page.close()
    assert len(page_faults) == 1 and "401" in page_faults.pop()


def test_the_systemd_units_command_starts_a_guarded_site(repo, serve, tmp_path):
    unit = (PROJECT / "Config/storyshelf@.service").read_text().replace("\\\n", "")
    (tmp_path / "token").write_text(TOKEN)
    command = re.search(r"^ExecStart=storyshelf serve /srv/storyshelf/%i (.*)", unit, re.MULTILINE)[1]
    for name, value in {"%i": "ios", "%d": str(tmp_path), "${PORT}": "0", "${HOST_NAME}": "ui.example.com"}.items():
        command = command.replace(name, value)
    server = serve(repo, *command.split())
    assert server.get("/ios/", {"Host": "ui.example.com"}).status == 401


def test_a_json_log_has_one_object_for_each_event(repo, serve):
    server = serve(repo, "--log-format", "json", "--log-requests")
    stream = server.events()
    repo.save('Odd "name"\n.swift', "struct {")
    stream.until("change")
    server.get("components/card/?q=private")
    server.stop()
    entries = [json.loads(line) for line in server.log.splitlines()]
    assert all(datetime.fromisoformat(each["time"]).tzinfo and each["message"] for each in entries)
    last = {each["event"]: each for each in entries}
    assert last.keys() == {"scan", "update", "diagnostic", "request", "stop"}
    assert (last["scan"]["files"], last["update"]["revision"]) == (2, 2)
    assert (last["diagnostic"]["level"], last["diagnostic"]["file"]) == ("error", 'Odd "name"\n.swift')
    assert (last["request"]["path"], last["request"]["status"]) == ("/components/card/", 200)
    assert "private" not in server.log


def test_a_log_that_nobody_reads_holds_up_no_request(repo):
    command = [BINARY, "serve", repo, "--port", "0", "--log-requests"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            port = int(re.search(rb":(\d+)/", process.stdout.readline())[1])
            with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
                # Ten times what the pipe holds.
                for _ in range(100):
                    connection.request("GET", "/api/" + "x" * 7000)
                    assert json.load(connection.getresponse())["status"] == 404
            process.terminate()
            assert process.wait(20) == 0
        finally:
            process.kill()


def test_metrics_count_the_catalog_and_the_work_of_one_save(repo, serve):
    repo.write({f"View{number}.swift": view(f"View{number}", f"Story{number}") for number in range(20)})
    server = serve(repo)
    stream = server.events()
    pages = ["components/card/", "components/view1/"]
    for path in [*pages, "api/v1/nothing"]:
        server.get(path)
    before = server.metrics()
    names = ["ready", "components", "snapshots", "event_streams", 'http_requests_total{code="404"}']
    assert [before[f"storyshelf_{name}"] for name in names] == [1, 21, 1, 1, 1]
    assert before["process_resident_memory_bytes"] > 1e6 and before["process_open_fds"] > 3
    histogram = "storyshelf_http_request_duration_seconds"
    assert before[histogram + '_bucket{le="+Inf"}'] == before[histogram + "_count"] >= 4

    repo.save("View1.swift", repo.read("View1.swift").replace("View1() }", "View1().padding() }"))
    stream.until("change")
    for path in pages:
        server.get(path)
    after = server.metrics()
    work = {"updates": 1, "files_read": 1, "images_linked": 0, "components_assembled": 1, "pages_rendered": 1}
    assert {name: after[f"storyshelf_{name}_total"] - before[f"storyshelf_{name}_total"] for name in work} == work


def test_sigterm_lets_a_download_finish(repo, serve, png):
    # Too large for the sockets' buffers. Bytes after the last chunk do not harm a PNG.
    image = png() + bytes(24 << 20)
    server = serve(repo.write({f"{FOLDER}/Plain.1.png": image}))
    stream = server.events()
    with closing(server.connect()) as connection:
        connection.request("GET", f"/files/{FOLDER}/Plain.1.png")
        response = connection.getresponse()
        server.process.terminate()
        with pytest.raises(EOFError):
            stream.until("never")
        assert response.read() == image


def test_a_server_is_not_ready_while_its_root_is_gone(repo, serve, eventually, tmp_path):
    server = serve(repo.write({"Card.swift": "struct Card: View {}"}))
    repo.root.rename(tmp_path / "aside")
    eventually(lambda: server.get("readyz").status, 503)
    assert "is gone" in server.get("readyz").json()["detail"]
    assert (server.get("healthz").status, server.metrics()["storyshelf_ready"]) == (200, 0)
    (tmp_path / "aside").rename(repo.root)
    eventually(lambda: server.get("readyz").status, 200)
