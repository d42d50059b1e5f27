import aioboto3

session = aioboto3.Session()


async def send_all(url, entries):
    async with session.client("sqs") as sqs:
        reply = await sqs.send_message_batch(QueueUrl=url, Entries=entries)
        if reply.get("Failed"):
            raise RuntimeError(reply["Failed"])
