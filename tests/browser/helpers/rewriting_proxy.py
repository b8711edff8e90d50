"""A proxy that adds a comment to every HTML page, as many CDNs do."""

import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COMMENT = b"<!-- served by a CDN -->"
# Without these the server's answers are whole and uncompressed, so that they can be edited.
DROPPED_REQUEST_HEADERS = {"accept-encoding", "if-none-match", "if-modified-since"}


@contextmanager
def rewriting_proxy(server, *, obeys_no_transform):
    """Gives the proxy, which has a `url`. Its `obeys_no_transform` may be changed while it runs."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as proxy:
        proxy.url = f"http://127.0.0.1:{proxy.server_port}"
        proxy.upstream_port = server.port
        proxy.obeys_no_transform = obeys_no_transform
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if "Upgrade" in self.headers:
            self.send_error(501, "This proxy carries no websockets")
            return
        answer, body = self._ask_server()
        is_html = answer.getheader("Content-Type", "").startswith("text/html")
        says_no_transform = "no-transform" in answer.getheader("Cache-Control", "")
        if is_html and not (says_no_transform and self.server.obeys_no_transform):
            body += COMMENT
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name.lower() not in {"content-length", "transfer-encoding"}:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def _ask_server(self):
        headers = {
            name: value
            for name, value in self.headers.items()
            if name.lower() not in DROPPED_REQUEST_HEADERS
        }
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(HTTPConnection("127.0.0.1", self.server.upstream_port)) as upstream:
            upstream.request(self.command, self.path, sent or None, headers)
            answer = upstream.getresponse()
            return answer, answer.read()

    def log_message(self, *_):
        pass
