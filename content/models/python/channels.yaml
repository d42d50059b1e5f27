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
    members:
      channel_layer: {property: true, returns: channels.Layer}
  channels.layers:
    names: [channels.layers]
    members:
      get_channel_layer: {returns: channels.Layer}
  channels.Layer:
    members:
      send|group_send: {effect: publish, with: {url: "0", body: "1"}, traits: [async, buffered]}
    fixes:
      unawaited-effect: await the call, or wrap it in async_to_sync(...) in code that is not async
