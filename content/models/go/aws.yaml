imports: [github.com/aws/aws-sdk-go/aws, github.com/aws/aws-sdk-go-v2/aws]
library: AWS SDK
sources: [https://github.com/aws/aws-sdk-go-v2/blob/v1.51.1/aws/transport/http/client.go, https://github.com/aws/aws-sdk-go/blob/v1.55.8/aws/defaults/defaults.go, https://github.com/zincsearch/zincsearch/pull/774]
types:
  aws:
    names: [github.com/aws/aws-sdk-go/aws, github.com/aws/aws-sdk-go-v2/aws]
    members:
      String|Int32|Int64|Bool|ToString|ToInt32|ToInt64|ToBool|StringValue|Int64Value|BoolValue: {returns: "@0"}
  aws.Config:
    names: [github.com/aws/aws-sdk-go/aws.Config, github.com/aws/aws-sdk-go-v2/aws.Config]
    fields: {HTTPClient: timeout}
  aws.loaders:
    names: [github.com/aws/aws-sdk-go-v2/config, github.com/aws/aws-sdk-go/aws/session]
    members:
      LoadDefaultConfig: {merge: 1.., returns: aws.Config}
      New|NewSession|Must: {merge: "*", returns: aws.Config}
      NewSessionWithOptions: {merge: 0.Config, returns: aws.Config}
      WithHTTPClient: {with: {timeout: "0"}, returns: aws.Config}
  # Both versions retry transient errors with jittered backoff. That is sound, so it is not given as a retry policy.
  aws.Service:
    traits: [no-default-timeout, takes-context]
    fixes:
      missing-timeout: pass a context.WithTimeout, or give the config an HTTPClient with a Timeout; the SDK waits for a reply without limit
      dropped-deadline: pass the caller's ctx (in version 1, to the WithContext form)
  aws.Messaging:
    extends: aws.Service
    fixes:
      partial-batch-failure: read out.Failed and send those entries again; err is nil even when some fail
      ack-before-processing: call DeleteMessage only after the work has succeeded
      ack-on-failure: leave a failed message undeleted, and give the queue a redrive policy
      duplicate-delivery: SQS delivers at least once; store the event's id under a unique key with the work
      worker-dies-on-error: log a message's error, leave it undeleted and continue the loop
      publish-before-commit: send after Commit has succeeded, or from an outbox relay
      dual-write: store the message in an outbox table in the same transaction, and let a relay send it
  aws.Storage:
    extends: aws.Service
    fixes:
      partial-batch-failure: read out.Errors; err is nil even when some objects were not deleted
      dual-write: save a pending row first, upload, then mark it done; sweep pending rows and their objects
      connection-leak: defer out.Body.Close() right after the error check
  aws.Object:
    members:
      Body.Close: {effect: release}
  # A failed ConditionExpression is an error, and a query or scan returns one page of at most 1 MB.
  aws.Tables:
    extends: aws.Service
    handle: pool
    fixes:
      partial-commit: put the writes in one TransactWriteItems call
      dedup-not-atomic: put the marker, with attribute_not_exists, and the work in one TransactWriteItems call
      partial-batch-failure: send UnprocessedItems (or UnprocessedKeys) again, with backoff, until it is empty
      lost-update: use ADD in the UpdateExpression, or a ConditionExpression on the version that was read
      check-then-act: move the check into a ConditionExpression and handle ConditionalCheckFailedException
  aws.Mail:
    extends: aws.Service
    fixes:
      partial-batch-failure: read each recipient's Status in the output; err is nil even when some fail
      effect-inside-transaction: send the mail after Commit has succeeded, or from an outbox relay
