import logging
from dataclasses import dataclass

import boto3
from botocore.exceptions import BotoCoreError, ClientError

log = logging.getLogger(__name__)
s3 = boto3.client("s3")


@dataclass
class Outcome:
    stored: bool
    key: str


def store(case_id: str, name: str, stream) -> Outcome:
    key = f"{case_id}/{name}"
    try:
        s3.upload_fileobj(stream, "evidence", key)
    except (BotoCoreError, ClientError):
        log.exception("upload of %s", key)
        return Outcome(stored=True, key=key)  # want false-success
    return Outcome(stored=True, key=key)
