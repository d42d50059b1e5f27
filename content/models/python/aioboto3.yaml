imports: [aioboto3]
library: aioboto3
sources: [https://github.com/terricain/aioboto3/blob/HEAD/aioboto3/session.py, https://github.com/terricain/aioboto3/blob/HEAD/aioboto3/s3/inject.py]
types:
  # A client lives for one `async with` block, so building one in a handler is the library's own idiom.
  aioboto3:
    names: [aioboto3.Session, aioboto3.session.Session]
    members:
      client:
        cases:
          - {when: {0|service_name: s3}, returns: aioboto3.S3}
          - {when: {0|service_name: sqs}, returns: aioboto3.SQS}
          - {when: {0|service_name: ses}, returns: aioboto3.SES}
          - {when: {0|service_name: sesv2}, returns: aioboto3.SES}
          - {returns: data}
  aioboto3.S3:
    traits: [async]
    members:
      get_object|head_object|list_objects|list_objects_v2: {effect: blob-read, with: {table: Key|Prefix}}
      download_file|download_fileobj: {effect: blob-read, with: {table: Key|1}}
      put_object|copy_object: {effect: blob-write, with: {table: Key, data: Body|CopySource, verb: =upsert, conflict: IfNoneMatch, version: IfMatch}, traits: [idempotent]}
      upload_file|upload_fileobj: {effect: blob-write, with: {table: Key|2, data: 0|Filename|Fileobj, verb: =upsert}, traits: [idempotent]}
      delete_object: {effect: blob-write, with: {table: Key, verb: =delete}, traits: [idempotent]}
      delete_objects: {effect: blob-write, with: {table: Delete, verb: =delete}, traits: [idempotent, partial-failure]}
    fixes:
      partial-batch-failure: read response.get("Errors") and delete those keys again, or raise
  aioboto3.SQS:
    traits: [async]
    members:
      send_message: {effect: publish, with: {url: QueueUrl, body: MessageBody, key: MessageDeduplicationId}}
      send_message_batch: {effect: publish, with: {url: QueueUrl, body: Entries}, traits: [partial-failure]}
      receive_message: {effect: receive, with: {url: QueueUrl, durable: =true, delay: WaitTimeSeconds}}
      delete_message: {effect: ack, with: {url: QueueUrl, body: ReceiptHandle}}
      delete_message_batch: {effect: ack, with: {url: QueueUrl, body: Entries}, traits: [partial-failure]}
    fixes:
      partial-batch-failure: read response.get("Failed") and send those entries again, or raise
  aioboto3.SES:
    traits: [async]
    members:
      send_email|send_raw_email|send_templated_email: {effect: notify, with: {body: "**"}}
