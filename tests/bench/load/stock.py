from django.core.asgi import get_asgi_application

from yukon_site.server.stack import Stack

application = Stack(get_asgi_application())
