from django.core.asgi import get_asgi_application

from yukon_site.server.application import ProtocolRouter

application = ProtocolRouter(get_asgi_application())
