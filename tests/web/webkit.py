"""WebKit, the nearest thing to an iPhone's Safari, through the few WebDriver calls that the tests need."""

import json
import os
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.web.serving import HOST, eventually, request

_FIND = """
const [within, text] = arguments;
if (document.querySelector(".guarded, .busy, .sending")) return null;
const all = [...document.querySelectorAll(within)];
return all.find((each) => each.offsetWidth && each.innerText.startsWith(text));
"""


class WebKit:
    def __init__(self, driver, home):
        with socket.create_server((HOST, 0)) as free:
            self._port = free.getsockname()[1]
        env = os.environ | {
            "HOME": str(home),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        }
        command = [driver, f"--port={self._port}", f"--host={HOST}"]
        self._driver = subprocess.Popen(
            command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        self._session = ""

    def begin(self):
        eventually(self._is_up)
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        options = {"binary": str(program), "args": ["--automation"]}
        made = self._call("", {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}})
        self._session = f"/{made['sessionId']}"

    def close(self):
        with suppress(OSError):
            request(self._port, f"/session{self._session}", "DELETE")
        self._driver.terminate()
        self._driver.wait()

    def goto(self, url):
        self._call("/url", {"url": url})

    def run(self, script, *args):
        return self._call("/execute/sync", {"script": script, "args": args})

    def shows(self, selector, text):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        eventually(lambda: text in self.run(script, selector))

    def tap(self, text, within="#card button"):
        self._call(f"/element/{self._find(within, text)}/click", {})

    def type(self, text):
        self._call(f"/element/{self._find('#card input', '')}/value", {"text": text})

    def _find(self, within, text):
        return next(iter(eventually(lambda: self.run(_FIND, within, text)).values()))

    def _is_up(self):
        with suppress(OSError):
            return request(self._port, "/status").status == 200

    def _call(self, path, body):
        answer = request(
            self._port, f"/session{self._session}{path}", "POST", json.dumps(body), patience_s=60
        )
        assert answer.status == 200, answer.text
        return answer.json["value"]
