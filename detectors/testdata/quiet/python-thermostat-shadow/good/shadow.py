import json
import logging
import os

import boto3
from boto3.dynamodb.conditions import Attr

log = logging.getLogger(__name__)
shadows = boto3.resource("dynamodb").Table(os.environ["SHADOW_TABLE"])
Superseded = shadows.meta.client.exceptions.ConditionalCheckFailedException


def _apply(state: dict) -> None:
    try:
        shadows.put_item(
            Item={"device": state["device"], "mode": state["mode"], "sequence": state["sequence"]},
            ConditionExpression=Attr("sequence").not_exists() | Attr("sequence").lt(state["sequence"]),
        )
    except Superseded:
        log.debug("%s already holds a newer state", state["device"])


def handler(event, context):
    """The queue has a redrive policy and ReportBatchItemFailures is on."""
    failures = []
    for record in event["Records"]:
        try:
            _apply(json.loads(record["body"]))
        except Exception:
            log.exception("message %s failed", record["messageId"])
            failures.append({"itemIdentifier": record["messageId"]})
    return {"batchItemFailures": failures}
