"""Drains SES bounce notices. The queue's redrive policy parks a notice after five receives."""

import json
import logging

log = logging.getLogger(__name__)


class BouncePoller:
    def __init__(self, sqs, queue_url: str, suppressions):
        self.sqs = sqs
        self.queue_url = queue_url
        self.suppressions = suppressions

    def _suppress(self, notice: dict) -> None:
        for recipient in notice["bounce"]["bouncedRecipients"]:
            self.suppressions.put_item(Item={"address": recipient["emailAddress"].lower()})

    def poll_once(self) -> None:
        reply = self.sqs.receive_message(QueueUrl=self.queue_url, MaxNumberOfMessages=10, WaitTimeSeconds=20)
        for message in reply.get("Messages", []):
            try:
                self._suppress(json.loads(message["Body"]))
            except Exception:
                log.exception("bounce %s not recorded", message["MessageId"])
            else:
                self.sqs.delete_message(QueueUrl=self.queue_url, ReceiptHandle=message["ReceiptHandle"])
