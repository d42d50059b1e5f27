imports: [github.com/aws/aws-sdk-go-v2/service/acm, github.com/aws/aws-sdk-go-v2/service/athena, github.com/aws/aws-sdk-go-v2/service/bedrockruntime, github.com/aws/aws-sdk-go-v2/service/cloudwatch, github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs, github.com/aws/aws-sdk-go-v2/service/ec2, github.com/aws/aws-sdk-go-v2/service/ecr, github.com/aws/aws-sdk-go-v2/service/eks, github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2, github.com/aws/aws-sdk-go-v2/service/glue, github.com/aws/aws-sdk-go-v2/service/iam, github.com/aws/aws-sdk-go-v2/service/kms, github.com/aws/aws-sdk-go-v2/service/lambda, github.com/aws/aws-sdk-go-v2/service/rds, github.com/aws/aws-sdk-go-v2/service/redshiftdata, github.com/aws/aws-sdk-go-v2/service/route53, github.com/aws/aws-sdk-go-v2/service/secretsmanager, github.com/aws/aws-sdk-go-v2/service/sfn, github.com/aws/aws-sdk-go-v2/service/ssm, github.com/aws/aws-sdk-go-v2/service/sts]
library: AWS SDK v2
sources: [https://github.com/aws/aws-sdk-go-v2/blob/00afe4f93e55/service/athena/api_op_StartQueryExecution.go, https://github.com/aws/aws-sdk-go-v2/blob/096ef437eb23/service/athena/types/enums.go]
uses: [aws]
types:
  aws.v2.services:
    names: [github.com/aws/aws-sdk-go-v2/service/acm, github.com/aws/aws-sdk-go-v2/service/athena, github.com/aws/aws-sdk-go-v2/service/bedrockruntime, github.com/aws/aws-sdk-go-v2/service/cloudwatch, github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs, github.com/aws/aws-sdk-go-v2/service/ec2, github.com/aws/aws-sdk-go-v2/service/ecr, github.com/aws/aws-sdk-go-v2/service/eks, github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2, github.com/aws/aws-sdk-go-v2/service/glue, github.com/aws/aws-sdk-go-v2/service/iam, github.com/aws/aws-sdk-go-v2/service/kms, github.com/aws/aws-sdk-go-v2/service/lambda, github.com/aws/aws-sdk-go-v2/service/rds, github.com/aws/aws-sdk-go-v2/service/redshiftdata, github.com/aws/aws-sdk-go-v2/service/route53, github.com/aws/aws-sdk-go-v2/service/secretsmanager, github.com/aws/aws-sdk-go-v2/service/sfn, github.com/aws/aws-sdk-go-v2/service/ssm, github.com/aws/aws-sdk-go-v2/service/sts]
    members:
      New|NewFromConfig: {merge: "*", cases: [{when: {0.HTTPClient: "*"}, with: {timeout: 0.HTTPClient}}, {}], returns: aws.v2.Client}
  # The clients are generated, and each operation takes a context and its input. No method marks one as a write.
  aws.v2.Client:
    names: [github.com/aws/aws-sdk-go-v2/service/acm.Client, github.com/aws/aws-sdk-go-v2/service/athena.Client, github.com/aws/aws-sdk-go-v2/service/bedrockruntime.Client, github.com/aws/aws-sdk-go-v2/service/cloudwatch.Client, github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs.Client, github.com/aws/aws-sdk-go-v2/service/ec2.Client, github.com/aws/aws-sdk-go-v2/service/ecr.Client, github.com/aws/aws-sdk-go-v2/service/eks.Client, github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2.Client, github.com/aws/aws-sdk-go-v2/service/glue.Client, github.com/aws/aws-sdk-go-v2/service/iam.Client, github.com/aws/aws-sdk-go-v2/service/kms.Client, github.com/aws/aws-sdk-go-v2/service/lambda.Client, github.com/aws/aws-sdk-go-v2/service/rds.Client, github.com/aws/aws-sdk-go-v2/service/redshiftdata.Client, github.com/aws/aws-sdk-go-v2/service/route53.Client, github.com/aws/aws-sdk-go-v2/service/secretsmanager.Client, github.com/aws/aws-sdk-go-v2/service/sfn.Client, github.com/aws/aws-sdk-go-v2/service/ssm.Client, github.com/aws/aws-sdk-go-v2/service/sts.Client]
    extends: aws.Service
    members:
      "*": {effect: http, with: {context: "0", url: $member, body: "1"}}
      Options: {returns: data}
  # As text, a cancelled query is not taken for a cancellation that bounds the loop that waits for it.
  aws.v2.athena.types:
    names: [github.com/aws/aws-sdk-go-v2/service/athena/types]
    members:
      QueryExecutionStateCancelled: {property: true, returns: "@=CANCELLED"}
      CalculationExecutionStateCanceling: {property: true, returns: "@=CANCELING"}
      CalculationExecutionStateCanceled: {property: true, returns: "@=CANCELED"}
      CapacityReservationStatusCancelling: {property: true, returns: "@=CANCELLING"}
      CapacityReservationStatusCancelled: {property: true, returns: "@=CANCELLED"}
