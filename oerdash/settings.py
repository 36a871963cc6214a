"""Settings come from the environment; docs/operating.md lists the variables."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from oerdash import environment
from oerdash.home import open_home, secret_key

env = environ.Env()

HOME = open_home()
_package = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package, a checkout beside it.
ASSETS = _package if (_package / "templates").is_dir() else _package.parent

SECRET_KEY = env.str("OERDASH_SECRET_KEY", "") or secret_key(HOME)
SECRET_KEY_IS_GIVEN = bool(env.str("OERDASH_SECRET_KEY", ""))
DEBUG = env.bool("OERDASH_DEBUG", False)

_site = environment.site()
SITE_URL = f"{_site.scheme}://{_site.netloc.lower()}" if _site else ""
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if _site:
    ALLOWED_HOSTS.append(_site.hostname or "")
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
    if _site.scheme == "https":
        SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
        SECURE_SSL_HOST = _site.netloc
        SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
        SECURE_HSTS_SECONDS = environment.count("OERDASH_HSTS_SECONDS", 365 * 24 * 3600)
        # HSTS for subdomains and the preload list bind hosts that are not this site's.
        SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# A site that ends HTTPS does so in a proxy, whose address is not the learner's.
ALLAUTH_TRUSTED_PROXY_COUNT = environment.count(
    "OERDASH_PROXIES", int(SITE_URL.startswith("https"))
)

INSTALLED_APPS = [
    "oerdash",
    "oerdash.accounts",
    "oerdash.background",
    "metadata.catalog",
    "metadata.sources",
    "metadata.quality",
    "metadata.review",
    "metadata.exchange",
    "metadata.transcripts",
    "metadata.crawling",
    "metadata.links",
    "recommender.skills",
    "recommender.matching",
    "recommender.paths",
    # Before learning, so that a merge locks resources and then goals, as a rating does.
    "recommender.travelwell",
    "recommender.learning",
    "recommender.jobs",
    "recommender.suggesting",
    "recommender.tagging",
    "recommender.crawling",
    "oerdash.privacy",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    # With or without a provider, so that the tables do not depend on a setting.
    "allauth.socialaccount",
    "csp",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "rest_framework.authtoken",
]

MIDDLEWARE = [
    "oerdash.site.health.answer_first",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "oerdash.accounts.limits.refuse_large_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "oerdash.accounts.access.AccessMiddleware",
    "oerdash.accounts.limits.TooManyMiddleware",
    "metadata.review.redirects.follow_merges",
    "oerdash.privacy.gone.GoneMiddleware",
]

ROOT_URLCONF = "oerdash.urls"
WSGI_APPLICATION = "oerdash.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.cache",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "django.contrib.humanize.templatetags.humanize",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

DATABASES: dict[str, dict[str, Any]]
if _database_url := env.str("DATABASE_URL", ""):
    if urlsplit(_database_url).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://, or be unset")
    DATABASES = {"default": env.db_url_config(_database_url) | {"CONN_HEALTH_CHECKS": True}}
    # By this name `restore` tells whether the site is running.
    _options = {"application_name": "oerdash", "connect_timeout": 10}
    # It affects only `oerdash.prepared`, whose statements the server then plans once.
    _options["prepare_threshold"] = 0
    DATABASES["default"]["OPTIONS"] = _options | DATABASES["default"].get("OPTIONS", {})
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": HOME / "oerdash.sqlite3",
            "OPTIONS": {
                # A deferred transaction that later writes fails at once instead of waiting.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            },
        }
    }
DATABASES["default"]["CONN_MAX_AGE"] = 600
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Every process must share it, with or without Redis.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    },
    # Parts of pages that are the same for many. Each is keyed by all that it shows.
    "template_fragments": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
}

REDIS_URL = env.str("REDIS_URL", "")
if REDIS_URL and urlsplit(REDIS_URL).scheme not in ("redis", "rediss"):
    raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://, or be unset")
BROKER_FILE = HOME / "broker.sqlite3"


RANKER = environment.choice("OERDASH_RANKER", "default", "published")
FIT_MODEL = environment.choice("OERDASH_FIT_MODEL", "default", "published")
GLOVE_FILE = env.str("OERDASH_GLOVE", "")
# "hub", "off", or a folder that holds the hub's files.
EMBEDDINGS = env.str("OERDASH_EMBEDDINGS", "") or "hub"
# A size that faster-whisper knows, a repository on the model hub, or a folder.
WHISPER_MODEL = env.str("OERDASH_WHISPER_MODEL", "") or "small"
WHISPER_ALL = env.bool("OERDASH_WHISPER_ALL", False)

# Told to the services that are crawled, so that they can reach the operator.
CONTACT = env.str("OERDASH_CONTACT", "")
if not (CONTACT.isascii() and CONTACT.isprintable()):
    raise ImproperlyConfigured("OERDASH_CONTACT must be an e-mail address or a link, in ASCII")
# Hosts on the operator's own network that links may lead to, each as "name" or "name:port".
PRIVATE_HOSTS = env.str("OERDASH_PRIVATE_HOSTS", "").lower().replace(",", " ").split()

YOUTUBE_KEY = env.str("OERDASH_YOUTUBE_KEY", "").strip()
OEMBED = {"youtube": "https://www.youtube.com/oembed", "vimeo": "https://vimeo.com/api/oembed.json"}
# Each kind of source, and its `metadata.crawling.service.Service`.
CRAWL_SERVICES = {
    "youtube": "metadata.crawling.services.youtube.YouTube",
    "sepiasearch": "metadata.crawling.services.peertube.SepiaSearch",
    "peertube": "metadata.crawling.services.peertube.PeerTube",
    "oersi": "metadata.crawling.services.oersi.Oersi",
    "tib": "metadata.crawling.services.tib.Tib",
    "skillscommons": "metadata.crawling.services.skillscommons.SkillsCommons",
    "oai": "metadata.crawling.services.oai.Repository",
    "greenhouse": "recommender.crawling.services.greenhouse.Greenhouse",
    "lever": "recommender.crawling.services.lever.Lever",
    "arbeitnow": "recommender.crawling.services.arbeitnow.Arbeitnow",
    "remotive": "recommender.crawling.services.remotive.Remotive",
    "wikipedia": "recommender.crawling.services.wikipedia.Wikipedia",
    "links": "metadata.links.service.LinkChecks",
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "learning"
ACCOUNT_ADAPTER = "oerdash.accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[OERdash] "
ACCOUNT_RATE_LIMITS = False  # RATE_LIMITS covers its pages.

# For each account, and for each network address, which a full lecture hall may share.
# docs/operating.md says what each action is. An action that is missing here has no limit.
RATE_LIMITS = {
    "sign_up": {"address": "2000/hour"},
    "sign_in": {"address": "1000/minute"},
    "wrong_password": {"account": "5/5 minutes", "address": "500/minute"},
    "new_password": {"account": "10/minute", "address": "1000/hour"},
    "reset_mail": {"account": "5/hour", "address": "500/hour"},
    "confirmation_mail": {"account": "1/5 minutes"},
    "advert": {"account": "60/minute", "address": "600/minute"},
    "score": {"account": "600/minute", "address": "6000/minute"},
    "new_skill": {"account": "200/hour"},
    "tag": {"account": "120/minute"},
    "report": {"account": "10/day"},
    "suggestion": {"account": "10/day"},
    "upload": {"account": "60/minute"},
    "export": {"account": "120/hour"},
    "own_data": {"account": "20/hour"},
    "analysis": {"account": "60/minute"},
}

MAIL_IS_SET_UP = bool(environment.text("EMAIL_URL"))
globals().update(environment.mail())
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = environment.sender((_site and _site.hostname) or "localhost")
# `accounts.joining` insists on it for those who join under OERDASH_SIGNUP=confirmed.
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_IS_SET_UP else "none"
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_FORMS = {"signup": "oerdash.accounts.joining.SignupForm"}

OIDC = environment.provider()
SIGNUP = environment.choice("OERDASH_SIGNUP", "open", "confirmed", "provider", "closed")
SIGNUP_DOMAINS = environment.domains("OERDASH_SIGNUP_DOMAINS")
PASSWORDS = environment.choice("OERDASH_PASSWORDS", "on", "off") == "on"
environment.require(OIDC or PASSWORDS, "OERDASH_PASSWORDS=off needs OERDASH_OIDC_ISSUER")
environment.require(
    OIDC or SIGNUP != "provider", "OERDASH_SIGNUP=provider needs OERDASH_OIDC_ISSUER"
)
environment.require(
    MAIL_IS_SET_UP or SIGNUP != "confirmed", "OERDASH_SIGNUP=confirmed needs EMAIL_URL"
)
environment.require(
    not (SIGNUP_DOMAINS and PASSWORDS and SIGNUP == "open"),
    "OERDASH_SIGNUP_DOMAINS needs OERDASH_SIGNUP=confirmed, or anyone could claim such an address",
)
if OIDC:
    INSTALLED_APPS.append("allauth.socialaccount.providers.openid_connect")
    SOCIALACCOUNT_ADAPTER = "oerdash.accounts.oidc.Adapter"
    SOCIALACCOUNT_PROVIDERS = {
        "openid_connect": {"APPS": [OIDC], "provider_class": "oerdash.accounts.oidc.Provider"}
    }

# A thumbnail is fetched from the video's host, which so learns the learner's network address.
THUMBNAILS = environment.choice("OERDASH_THUMBNAILS", "on", "off") == "on"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "connect-src": [SELF],
        "img-src": [SELF, "https:", "data:"] if THUMBNAILS else [SELF, "data:"],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}
# YouTube's player refuses to play (error 153) when it gets no Referer.
SECURE_REFERRER_POLICY = "strict-origin-when-cross-origin"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
FORMAT_MODULE_PATH = "oerdash.formats"
LOCALE_PATHS = [_package / "locale"]
TIME_ZONE = env.str("OERDASH_TIME_ZONE", "UTC")

STATIC_URL = "/static/"
STATIC_ROOT = HOME / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "oerdash.site.static.Storage"},
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["oerdash.accounts.access.Nobody"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    # Errors quote the input, and a lone surrogate in it has no UTF-8 form.
    "UNICODE_JSON": False,
    "DEFAULT_PAGINATION_CLASS": "oerdash.accounts.api_parts.Pagination",
    "EXCEPTION_HANDLER": "oerdash.accounts.api_parts.exception_handler",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "NUM_PROXIES": ALLAUTH_TRUSTED_PROXY_COUNT,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "OERdash API",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "Level": ["beginner", "intermediate", "advanced"],
        "SuggestionState": "recommender.suggesting.models.Suggestion.State",
        "TaskState": "oerdash.background.models.Task.State",
        "UploadKind": "recommender.jobs.models.Upload.Kind",
        "TagKind": "recommender.tagging.models.Tag.Kind",
        "Stage": ["beginner", "intermediate", "advanced", "mastered"],
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"outages": {"()": "oerdash.background.outages.InOneLine"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Below warnings, httpx logs each address with its query, where a key may be.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "httpx": {"level": "WARNING"}},
}
