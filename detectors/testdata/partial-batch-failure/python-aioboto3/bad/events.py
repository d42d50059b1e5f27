import aioboto3

session = aioboto3.Session()


async def send_all(url, entries):
    async with session.client("sqs") as sqs:
        await sqs.send_message_batch(QueueUrl=url, Entries=entries)  # want partial-batch-failure
