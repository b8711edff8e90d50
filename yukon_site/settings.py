"""The one settings module. docs/hosting.md lists the variables that it reads; none is required."""

from pathlib import Path
from wsgiref.headers import Headers

from django.http.request import split_domain_port

from games.api import config as api
from yukon_site import environment

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = False
THROTTLE = environment.flag("YUKON_THROTTLE", default=True)
ACCESS_LOG = environment.flag("YUKON_ACCESS_LOG", default=False)
SITE_NAME = environment.display_text("YUKON_SITE_NAME", max_length=60) or "Northlight"
CONTACT = environment.display_text("YUKON_CONTACT", max_length=300)
METRICS_TOKEN = environment.metrics_token()

PUBLIC_URL = environment.public_url()
HTTPS = PUBLIC_URL.startswith("https://")
# HTTPS implies a proxy. Without a proxy, a forwarding header could only be forged.
TRUSTED_PROXIES = environment.trusted_proxies(default="127.0.0.1,::1" if HTTPS else "")
# Without YUKON_URL any host is allowed, since a home server has many names and addresses.
ALLOWED_HOSTS = [split_domain_port(PUBLIC_URL.partition("://")[2])[0] or "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = PUBLIC_URL.partition("://")[2] or None
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SILENCED_SYSTEM_CHECKS = [
    # Django's CSRF middleware is not used. games.api checks the token on every write itself, so
    # that it can refuse in JSON, and the HTML pages take no writes.
    "security.W003",
    # HSTS for subdomains and preloading bind a whole domain, which is its owner's decision.
    "security.W005",
    "security.W021",
]

INSTALLED_APPS = ["yukon_site", "games", "rest_framework", "drf_spectacular"]
MIDDLEWARE = [
    "yukon_site.middleware.RequirePathMiddleware",
    "yukon_site.health.HealthMiddleware",
    "yukon_site.metrics.MetricsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "yukon_site.middleware.ResponseHeadersMiddleware",
    "yukon_site.middleware.CompressionMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
]
ROOT_URLCONF = "yukon_site.urls"
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
APPEND_SLASH = False
TIME_ZONE = "UTC"
USE_I18N = False
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
REST_FRAMEWORK = api.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api.SPECTACULAR_SETTINGS


def _add_cache_headers(headers: Headers, path: str, url: str) -> None:
    has_hash_in_name = url.startswith("/assets/")
    forever = "public, max-age=31536000, immutable"
    headers["Cache-Control"] = forever if has_hash_in_name else "no-cache"


PAGE_DIR = WHITENOISE_ROOT = Path(__file__).parent / "page"
WHITENOISE_ADD_HEADERS_FUNCTION = _add_cache_headers
# WhiteNoise's default test needs Django's staticfiles app, which is not installed.
WHITENOISE_IMMUTABLE_FILE_TEST = "^/assets/"
WHITENOISE_ALLOW_ALL_ORIGINS = False

DATABASES = {"default": environment.database(DATA_DIR)}

REDIS_URL = environment.redis_url()
CHANNEL_LAYERS = {
    "default": {"BACKEND": "games.live.layers.RedisLayer", "CONFIG": {"url": REDIS_URL}}
    if REDIS_URL
    else {"BACKEND": "games.live.layers.LocalLayer"}
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "yukon_site.log_formatter.KeyRedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Django warns of every 4xx response, but a conflict or a dead link is routine here.
        "django": {"handlers": [], "level": "ERROR"},
        # Django logs some 400s, such as a wrong Host, as errors with a traceback. Anybody can cause
        # those, the response names the cause, and /metrics counts them.
        "django.security": {"level": "CRITICAL"},
        "yukon_site": {"level": "INFO"},
    },
}
