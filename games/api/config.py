"""Options for DRF and the schema generator. The settings import this, so it imports nothing."""

REST_FRAMEWORK: dict[str, object] = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.parsing.JsonOnlyNegotiation",
    "DEFAULT_PARSER_CLASSES": ["games.api.parsing.LimitedJsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "games.api.schema.ApiSchema",
    "EXCEPTION_HANDLER": "games.api.errors.error_response",
    "UNAUTHENTICATED_USER": None,
    # Escape all but ASCII. An error may quote half a surrogate pair, which UTF-8 cannot encode.
    "UNICODE_JSON": False,
}

SPECTACULAR_SETTINGS: dict[str, object] = {
    "TITLE": "Northlight",
    "DESCRIPTION": "Yukon solitaire and its family. A game is a deal and its log.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    # The default hook would move each list of choices into a component, and invent a name for it.
    "POSTPROCESSING_HOOKS": [],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "PATH_CONVERTER_OVERRIDES": {"game_id": {"type": "string", "format": "uuid"}},
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "session": {"type": "apiKey", "in": "cookie", "name": "yukon_session"},
            "csrf": {
                "type": "apiKey",
                "in": "header",
                "name": "X-CSRFToken",
                "description": "The value of the `csrftoken` cookie.",
            },
        }
    },
}
