from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.layers import get_channel_layer


class Scoreboard(AsyncJsonWebsocketConsumer):
    async def receive_json(self, content):
        self.channel_layer.group_send("match", {"type": "score", "score": content})  # want unawaited-effect


def blow_whistle():
    async_to_sync(get_channel_layer().group_send)("match", {"type": "end"})
