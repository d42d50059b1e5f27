import asyncio

from channels.generic.websocket import AsyncWebsocketConsumer


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data=None):
        await asyncio.sleep(2)
        await self.send(text_data)
