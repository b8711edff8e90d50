"""Caddy as docker-compose.yml runs it, and nginx as docs/hosting.md sets it up, with TLS."""

import os
import re
import socket
import ssl
import subprocess
from pathlib import Path

import yaml

from tests.support.services import Service, find

ROOT = Path(__file__).parents[2]


class Proxy(Service):
    """Make it first, for its `url`, and then give it the server to `lead_to`."""

    @property
    def url(self):
        return f"https://localhost:{self.port}"

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / self.certificate)

    def answers(self):
        with socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection:
            self.trust.wrap_socket(connection, server_hostname="localhost").close()
        return True


class Caddy(Proxy):
    certificate = "caddy/pki/authorities/local/root.crt"

    def lead_to(self, server):
        options = [
            "admin off",
            "default_bind 127.0.0.1",
            "auto_https disable_redirects",
            "local_certs",
            "skip_install_trust",
        ]
        lines = ["{", *options, "}", (ROOT / "Caddyfile").read_text()]
        (self.folder / "Caddyfile").write_text("\n".join(lines))
        self.env = {
            "PATH": os.environ["PATH"],
            **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder)),
            "YUKON_URL": server.env["YUKON_URL"],
            "YUKON_UPSTREAM": f"127.0.0.1:{server.port}",
        }
        return self

    def command(self):
        compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
        words = compose["services"]["caddy"]["command"]
        return [word.replace("$$", "$").replace("/etc/caddy/", "") for word in words]


class Nginx(Proxy):
    certificate = "certificate.pem"

    def lead_to(self, server):
        subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
        files = ["-keyout", "key.pem", "-out", self.certificate]
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
        openssl = ["openssl", "req", "-x509", *key, *subject, *files]
        subprocess.run(openssl, cwd=self.folder, check=True, capture_output=True)
        location = re.search("(?s)```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text())[1]
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{self.port} ssl;
                    ssl_certificate {self.certificate}; ssl_certificate_key key.pem;
                    {location.replace(":8000", f":{server.port}")}
                }}
            }}""")
        return self

    def command(self):
        return [find("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
