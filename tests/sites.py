"""A built site on loopback, under a sub-path, and a phone that visits it."""

import base64
import json
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tapping import Phone

PATH = "/some/club/"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.site)
        return super().translate_path(path.removeprefix(PATH[:-1])) if path.startswith(PATH) else ""

    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        fault = server.fault_of(self.path.removeprefix(PATH).split("?")[0] or "index.html")
        if not fault:
            return super().do_GET()
        del self.headers["If-Modified-Since"]
        with self.send_head() as file, suppress(ConnectionError):
            data = file.read()
            end = server.bytes_sent or len(data) // 2
            self.wfile.write(data[:end])
            self.wfile.flush()
            if fault == "stall":
                server.is_mended.wait(60)
                self.wfile.write(data[end:] if server.is_resumed else b"")
        return None

    def end_headers(self):
        for header in self.server.headers.items():
            self.send_header(*header)
        super().end_headers()

    def log_message(self, *_):
        pass


class Hosted:
    def __init__(self, site):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Files)
        self.server.site, self.server.asked, self.server.headers = site, [], {}
        self.server.is_mended = threading.Event()
        self.mend()
        self.link = f"http://127.0.0.1:{self.server.server_port}{PATH}"
        threading.Thread(target=partial(self.server.serve_forever, 0.05), daemon=True).start()

    @property
    def build(self):
        return self.link + next(self.server.site.glob("app-*")).name

    def spoil(self, fault, *names, after=None):
        """Each of these files is `cut` or will `stall`, half way or `after` so many bytes."""
        self.server.bytes_sent, self.server.is_resumed = after, False
        self.server.is_mended = threading.Event()
        self.server.fault_of = lambda name: name in names and fault

    def mend(self):
        self.server.fault_of = lambda name: None
        self.server.is_mended.set()

    def resume(self):
        """Unlike `mend`, this lets a file that has stalled come whole."""
        self.server.is_resumed = True
        self.mend()

    def stop(self):
        self.mend()
        self.server.shutdown()
        self.server.server_close()


class SitePhone(Phone):
    """Its storage starts as the folder, and the folder then follows it, as under `serve`."""

    start_up = ""  # it has HTTPS, or loopback

    def __init__(self, browser, hosted, folder, query="", **options):
        super().__init__(browser, f"{hosted.link}licences/README.txt", **options)
        self.context.set_default_timeout(90000)
        self.hosted, self.folder = hosted, folder
        records = [
            {
                "name": file.name,
                "version": file.name,
                "data": base64.b64encode(file.read_bytes()).decode(),
            }
            for file in folder.iterdir()
            if file.is_file()
        ]
        self.database(f"write({json.dumps(records)})")
        self.page.goto(f"{hosted.link}?{query.removeprefix('&')}", referer=hosted.link)
        self.settle()

    def database(self, call):
        module = f"{self.hosted.build}/database.js"
        return self.page.evaluate(f"module => import(module).then(one => one.{call})", module)

    def settle(self):
        self.page.wait_for_selector("body:not(.starting)")
        super().settle()
        assert not self.page.locator('[href^="/"]').count(), "a link leaves the site's path"
        records = self.database("readAll()")
        for file in filter(Path.is_file, list(self.folder.rglob("*"))):
            file.unlink()
        for record in records:
            (self.folder / record["name"]).parent.mkdir(exist_ok=True)
            (self.folder / record["name"]).write_bytes(base64.b64decode(record["data"]))

    def wait_until_kept_for_offline_use(self):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
