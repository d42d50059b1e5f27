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
uses: [aws-core]
types:
  # The method says what a command does, not how it is sent: GET changes nothing, PUT can be repeated, POST starts or creates.
  aws.athena:
    names: ["@aws-sdk/client-athena"]
    members:
      GetQueryExecutionCommand|BatchGetQueryExecutionCommand|GetQueryResultsCommand|ListQueryExecutionsCommand: &read {with: {method: =GET, url: $member, body: "0"}, returns: aws.Command}
      StopQueryExecutionCommand: &change {with: {method: =PUT, url: $member, body: "0"}, returns: aws.Command}
      StartQueryExecutionCommand: &start {with: {method: =POST, url: $member, body: "0", key: 0.ClientRequestToken|0.clientToken|0.name|0.TranscriptionJobName}, returns: aws.Command}
  aws.batch:
    names: ["@aws-sdk/client-batch"]
    members:
      DescribeJobsCommand|ListJobsCommand: *read
      CancelJobCommand|TerminateJobCommand: *change
      SubmitJobCommand: *start
  aws.bedrock-runtime:
    names: ["@aws-sdk/client-bedrock-runtime"]
    members:
      InvokeModelCommand|InvokeModelWithResponseStreamCommand: *read
  aws.cloudformation:
    names: ["@aws-sdk/client-cloudformation"]
    members:
      DescribeStacksCommand|DescribeStackEventsCommand|DescribeStackResourcesCommand|DescribeChangeSetCommand|ListStacksCommand: *read
      UpdateStackCommand|DeleteStackCommand: *change
      CreateStackCommand: *start
  aws.cloudwatch-logs:
    names: ["@aws-sdk/client-cloudwatch-logs"]
    members:
      GetQueryResultsCommand|GetLogEventsCommand|FilterLogEventsCommand|DescribeExportTasksCommand: *read
  aws.cognito-identity-provider:
    names: ["@aws-sdk/client-cognito-identity-provider"]
    members:
      AdminGetUserCommand|GetUserCommand|ListUsersCommand|ListUsersInGroupCommand|AdminListGroupsForUserCommand|DescribeUserImportJobCommand: *read
      AdminDeleteUserCommand|AdminDisableUserCommand|AdminEnableUserCommand|AdminUpdateUserAttributesCommand|AdminSetUserPasswordCommand|AdminAddUserToGroupCommand|AdminRemoveUserFromGroupCommand: *change
      AdminCreateUserCommand|SignUpCommand: *start
  aws.ecs:
    names: ["@aws-sdk/client-ecs"]
    members:
      DescribeTasksCommand|DescribeServicesCommand|ListTasksCommand: *read
      StopTaskCommand|UpdateServiceCommand: *change
      RunTaskCommand|StartTaskCommand: *start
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
      CreateSecretCommand|PutSecretValueCommand|UpdateSecretCommand: *start
  aws.sfn:
    names: ["@aws-sdk/client-sfn"]
    members:
      DescribeExecutionCommand|GetExecutionHistoryCommand|ListExecutionsCommand: *read
      StopExecutionCommand: *change
      StartExecutionCommand|StartSyncExecutionCommand: *start
  aws.ssm:
    names: ["@aws-sdk/client-ssm"]
    members:
      GetParameterCommand|GetParametersCommand|GetParametersByPathCommand|GetCommandInvocationCommand|GetAutomationExecutionCommand: *read
      PutParameterCommand|DeleteParameterCommand: *change
      SendCommandCommand|StartAutomationExecutionCommand: *start
  aws.sts:
    names: ["@aws-sdk/client-sts"]
    members:
      AssumeRoleCommand|AssumeRoleWithWebIdentityCommand|GetCallerIdentityCommand|GetSessionTokenCommand: *read
  aws.textract:
    names: ["@aws-sdk/client-textract"]
    members:
      AnalyzeDocumentCommand|AnalyzeExpenseCommand|DetectDocumentTextCommand|GetDocumentAnalysisCommand|GetDocumentTextDetectionCommand: *read
      StartDocumentAnalysisCommand|StartDocumentTextDetectionCommand: *start
  aws.transcribe:
    names: ["@aws-sdk/client-transcribe"]
    members:
      GetTranscriptionJobCommand|ListTranscriptionJobsCommand: *read
      DeleteTranscriptionJobCommand: *change
      StartTranscriptionJobCommand: *start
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
