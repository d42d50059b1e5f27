imports: ["@aws-sdk/client-kinesis", "@aws-sdk/client-firehose", "@aws-sdk/client-eventbridge", aws-sdk]
library: AWS SDK
uses: [aws-core]
sources: [https://github.com/aws/aws-sdk-js-v3/tree/main/clients/client-kinesis, https://github.com/aws/aws-sdk-js-v3/tree/main/clients/client-firehose, https://github.com/aws/aws-sdk-js-v3/tree/main/clients/client-eventbridge]
types:
  aws.streams:
    names: ["@aws-sdk/client-kinesis", "@aws-sdk/client-firehose", "@aws-sdk/client-eventbridge"]
    members:
      PutRecordCommand: {with: {verb: =insert, url: 0.StreamName|0.StreamARN|0.DeliveryStreamName, body: 0.Data|0.Record}, returns: aws.Command}
      PutRecordsCommand|PutRecordBatchCommand|PutEventsCommand: {with: {verb: =append, url: 0.StreamName|0.StreamARN|0.DeliveryStreamName, body: 0.Records|0.Entries}, returns: aws.Command}
  aws.Streams:
    members:
      putRecord: {effect: publish, lazy: true, with: {url: 0.StreamName|0.StreamARN|0.DeliveryStreamName, body: 0.Data|0.Record, context: 1.abortSignal}, returns: aws.Request}
      putRecords|putRecordBatch|putEvents: {effect: publish, lazy: true, with: {url: 0.StreamName|0.StreamARN|0.DeliveryStreamName, body: 0.Records|0.Entries, context: 1.abortSignal}, returns: aws.Request, traits: [partial-failure]}
    fixes:
      partial-batch-failure: when FailedRecordCount, FailedPutCount or FailedEntryCount is above 0, send again the entries that have an ErrorCode
  aws.v3.Streams:
    names: ["@aws-sdk/client-kinesis.KinesisClient", "@aws-sdk/client-kinesis.Kinesis", "@aws-sdk/client-firehose.FirehoseClient", "@aws-sdk/client-firehose.Firehose", "@aws-sdk/client-eventbridge.EventBridgeClient", "@aws-sdk/client-eventbridge.EventBridge"]
    extends: [aws.Streams, aws.v3]
    members:
      send:
        merge: "0"
        with: {context: 1.abortSignal}
        cases:
          - {when: {role.verb: insert}, effect: publish}
          - {when: {role.verb: append}, effect: publish, traits: [partial-failure]}
          - {returns: data}
  aws.v2.Streams:
    names: [aws-sdk.Kinesis, aws-sdk.Firehose, aws-sdk.EventBridge]
    extends: [aws.Streams, aws.v2]
