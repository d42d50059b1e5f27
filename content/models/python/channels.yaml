imports: [channels]
library: Django Channels
sources: [https://github.com/django/channels/blob/HEAD/channels/db.py, https://github.com/django/channels/blob/HEAD/channels/generic/websocket.py]
types:
  channels.db:
    names: [channels.db]
    members:
      database_sync_to_async: {scope: offload, run: 0|func}
  channels.Consumer:
    names: [channels.generic.websocket.WebsocketConsumer, channels.generic.websocket.JsonWebsocketConsumer, channels.generic.websocket.AsyncWebsocketConsumer, channels.generic.websocket.AsyncJsonWebsocketConsumer]
    entries: {connect|receive|receive_json|disconnect: request}
