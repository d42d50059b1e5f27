import time

from channels.generic.websocket import AsyncWebsocketConsumer


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data=None):
        time.sleep(2)  # want blocked-event-loop
        await self.send(text_data)
