imports: [github.com/aws/aws-sdk-go-v2/service/sqs, github.com/aws/aws-sdk-go-v2/service/sns, github.com/aws/aws-sdk-go-v2/service/kinesis, github.com/aws/aws-sdk-go-v2/service/eventbridge, github.com/aws/aws-sdk-go-v2/service/firehose, github.com/aws/aws-sdk-go-v2/service/s3, github.com/aws/aws-sdk-go-v2/service/dynamodb, github.com/aws/aws-sdk-go-v2/service/ses, github.com/aws/aws-sdk-go-v2/service/sesv2, github.com/aws/aws-sdk-go-v2/feature/s3/manager, github.com/aws/aws-sdk-go-v2/config]
library: AWS SDK v2
sources: [https://github.com/aws/aws-sdk-go-v2/tree/main/service/sqs, https://github.com/aws/aws-sdk-go/tree/v1.55.8/service, https://github.com/aws/aws-sdk-go/blob/08711339e360/service/s3/s3iface/interface.go, https://github.com/aws/aws-sdk-go-v2/blob/01df8b2ebe11/feature/s3/manager/download.go]
uses: [aws]
types:
  aws.v2.sqs:
    names: [github.com/aws/aws-sdk-go-v2/service/sqs]
    members:
      New|NewFromConfig: {merge: "*", cases: &client [{when: {0.HTTPClient: "*"}, with: {timeout: 0.HTTPClient}}, {}], returns: aws.v2.SQS}
  aws.v2.SQS:
    names: [github.com/aws/aws-sdk-go-v2/service/sqs.Client]
    extends: aws.Messaging
    members:
      SendMessage: {effect: publish, with: {context: "0", url: 1.QueueUrl, body: 1.MessageBody, key: 1.MessageDeduplicationId, durable: =true}}
      SendMessageBatch: {effect: publish, with: {context: "0", url: 1.QueueUrl, body: 1.Entries, durable: =true}, traits: [partial-failure]}
      ReceiveMessage: {effect: receive, with: {context: "0", url: 1.QueueUrl, durable: =true}}
      DeleteMessage|DeleteMessageBatch: {effect: ack, with: {context: "0", url: 1.QueueUrl, body: 1.ReceiptHandle|1.Entries}}
  aws.v2.sns:
    names: [github.com/aws/aws-sdk-go-v2/service/sns]
    members:
      New|NewFromConfig: {merge: "*", cases: *client, returns: aws.v2.SNS}
  aws.v2.SNS:
    names: [github.com/aws/aws-sdk-go-v2/service/sns.Client]
    extends: aws.Messaging
    members:
      Publish: {effect: publish, with: {context: "0", url: 1.TopicArn|1.TargetArn, body: 1.Message, key: 1.MessageDeduplicationId}}
      PublishBatch: {effect: publish, with: {context: "0", url: 1.TopicArn, body: 1.PublishBatchRequestEntries}, traits: [partial-failure]}
  aws.v2.kinesis:
    names: [github.com/aws/aws-sdk-go-v2/service/kinesis]
    members:
      New|NewFromConfig: {merge: "*", cases: *client, returns: aws.v2.Kinesis}
  aws.v2.Kinesis:
    names: [github.com/aws/aws-sdk-go-v2/service/kinesis.Client]
    extends: aws.Messaging
    members:
      PutRecord: {effect: publish, with: {context: "0", url: 1.StreamName|1.StreamARN, body: 1.Data}}
      PutRecords: {effect: publish, with: {context: "0", url: 1.StreamName|1.StreamARN, body: 1.Records}, traits: [partial-failure]}
  aws.v2.events:
    names: [github.com/aws/aws-sdk-go-v2/service/eventbridge, github.com/aws/aws-sdk-go-v2/service/firehose]
    members:
      New|NewFromConfig: {merge: "*", cases: *client, returns: aws.v2.Events}
  aws.v2.Events:
    names: [github.com/aws/aws-sdk-go-v2/service/eventbridge.Client, github.com/aws/aws-sdk-go-v2/service/firehose.Client]
    extends: aws.Messaging
    members:
      PutEvents|PutRecordBatch: {effect: publish, with: {context: "0", url: 1.DeliveryStreamName, body: 1.Entries|1.Records}, traits: [partial-failure]}
  aws.v2.s3:
    names: [github.com/aws/aws-sdk-go-v2/service/s3, github.com/aws/aws-sdk-go-v2/feature/s3/manager]
    members:
      New|NewFromConfig|NewUploader|NewDownloader: {merge: "*", cases: *client, returns: aws.v2.S3}
  aws.v2.S3:
    names: [github.com/aws/aws-sdk-go-v2/service/s3.Client, github.com/aws/aws-sdk-go-v2/feature/s3/manager.Uploader, github.com/aws/aws-sdk-go-v2/feature/s3/manager.Downloader]
    extends: aws.Storage
    members:
      GetObject: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Key}, returns: aws.Object, traits: [must-release]}
      ListObjects|ListObjectsV2: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Prefix}}
      HeadObject: {effect: blob-read, with: {context: "0", verb: =exists, table: 1.Key}}
      PutObject|CopyObject|CompleteMultipartUpload|Upload: {effect: blob-write, with: {context: "0", verb: =upsert, table: 1.Key, data: 1.Body|1.CopySource, conflict: 1.IfNoneMatch, version: 1.IfMatch}, traits: [idempotent]}
      DeleteObject: {effect: blob-write, with: {context: "0", verb: =delete, table: 1.Key}, traits: [idempotent]}
      DeleteObjects: {effect: blob-write, with: {context: "0", verb: =delete, table: 1.Bucket}, traits: [idempotent, partial-failure]}
      GetObjectTagging|GetObjectAcl|ListParts: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Key}}
      ListObjectVersions|ListMultipartUploads: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Prefix}}
      PutObjectTagging|PutObjectAcl|DeleteObjectTagging|RestoreObject|UploadPart|UploadPartCopy: {effect: blob-write, with: {context: "0", verb: =update, table: 1.Key}, traits: [idempotent]}
      Download: {effect: blob-read, with: {context: "0", verb: =select, table: 2.Key}}
      # Every other operation, such as those on buckets, is a remote call that takes a context first.
      "*": {effect: http, with: {context: "0", url: $member}}
      Options: {returns: data}
  aws.v2.dynamodb:
    names: [github.com/aws/aws-sdk-go-v2/service/dynamodb]
    members:
      New|NewFromConfig: {merge: "*", cases: *client, returns: aws.v2.DynamoDB}
  aws.v2.DynamoDB:
    names: [github.com/aws/aws-sdk-go-v2/service/dynamodb.Client]
    extends: aws.Tables
    members:
      GetItem: {effect: db-read, with: {context: "0", verb: =select, table: 1.TableName, where: 1.Key, limit: =1}}
      Query|Scan: {effect: db-read, with: {context: "0", verb: =select, table: 1.TableName, where: 1.ExpressionAttributeValues, limit: 1.Limit|=true}}
      PutItem: {effect: db-write, with: {context: "0", verb: =upsert, table: 1.TableName, data: 1.Item, conflict: 1.ConditionExpression, version: 1.ConditionExpression, raises: =true}}
      UpdateItem: {effect: db-write, with: {context: "0", verb: =update, table: 1.TableName, where: 1.Key, data: 1.ExpressionAttributeValues, version: 1.ConditionExpression, raises: =true}}
      DeleteItem: {effect: db-write, with: {context: "0", verb: =delete, table: 1.TableName, where: 1.Key, version: 1.ConditionExpression, raises: =true}}
      BatchGetItem: {effect: db-read, with: {context: "0", verb: =select, limit: =100}, traits: [partial-failure]}
      BatchWriteItem: {effect: db-write, with: {context: "0", verb: =upsert, data: 1.RequestItems}, traits: [partial-failure]}
      TransactWriteItems: {effect: db-write, with: {context: "0", verb: =script, data: 1.TransactItems, key: 1.ClientRequestToken}}
  aws.v2.ses:
    names: [github.com/aws/aws-sdk-go-v2/service/ses, github.com/aws/aws-sdk-go-v2/service/sesv2]
    members:
      New|NewFromConfig: {merge: "*", cases: *client, returns: aws.v2.SES}
  aws.v2.SES:
    names: [github.com/aws/aws-sdk-go-v2/service/ses.Client, github.com/aws/aws-sdk-go-v2/service/sesv2.Client]
    extends: aws.Mail
    members:
      SendEmail|SendRawEmail|SendTemplatedEmail: {effect: notify, with: {context: "0", body: "1"}}
      SendBulkEmail|SendBulkTemplatedEmail: {effect: notify, with: {context: "0", body: "1"}, traits: [partial-failure]}
