imports: ["@aws-sdk/client-athena", "@aws-sdk/client-batch", "@aws-sdk/client-bedrock-runtime", "@aws-sdk/client-cloudformation", "@aws-sdk/client-cloudwatch-logs", "@aws-sdk/client-cognito-identity-provider", "@aws-sdk/client-ecs", "@aws-sdk/client-kms", "@aws-sdk/client-lambda", "@aws-sdk/client-secrets-manager", "@aws-sdk/client-sfn", "@aws-sdk/client-ssm", "@aws-sdk/client-sts", "@aws-sdk/client-textract", "@aws-sdk/client-transcribe"]
library: AWS SDK
sources:
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-athena/src/Athena.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-batch/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-bedrock-runtime/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-cloudformation/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-cloudwatch-logs/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-cognito-identity-provider/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-ecs/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-kms/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-lambda/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-secrets-manager/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-sfn/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-ssm/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-sts/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-textract/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/main/clients/client-transcribe/src/commands/index.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/02b68defbc10/clients/client-athena/src/commands/StartQueryExecutionCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/00737e53d627/clients/client-batch/src/commands/SubmitJobCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/02b68defbc10/clients/client-cloudformation/src/commands/CreateStackCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/02b68defbc10/clients/client-cognito-identity-provider/src/commands/SignUpCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/09bd2fa4e893/clients/client-ecs/src/commands/StartTaskCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/0cfe88d9f31b/clients/client-secrets-manager/src/commands/CreateSecretCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/0cfe88d9f31b/clients/client-secrets-manager/src/commands/PutSecretValueCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/0c9c2da15db9/clients/client-secrets-manager/src/commands/UpdateSecretCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/031b2fc28127/clients/client-sfn/src/commands/StartExecutionCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/02b68defbc10/clients/client-sfn/src/commands/StartSyncExecutionCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/08b5479d5296/clients/client-ssm/src/commands/PutParameterCommand.ts
  - https://github.com/aws/aws-sdk-js-v3/blob/02b68defbc10/clients/client-transcribe/src/commands/StartTranscriptionJobCommand.ts
  - https://docs.amazonaws.cn/AmazonECS/latest/developerguide/ECS_Idempotency.md
  - https://docs.aws.amazon.com/sdk-for-kotlin/api/latest/textract/aws.sdk.kotlin.services.textract.model/-start-document-analysis-request/client-request-token.html
  - https://www.rubydoc.info/gems/aws-sdk-ssm/1.65.0/Aws/SSM/Types/StartAutomationExecutionRequest
uses: [aws-core]
types:
  # The method says what a command does, not how it is sent: GET changes nothing, PUT can be repeated, POST starts or creates.
  # A name is a key only where the service refuses a second one like it.
  aws.athena:
    names: ["@aws-sdk/client-athena"]
    members:
      GetQueryExecutionCommand|BatchGetQueryExecutionCommand|GetQueryResultsCommand|ListQueryExecutionsCommand: &read {with: {method: =GET, url: $member, body: "0"}, returns: aws.Command}
      StopQueryExecutionCommand: &change {with: {method: =PUT, url: $member, body: "0"}, returns: aws.Command}
      StartQueryExecutionCommand: &token {with: {method: =POST, url: $member, body: "0", key: 0.ClientRequestToken|0.clientToken}, returns: aws.Command}
  aws.batch:
    names: ["@aws-sdk/client-batch"]
    members:
      DescribeJobsCommand|ListJobsCommand: *read
      CancelJobCommand|TerminateJobCommand: *change
      SubmitJobCommand: &start {with: {method: =POST, url: $member, body: "0"}, returns: aws.Command}
  aws.bedrock-runtime:
    names: ["@aws-sdk/client-bedrock-runtime"]
    members:
      InvokeModelCommand|InvokeModelWithResponseStreamCommand: *read
  aws.cloudformation:
    names: ["@aws-sdk/client-cloudformation"]
    members:
      DescribeStacksCommand|DescribeStackEventsCommand|DescribeStackResourcesCommand|DescribeChangeSetCommand|ListStacksCommand: *read
      UpdateStackCommand|DeleteStackCommand: *change
      CreateStackCommand: {with: {method: =POST, url: $member, body: "0", key: 0.ClientRequestToken|0.StackName}, returns: aws.Command}
  aws.cloudwatch-logs:
    names: ["@aws-sdk/client-cloudwatch-logs"]
    members:
      GetQueryResultsCommand|GetLogEventsCommand|FilterLogEventsCommand|DescribeExportTasksCommand: *read
  aws.cognito-identity-provider:
    names: ["@aws-sdk/client-cognito-identity-provider"]
    members:
      AdminGetUserCommand|GetUserCommand|ListUsersCommand|ListUsersInGroupCommand|AdminListGroupsForUserCommand|DescribeUserImportJobCommand: *read
      AdminDeleteUserCommand|AdminDisableUserCommand|AdminEnableUserCommand|AdminUpdateUserAttributesCommand|AdminSetUserPasswordCommand|AdminAddUserToGroupCommand|AdminRemoveUserFromGroupCommand: *change
      AdminCreateUserCommand|SignUpCommand: {with: {method: =POST, url: $member, body: "0", key: 0.Username}, returns: aws.Command}
  aws.ecs:
    names: ["@aws-sdk/client-ecs"]
    members:
      DescribeTasksCommand|DescribeServicesCommand|ListTasksCommand: *read
      StopTaskCommand|UpdateServiceCommand: *change
      RunTaskCommand: *token
      StartTaskCommand: *start
  aws.kms:
    names: ["@aws-sdk/client-kms"]
    members:
      EncryptCommand|DecryptCommand|SignCommand|VerifyCommand|GenerateDataKeyCommand|GetPublicKeyCommand|DescribeKeyCommand: *read
      CreateKeyCommand: *start
  aws.lambda:
    names: ["@aws-sdk/client-lambda"]
    members:
      GetFunctionCommand|GetFunctionConfigurationCommand|ListFunctionsCommand: *read
      UpdateFunctionCodeCommand|UpdateFunctionConfigurationCommand|DeleteFunctionCommand: *change
      InvokeCommand|CreateFunctionCommand: *start
  aws.secrets-manager:
    names: ["@aws-sdk/client-secrets-manager"]
    members:
      GetSecretValueCommand|DescribeSecretCommand|ListSecretsCommand: *read
      DeleteSecretCommand: *change
      CreateSecretCommand: {with: {method: =POST, url: $member, body: "0", key: 0.ClientRequestToken|0.Name}, returns: aws.Command}
      PutSecretValueCommand|UpdateSecretCommand: *token
  aws.sfn:
    names: ["@aws-sdk/client-sfn"]
    members:
      DescribeExecutionCommand|GetExecutionHistoryCommand|ListExecutionsCommand: *read
      StopExecutionCommand: *change
      # Only a Standard workflow refuses a repeated name, and StartSyncExecution runs only Express ones.
      StartExecutionCommand: {with: {method: =POST, url: $member, body: "0", key: 0.name}, returns: aws.Command}
      StartSyncExecutionCommand: *start
  aws.ssm:
    names: ["@aws-sdk/client-ssm"]
    members:
      GetParameterCommand|GetParametersCommand|GetParametersByPathCommand|GetCommandInvocationCommand|GetAutomationExecutionCommand: *read
      PutParameterCommand|DeleteParameterCommand: *change
      SendCommandCommand: *start
      StartAutomationExecutionCommand: *token
  aws.sts:
    names: ["@aws-sdk/client-sts"]
    members:
      AssumeRoleCommand|AssumeRoleWithWebIdentityCommand|GetCallerIdentityCommand|GetSessionTokenCommand: *read
  aws.textract:
    names: ["@aws-sdk/client-textract"]
    members:
      AnalyzeDocumentCommand|AnalyzeExpenseCommand|DetectDocumentTextCommand|GetDocumentAnalysisCommand|GetDocumentTextDetectionCommand: *read
      StartDocumentAnalysisCommand|StartDocumentTextDetectionCommand: *token
  aws.transcribe:
    names: ["@aws-sdk/client-transcribe"]
    members:
      GetTranscriptionJobCommand|ListTranscriptionJobsCommand: *read
      DeleteTranscriptionJobCommand: *change
      StartTranscriptionJobCommand: {with: {method: =POST, url: $member, body: "0", key: 0.TranscriptionJobName}, returns: aws.Command}
  aws.v3.Service:
    names:
      - "@aws-sdk/client-athena.AthenaClient"
      - "@aws-sdk/client-batch.BatchClient"
      - "@aws-sdk/client-bedrock-runtime.BedrockRuntimeClient"
      - "@aws-sdk/client-cloudformation.CloudFormationClient"
      - "@aws-sdk/client-cloudwatch-logs.CloudWatchLogsClient"
      - "@aws-sdk/client-cognito-identity-provider.CognitoIdentityProviderClient"
      - "@aws-sdk/client-ecs.ECSClient"
      - "@aws-sdk/client-kms.KMSClient"
      - "@aws-sdk/client-lambda.LambdaClient"
      - "@aws-sdk/client-secrets-manager.SecretsManagerClient"
      - "@aws-sdk/client-sfn.SFNClient"
      - "@aws-sdk/client-ssm.SSMClient"
      - "@aws-sdk/client-sts.STSClient"
      - "@aws-sdk/client-textract.TextractClient"
      - "@aws-sdk/client-transcribe.TranscribeClient"
    extends: aws.v3
    members:
      send:
        merge: "0"
        with: {context: 1.abortSignal}
        cases:
          - {when: {role.method: "*"}, effect: http}
          - {returns: data}
