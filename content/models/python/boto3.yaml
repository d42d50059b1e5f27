imports: [boto3]
library: boto3
sources: [https://github.com/boto/botocore/blob/HEAD/botocore/endpoint.py, https://github.com/boto/boto3/blob/HEAD/boto3/session.py, https://github.com/boto/botocore/tree/HEAD/botocore/data]
types:
  boto3:
    names: [boto3, boto3.Session, boto3.session.Session]
    members:
      client:
        cases:
          - {when: {0|service_name: sqs}, effect: connect, returns: boto3.SQS}
          - {when: {0|service_name: sns}, effect: connect, returns: boto3.SNS}
          - {when: {0|service_name: s3}, effect: connect, returns: boto3.S3}
          - {when: {0|service_name: ses}, effect: connect, returns: boto3.SES}
          - {when: {0|service_name: sesv2}, effect: connect, returns: boto3.SES}
          - {when: {0|service_name: dynamodb}, effect: connect, returns: boto3.DynamoDB}
          - {when: {0|service_name: kinesis}, effect: connect, returns: boto3.Kinesis}
          - {when: {0|service_name: firehose}, effect: connect, returns: boto3.Kinesis}
          - {when: {0|service_name: events}, effect: connect, returns: boto3.Events}
          - {effect: connect, returns: boto3.OtherClient}
      resource:
        cases:
          - {when: {0|service_name: sqs}, effect: connect, returns: boto3.SQS}
          - {when: {0|service_name: sns}, effect: connect, returns: boto3.SNS}
          - {when: {0|service_name: s3}, effect: connect, returns: boto3.S3}
          - {when: {0|service_name: dynamodb}, effect: connect, returns: boto3.DynamoDB}
          - {effect: connect, returns: boto3.Client}
    fixes:
      pool-per-request: build the client once, at module level; clients are safe to share between threads
  # Connecting and reading time out after 60 seconds each. The SDK's own capped retries are no policy of the project's.
  boto3.Client:
    defaults: {timeout: "60", raises: "true"}
    traits: [blocking]
    fixes:
      blocked-event-loop: run the call with asyncio.to_thread()
  boto3.SQS:
    names: [mypy_boto3_sqs.SQSClient]
    extends: boto3.Client
    members:
      Queue|get_queue_by_name: {with: {url: 0|url|QueueName}}
      send_message: {effect: publish, with: {url: QueueUrl, body: MessageBody, key: MessageDeduplicationId}}
      send_message_batch|send_messages: {effect: publish, with: {url: QueueUrl, body: Entries}, traits: [partial-failure]}
      receive_message: {effect: receive, with: {url: QueueUrl, durable: =true, delay: WaitTimeSeconds}}
      receive_messages: {effect: receive, with: {durable: =true, delay: WaitTimeSeconds}, returns: boto3.SQSMessage}
      delete_message: {effect: ack, with: {url: QueueUrl, body: ReceiptHandle}}
      delete_message_batch|delete_messages: {effect: ack, with: {url: QueueUrl, body: Entries}, traits: [partial-failure]}
    fixes:
      partial-batch-failure: read response.get("Failed") and send those entries again, or raise
      ack-before-processing: delete the message only after its work has succeeded
      ack-on-failure: do not delete a message that failed; it returns after the visibility timeout
      poison-message: give the queue a RedrivePolicy with a maxReceiveCount
  boto3.SQSMessage:
    extends: boto3.Client
    element: boto3.SQSMessage
    members:
      delete: {effect: ack}
  boto3.SNS:
    names: [mypy_boto3_sns.SNSClient]
    extends: boto3.Client
    members:
      Topic: {with: {url: 0|arn}}
      publish:
        cases:
          - {when: {PhoneNumber: "*"}, effect: notify, with: {url: PhoneNumber, body: Message}}
          - {effect: publish, with: {url: TopicArn|TargetArn, body: Message, key: MessageDeduplicationId}}
      publish_batch: {effect: publish, with: {url: TopicArn, body: PublishBatchRequestEntries}, traits: [partial-failure]}
    fixes:
      partial-batch-failure: read response.get("Failed") and publish those entries again, or raise
  boto3.S3:
    names: [mypy_boto3_s3.S3Client]
    extends: boto3.Client
    members:
      Bucket: {returns: self}
      Object: {with: {table: last}, returns: boto3.S3Object}
      get_object|head_object|list_objects|list_objects_v2: {effect: blob-read, with: {table: Key|Prefix}}
      download_file|download_fileobj: {effect: blob-read, with: {table: Key|1}}
      put_object|copy_object: {effect: blob-write, with: {table: Key, data: Body|CopySource, verb: =upsert, conflict: IfNoneMatch, version: IfMatch}, traits: [idempotent]}
      upload_file|upload_fileobj: {effect: blob-write, with: {table: Key|2|1, data: 0|Filename|Fileobj, verb: =upsert}, traits: [idempotent]}
      delete_object: {effect: blob-write, with: {table: Key, verb: =delete}, traits: [idempotent]}
      delete_objects: {effect: blob-write, with: {table: Delete, verb: =delete}, traits: [idempotent, partial-failure]}
    fixes:
      partial-batch-failure: read response.get("Errors") and delete those keys again, or raise
      lost-update: pass IfMatch=etag to put_object()
      check-then-act: pass IfNoneMatch="*" to put_object()
  boto3.S3Object:
    extends: boto3.Client
    members:
      get|download_file|download_fileobj: {effect: blob-read}
      put|upload_file|upload_fileobj: {effect: blob-write, with: {data: Body|0, verb: =upsert}, traits: [idempotent]}
      delete: {effect: blob-write, with: {verb: =delete}, traits: [idempotent]}
  boto3.SES:
    names: [mypy_boto3_ses.SESClient]
    extends: boto3.Client
    members:
      send_email|send_raw_email|send_templated_email: {effect: notify, with: {body: "**"}}
      send_bulk_email|send_bulk_templated_email: {effect: notify, with: {body: "**"}, traits: [partial-failure]}
    fixes:
      partial-batch-failure: check the Status of each entry in the reply
  # One query or scan returns at most 1 MB, so it is always a page.
  boto3.DynamoDB:
    names: [mypy_boto3_dynamodb.DynamoDBClient, mypy_boto3_dynamodb.service_resource.Table]
    extends: boto3.Client
    handle: pool
    members:
      Table: {with: {table: 0|name}}
      batch_writer: {returns: self}
      get_item: {effect: db-read, with: {table: TableName, verb: =select, where: Key, limit: =1}, returns: row}
      query|scan: {effect: db-read, with: {table: TableName, verb: =select, where: KeyConditionExpression|FilterExpression, limit: Limit|=true}, returns: rows}
      batch_get_item: {effect: db-read, with: {verb: =select, where: RequestItems, limit: =100}, traits: [partial-failure]}
      put_item: {effect: db-write, with: {table: TableName, verb: =upsert, data: Item, conflict: ConditionExpression|Expected, version: ConditionExpression|Expected}}
      update_item: {effect: db-write, with: {table: TableName, verb: =update, where: Key, data: ExpressionAttributeValues|AttributeUpdates, version: ConditionExpression|Expected}}
      delete_item: {effect: db-write, with: {table: TableName, verb: =delete, where: Key, version: ConditionExpression|Expected}, traits: [idempotent]}
      batch_write_item: {effect: db-write, with: {verb: =upsert, data: RequestItems}, traits: [partial-failure]}
      transact_write_items: {effect: db-write, with: {verb: =script, data: TransactItems, key: ClientRequestToken}}
    fixes:
      partial-batch-failure: send response["UnprocessedItems"] (UnprocessedKeys for reads) again with backoff, or use table.batch_writer()
      lost-update: use UpdateExpression="ADD n :delta", or a ConditionExpression on a version attribute
      check-then-act: put the check in a ConditionExpression, such as attribute_not_exists(pk)
      partial-commit: make both writes in one transact_write_items() call
  boto3.Kinesis:
    extends: boto3.Client
    members:
      put_record: {effect: publish, with: {url: StreamName|StreamARN|DeliveryStreamName, body: Data|Record}}
      put_records|put_record_batch: {effect: publish, with: {url: StreamName|StreamARN|DeliveryStreamName, body: Records}, traits: [partial-failure]}
      get_records: {effect: receive, with: {url: ShardIterator}}
    fixes:
      partial-batch-failure: check FailedRecordCount (FailedPutCount for Firehose) and send again the records that have an ErrorCode
  boto3.Events:
    extends: boto3.Client
    members:
      put_events: {effect: publish, with: {body: Entries}, traits: [partial-failure]}
    fixes:
      partial-batch-failure: check FailedEntryCount and send again the entries that have an ErrorCode
  # Every method of a client is a request. With no model of the service, it is taken for a read.
  boto3.OtherClient:
    extends: boto3.Client
    members:
      get_paginator|get_waiter|close: {returns: data}
      "*": {effect: http, with: {method: =GET, url: $member, body: "**"}}
