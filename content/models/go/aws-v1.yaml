imports: [github.com/aws/aws-sdk-go/service/sqs, github.com/aws/aws-sdk-go/service/sns, github.com/aws/aws-sdk-go/service/s3, github.com/aws/aws-sdk-go/service/dynamodb, github.com/aws/aws-sdk-go/service/ses, github.com/aws/aws-sdk-go/service/sesv2]
library: AWS SDK v1
sources: [https://github.com/aws/aws-sdk-go/tree/v1.55.8/service, https://github.com/aws/aws-sdk-go/blob/08711339e360/service/s3/s3iface/interface.go]
uses: [aws]
types:
  aws.v1.sqs:
    names: [github.com/aws/aws-sdk-go/service/sqs]
    members:
      New: {merge: "*", returns: aws.v1.SQS}
  aws.v1.SQS:
    names: [github.com/aws/aws-sdk-go/service/sqs.SQS, github.com/aws/aws-sdk-go/service/sqs/sqsiface.SQSAPI]
    extends: aws.Messaging
    members:
      SendMessage: {effect: publish, with: {url: 0.QueueUrl, body: 0.MessageBody, key: 0.MessageDeduplicationId, durable: =true}}
      SendMessageWithContext: {effect: publish, with: {context: "0", url: 1.QueueUrl, body: 1.MessageBody, key: 1.MessageDeduplicationId, durable: =true}}
      SendMessageBatch: {effect: publish, with: {url: 0.QueueUrl, body: 0.Entries, durable: =true}, traits: [partial-failure]}
      SendMessageBatchWithContext: {effect: publish, with: {context: "0", url: 1.QueueUrl, body: 1.Entries, durable: =true}, traits: [partial-failure]}
      ReceiveMessage: {effect: receive, with: {url: 0.QueueUrl, durable: =true}}
      ReceiveMessageWithContext: {effect: receive, with: {context: "0", url: 1.QueueUrl, durable: =true}}
      DeleteMessage|DeleteMessageBatch: {effect: ack, with: {url: 0.QueueUrl, body: 0.ReceiptHandle|0.Entries}}
      (DeleteMessage|DeleteMessageBatch)WithContext: {effect: ack, with: {context: "0", url: 1.QueueUrl, body: 1.ReceiptHandle|1.Entries}}
  aws.v1.sns:
    names: [github.com/aws/aws-sdk-go/service/sns]
    members:
      New: {merge: "*", returns: aws.v1.SNS}
  aws.v1.SNS:
    names: [github.com/aws/aws-sdk-go/service/sns.SNS, github.com/aws/aws-sdk-go/service/sns/snsiface.SNSAPI]
    extends: aws.Messaging
    members:
      Publish: {effect: publish, with: {url: 0.TopicArn|0.TargetArn, body: 0.Message, key: 0.MessageDeduplicationId}}
      PublishWithContext: {effect: publish, with: {context: "0", url: 1.TopicArn|1.TargetArn, body: 1.Message, key: 1.MessageDeduplicationId}}
      PublishBatch: {effect: publish, with: {url: 0.TopicArn, body: 0.PublishBatchRequestEntries}, traits: [partial-failure]}
      PublishBatchWithContext: {effect: publish, with: {context: "0", url: 1.TopicArn, body: 1.PublishBatchRequestEntries}, traits: [partial-failure]}
  aws.v1.s3:
    names: [github.com/aws/aws-sdk-go/service/s3, github.com/aws/aws-sdk-go/service/s3/s3manager]
    members:
      New|NewUploader|NewUploaderWithClient: {merge: "*", returns: aws.v1.S3}
  aws.v1.S3:
    names: [github.com/aws/aws-sdk-go/service/s3.S3, github.com/aws/aws-sdk-go/service/s3/s3iface.S3API, github.com/aws/aws-sdk-go/service/s3/s3manager.Uploader]
    extends: aws.Storage
    members:
      GetObject: {effect: blob-read, with: {verb: =select, table: 0.Key}, returns: aws.Object, traits: [must-release]}
      GetObjectWithContext: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Key}, returns: aws.Object, traits: [must-release]}
      ListObjects|ListObjectsV2: {effect: blob-read, with: {verb: =select, table: 0.Prefix}}
      (ListObjects|ListObjectsV2)WithContext: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Prefix}}
      HeadObject: {effect: blob-read, with: {verb: =exists, table: 0.Key}}
      HeadObjectWithContext: {effect: blob-read, with: {context: "0", verb: =exists, table: 1.Key}}
      PutObject|CopyObject|CompleteMultipartUpload|Upload: {effect: blob-write, with: {verb: =upsert, table: 0.Key, data: 0.Body|0.CopySource, conflict: 0.IfNoneMatch, version: 0.IfMatch}, traits: [idempotent]}
      (PutObject|CopyObject|CompleteMultipartUpload|Upload)WithContext: {effect: blob-write, with: {context: "0", verb: =upsert, table: 1.Key, data: 1.Body|1.CopySource, conflict: 1.IfNoneMatch, version: 1.IfMatch}, traits: [idempotent]}
      DeleteObject: {effect: blob-write, with: {verb: =delete, table: 0.Key}, traits: [idempotent]}
      DeleteObjectWithContext: {effect: blob-write, with: {context: "0", verb: =delete, table: 1.Key}, traits: [idempotent]}
      DeleteObjects: {effect: blob-write, with: {verb: =delete, table: 0.Bucket}, traits: [idempotent, partial-failure]}
      DeleteObjectsWithContext: {effect: blob-write, with: {context: "0", verb: =delete, table: 1.Bucket}, traits: [idempotent, partial-failure]}
      GetObjectTagging|GetObjectAcl|ListParts: {effect: blob-read, with: {verb: =select, table: 0.Key}}
      (GetObjectTagging|GetObjectAcl|ListParts)WithContext: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Key}}
      ListObjectVersions|ListMultipartUploads: {effect: blob-read, with: {verb: =select, table: 0.Prefix}}
      (ListObjectVersions|ListMultipartUploads)WithContext: {effect: blob-read, with: {context: "0", verb: =select, table: 1.Prefix}}
      PutObjectTagging|PutObjectAcl|DeleteObjectTagging|RestoreObject|UploadPart|UploadPartCopy: {effect: blob-write, with: {verb: =update, table: 0.Key}, traits: [idempotent]}
      (PutObjectTagging|PutObjectAcl|DeleteObjectTagging|RestoreObject|UploadPart|UploadPartCopy)WithContext: {effect: blob-write, with: {context: "0", verb: =update, table: 1.Key}, traits: [idempotent]}
  aws.v1.dynamodb:
    names: [github.com/aws/aws-sdk-go/service/dynamodb]
    members:
      New: {merge: "*", returns: aws.v1.DynamoDB}
  aws.v1.DynamoDB:
    names: [github.com/aws/aws-sdk-go/service/dynamodb.DynamoDB, github.com/aws/aws-sdk-go/service/dynamodb/dynamodbiface.DynamoDBAPI]
    extends: aws.Tables
    members:
      GetItem: {effect: db-read, with: {verb: =select, table: 0.TableName, where: 0.Key, limit: =1}}
      GetItemWithContext: {effect: db-read, with: {context: "0", verb: =select, table: 1.TableName, where: 1.Key, limit: =1}}
      Query|Scan: {effect: db-read, with: {verb: =select, table: 0.TableName, where: 0.ExpressionAttributeValues, limit: 0.Limit|=true}}
      (Query|Scan)WithContext: {effect: db-read, with: {context: "0", verb: =select, table: 1.TableName, where: 1.ExpressionAttributeValues, limit: 1.Limit|=true}}
      PutItem: {effect: db-write, with: {verb: =upsert, table: 0.TableName, data: 0.Item, conflict: 0.ConditionExpression, version: 0.ConditionExpression, raises: =true}}
      PutItemWithContext: {effect: db-write, with: {context: "0", verb: =upsert, table: 1.TableName, data: 1.Item, conflict: 1.ConditionExpression, version: 1.ConditionExpression, raises: =true}}
      UpdateItem: {effect: db-write, with: {verb: =update, table: 0.TableName, where: 0.Key, data: 0.ExpressionAttributeValues, version: 0.ConditionExpression, raises: =true}}
      UpdateItemWithContext: {effect: db-write, with: {context: "0", verb: =update, table: 1.TableName, where: 1.Key, data: 1.ExpressionAttributeValues, version: 1.ConditionExpression, raises: =true}}
      DeleteItem: {effect: db-write, with: {verb: =delete, table: 0.TableName, where: 0.Key, version: 0.ConditionExpression, raises: =true}}
      DeleteItemWithContext: {effect: db-write, with: {context: "0", verb: =delete, table: 1.TableName, where: 1.Key, version: 1.ConditionExpression, raises: =true}}
      BatchGetItem: {effect: db-read, with: {verb: =select, limit: =100}, traits: [partial-failure]}
      BatchGetItemWithContext: {effect: db-read, with: {context: "0", verb: =select, limit: =100}, traits: [partial-failure]}
      BatchWriteItem: {effect: db-write, with: {verb: =upsert, data: 0.RequestItems}, traits: [partial-failure]}
      BatchWriteItemWithContext: {effect: db-write, with: {context: "0", verb: =upsert, data: 1.RequestItems}, traits: [partial-failure]}
      TransactWriteItems: {effect: db-write, with: {verb: =script, data: 0.TransactItems, key: 0.ClientRequestToken}}
      TransactWriteItemsWithContext: {effect: db-write, with: {context: "0", verb: =script, data: 1.TransactItems, key: 1.ClientRequestToken}}
  aws.v1.ses:
    names: [github.com/aws/aws-sdk-go/service/ses, github.com/aws/aws-sdk-go/service/sesv2]
    members:
      New: {merge: "*", returns: aws.v1.SES}
  aws.v1.SES:
    names: [github.com/aws/aws-sdk-go/service/ses.SES, github.com/aws/aws-sdk-go/service/ses/sesiface.SESAPI, github.com/aws/aws-sdk-go/service/sesv2.SESV2, github.com/aws/aws-sdk-go/service/sesv2/sesv2iface.SESV2API]
    extends: aws.Mail
    members:
      SendEmail|SendRawEmail|SendTemplatedEmail: {effect: notify, with: {body: "0"}}
      (SendEmail|SendRawEmail|SendTemplatedEmail)WithContext: {effect: notify, with: {context: "0", body: "1"}}
      SendBulkEmail|SendBulkTemplatedEmail: {effect: notify, with: {body: "0"}, traits: [partial-failure]}
      (SendBulkEmail|SendBulkTemplatedEmail)WithContext: {effect: notify, with: {context: "0", body: "1"}, traits: [partial-failure]}
