"""A running `playpress preview`, and its page as a user reads it."""

import html
import http.client
import io
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from pdfs import Pdf
from PIL import Image
from support import sheet

COMMAND = [sys.executable, "-m", "generator", "preview"]


def log_saying(words):
    """A sheet of two pages, whose first block is on line 4."""
    return sheet(f"- {{type: text, content: {words}}}\n- {{type: lines, break: page}}")


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class WebPage:
    def __init__(self, preview, address):
        self._preview = preview
        reply = preview.get(address)
        assert reply.status == 200
        self.html = reply.body.decode()
        self.text = html.unescape(re.sub(r"<[^>]*>", "", self.html))
        self.pictures = re.findall(r'<img src="([^"]+)"', self.html)
        links = re.findall(r'<a [^>]*?href="([^"]+)"[^>]*>([^<]*)', self.html)
        self.links = {html.unescape(words): html.unescape(address) for address, words in links}

    def follow(self, words):
        return WebPage(self._preview, self.links[words])

    def picture(self, number):
        return Image.open(io.BytesIO(self._preview.get(self.pictures[number - 1]).body))

    @property
    def pdf(self):
        path = self._preview.folder / "downloaded.pdf"
        path.write_bytes(self._preview.get(self.links["Download PDF"]).body)
        return Pdf(path)


class Preview:
    def __init__(self, process, folder):
        self.process, self.folder = process, folder
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
        assert address, process.communicate()
        self.url, self.port = address[0], int(address[1])

    def get(self, address, method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, address, headers={k.replace("_", "-"): v for k, v in headers.items()})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def page(self, address="/"):
        return WebPage(self, address)


@contextmanager
def previewing(folder, *arguments, options=("--port", "0", "--no-open")):
    process = subprocess.Popen(
        [*COMMAND, *map(str, arguments), *options],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run that was started in the background passes on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        yield Preview(process, folder)
    finally:
        process.terminate()
        # The pipes close only when the builder and its workers have ended too.
        _, complaints = process.communicate(timeout=60)
    assert complaints == ""
