import stat
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.ports import free_port
from tests.support.server import Server
from yukon_site import environment
from yukon_site.environment import BadSetting

READERS = {
    "DATABASE_URL": environment.database,
    "REDIS_URL": lambda _: environment.redis_url(),
    "YUKON_DATA_DIR": lambda _: environment.data_dir(),
    "YUKON_METRICS_TOKEN": lambda _: environment.metrics_token(),
    "YUKON_SECRET_KEY": environment.secret_key,
    "YUKON_THROTTLE": lambda _: environment.flag("YUKON_THROTTLE", default=True),
    "YUKON_TRUSTED_PROXIES": lambda _: environment.trusted_proxies(default=""),
    "YUKON_URL": lambda _: environment.public_url(),
}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://yukon:hunter2@localhost/yukon"),
        ("DATABASE_URL", "postgres://yukon:hunter2@localhost:port/yukon"),
        ("DATABASE_URL", "postgres://yukon:hunter2@localhost"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("DATABASE_URL", "hunter2"),
        ("REDIS_URL", "http://:hunter2@localhost"),
        ("REDIS_URL", "redis://:hunter2@localhost/0?ssl=true"),
        ("REDIS_URL", "redis://:hunter2@localhost/0?decode_responses=true"),
        ("YUKON_DATA_DIR", f"{__file__}/data"),
        ("YUKON_METRICS_TOKEN", "hunter2 é"),
        ("YUKON_SECRET_KEY", "hunter2"),
        ("YUKON_THROTTLE", "maybe"),
        ("YUKON_TRUSTED_PROXIES", "*"),
        ("YUKON_URL", "yukon.example.org"),
        ("YUKON_URL", "https://example.org/yukon"),
        ("YUKON_URL", "https://example.org:port"),
        ("YUKON_URL", "https://two words"),
    ],
)
def test_a_bad_setting_is_named_and_a_password_is_not(monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=name) as refusal:
        READERS[name](tmp_path)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Yukon.Example.org:443/ ", "https://yukon.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_send_it(monkeypatch, typed, origin):
    monkeypatch.setenv("YUKON_URL", typed)
    assert environment.public_url() == origin


def test_one_private_secret_is_generated_and_kept(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        secrets = set(threads.map(environment.secret_key, [tmp_path] * 8))
    assert secrets == {environment.secret_key(tmp_path)}
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [0o600]


def test_a_damaged_secret_is_not_used(tmp_path):
    (tmp_path / "secret-key").write_text("")
    with pytest.raises(BadSetting, match="Delete it"):
        environment.secret_key(tmp_path)


@pytest.mark.parametrize(
    ("env", "arguments", "remedy"),
    [
        ({"YUKON_THROTTLE": "maybe"}, [], "Set it to 1 or 0"),
        ({}, ["--workers", "2"], "Set REDIS_URL"),
        ({"DATABASE_URL": "postgres://127.0.0.1:{unused}/yukon"}, [], "Check DATABASE_URL"),
        ({}, ["--port", "{taken}"], "Choose another --host or --port"),
    ],
)
def test_start_up_stops_with_the_remedy(server, tmp_path, env, arguments, remedy):
    ports = {"unused": free_port(), "taken": server.port}
    env = {name: value.format(**ports) for name, value in env.items()}
    arguments = [argument.format(**ports) for argument in arguments]
    result = Server(tmp_path, env).run("serve", "--port", "0", *arguments)
    assert result.returncode == 1
    assert remedy in result.stderr
    assert "Traceback" not in result.stderr


def test_an_https_address_is_all_that_a_secure_deployment_needs(tmp_path):
    url = "https://yukon.example.org"
    proxied = {"Host": "yukon.example.org", "X-Forwarded-Proto": "https", "Origin": url}
    with (
        Server(tmp_path, {"YUKON_URL": url}) as server,
        httpx.Client(base_url=server.url, headers=proxied, trust_env=False, timeout=60) as web,
    ):
        session = web.post("/api/v1/session/")
        assert ["Secure" in cookie for cookie in session.headers.get_list("set-cookie")] == [
            True
        ] * 2
        assert session.headers["strict-transport-security"] == "max-age=31536000"
        plain = web.get("/help", headers={"X-Forwarded-Proto": "http"})
        assert plain.headers["location"] == f"{url}/help"
        assert web.get("/", headers={"Host": "other.example.org"}).status_code == 400
        check = server.run("check", "--deploy", "--fail-level", "WARNING")
        assert check.returncode == 0, check.stderr


def test_the_bare_command_lists_what_a_host_needs(tmp_path):
    listed = [line.split()[0] for line in Server(tmp_path).run().stdout.splitlines() if line]
    assert {"backup", "prune", "serve", "verify"} <= set(listed)
    assert "startproject" not in listed
