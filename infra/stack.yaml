AWSTemplateFormatVersion: "2010-09-09"
Description: Flip Match, the memory card game played by ear.

# No resource has a fixed name: after a failed first deploy the ASK CLI makes a new stack beside the old one.
# Renaming Table or SkillFunction would replace them, and lose the players' data or the published skill's address.

Parameters:
  # The ASK CLI fills in these six.
  SkillId: { Type: String }
  LambdaRuntime: { Type: String, Default: nodejs24.x }
  LambdaHandler: { Type: String, Default: index.handler }
  CodeBucket: { Type: String }
  CodeKey: { Type: String }
  CodeVersion: { Type: String }

  # npm run release fills in these two, and the scripts read them back before they change a stack.
  Stage:
    Type: String
    AllowedValues: [development, players]
    Default: development
  StoredFormat:
    Description: The newest format that the players' table may hold. Code that cannot read it is not released.
    Type: Number
    Default: 1

  # The rest are set in ask-resources.json. One that is not listed there returns to its default.
  ExistingTable:
    Description: A table to use instead of the stack's own, such as a restored backup. Empty for none.
    Type: String
    Default: ""
  AllThemesFree:
    Description: Whether the premium themes need no subscription.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"
  AbandonedGameDays:
    Description: How long the record of an abandoned game is kept.
    Type: Number
    MinValue: 1
    Default: 30
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
    Default: 30
  AlarmEmail:
    Description: Where alarms are mailed. Empty for nowhere.
    Type: String
    Default: ""
  ApiIssuer:
    Description: >-
      The issuer of the JWTs that the HTTP API accepts. Empty for no API. API Gateway fetches its
      /.well-known/openid-configuration during the deploy, and the whole stack fails if there is none.
    Type: String
    Default: ""
  ApiAudience:
    Description: The audience of those JWTs. Empty for no API.
    Type: String
    Default: ""
  ApiAllowedOrigins:
    Description: The web origins that may call the API, separated by commas without spaces. Empty for none.
    Type: String
    Default: ""

Conditions:
  HasExistingTable: !Not [!Equals [!Ref ExistingTable, ""]]
  IsForPlayers: !Equals [!Ref Stage, players]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasApi: !And
    - !Not [!Equals [!Ref ApiIssuer, ""]]
    - !Not [!Equals [!Ref ApiAudience, ""]]
  HasApiOrigins: !Not [!Equals [!Ref ApiAllowedOrigins, ""]]

Resources:
  # It stays while an existing table is used, so that no change of parameter can take a table out of the stack.
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      TimeToLiveSpecification: { AttributeName: expiresAt, Enabled: true }
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }

  # One group for every function, so that one set of filters and alarms watches them.
  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: game
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                Resource: !If
                  - HasExistingTable
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}
                  - !GetAtt Table.Arn
              - Effect: Allow
                Action:
                  - logs:CreateLogStream
                  - logs:PutLogEvents
                Resource: !GetAtt Logs.Arn

  # The skill

  SkillFunction:
    Type: AWS::Lambda::Function
    Properties:
      Code: { S3Bucket: !Ref CodeBucket, S3Key: !Ref CodeKey, S3ObjectVersion: !Ref CodeVersion }
      Handler: !Ref LambdaHandler
      Runtime: !Ref LambdaRuntime
      Architectures: [arm64]
      # Lambda gives processor time in proportion to memory, and a cold start is all processor.
      MemorySize: 1024
      # Alexa stops listening at about 8 seconds. The code gives up on the database at 5, and apologises.
      Timeout: 8
      Role: !GetAtt Role.Arn
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          TABLE_NAME: !If [HasExistingTable, !Ref ExistingTable, !Ref Table]
          METRICS_NAMESPACE: !Ref AWS::StackName
          SKILL_ID: !Ref SkillId
          ALL_THEMES_FREE: !Ref AllThemesFree
          ABANDONED_GAME_DAYS: !Ref AbandonedGameDays

  SkillPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !GetAtt SkillFunction.Arn
      Principal: alexa-appkit.amazon.com
      EventSourceToken: !Ref SkillId

  # Maintenance, which alone may scan the table

  MaintenanceRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: maintenance
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                  - dynamodb:Scan
                Resource: !If
                  - HasExistingTable
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}
                  - !GetAtt Table.Arn
              - Effect: Allow
                Action:
                  - logs:CreateLogStream
                  - logs:PutLogEvents
                Resource: !GetAtt Logs.Arn

  MaintenanceFunction:
    Type: AWS::Lambda::Function
    Properties:
      Code: { S3Bucket: !Ref CodeBucket, S3Key: !Ref CodeKey, S3ObjectVersion: !Ref CodeVersion }
      Handler: maintenance.handler
      Runtime: !Ref LambdaRuntime
      Architectures: [arm64]
      MemorySize: 1024
      Timeout: 900
      Role: !GetAtt MaintenanceRole.Arn
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          TABLE_NAME: !If [HasExistingTable, !Ref ExistingTable, !Ref Table]
          ABANDONED_GAME_DAYS: !Ref AbandonedGameDays

  MaintenanceSchedule:
    Type: AWS::Events::Rule
    Properties:
      ScheduleExpression: cron(0 0/12 * * ? *)
      Targets: [{ Id: maintenance, Arn: !GetAtt MaintenanceFunction.Arn }]

  MaintenancePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !GetAtt MaintenanceFunction.Arn
      Principal: events.amazonaws.com
      SourceArn: !GetAtt MaintenanceSchedule.Arn

  MaintenanceResumeSchedule:
    Type: AWS::Events::Rule
    Properties:
      ScheduleExpression: cron(30 * * * ? *)
      Targets: [{ Id: maintenance, Arn: !GetAtt MaintenanceFunction.Arn, Input: '{"resumeOnly":true}' }]

  MaintenanceResumePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !GetAtt MaintenanceFunction.Arn
      Principal: events.amazonaws.com
      SourceArn: !GetAtt MaintenanceResumeSchedule.Arn

  # The HTTP API, if it has an issuer and an audience

  ApiFunction:
    Type: AWS::Lambda::Function
    Condition: HasApi
    Properties:
      Code: { S3Bucket: !Ref CodeBucket, S3Key: !Ref CodeKey, S3ObjectVersion: !Ref CodeVersion }
      Handler: api.handler
      Runtime: !Ref LambdaRuntime
      Architectures: [arm64]
      MemorySize: 1024
      Timeout: 8
      Role: !GetAtt Role.Arn
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          TABLE_NAME: !If [HasExistingTable, !Ref ExistingTable, !Ref Table]
          METRICS_NAMESPACE: !Ref AWS::StackName
          ALL_THEMES_FREE: !Ref AllThemesFree
          ABANDONED_GAME_DAYS: !Ref AbandonedGameDays

  Api:
    Type: AWS::ApiGatewayV2::Api
    Condition: HasApi
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP
      CorsConfiguration: !If
        - HasApiOrigins
        - AllowOrigins: !Split [",", !Ref ApiAllowedOrigins]
          AllowMethods: [GET, POST]
          AllowHeaders: [authorization, content-type, idempotency-key]
          MaxAge: 3600
        - !Ref AWS::NoValue

  ApiAuthorizer:
    Type: AWS::ApiGatewayV2::Authorizer
    Condition: HasApi
    Properties:
      ApiId: !Ref Api
      Name: players
      AuthorizerType: JWT
      IdentitySource: [$request.header.Authorization]
      JwtConfiguration: { Issuer: !Ref ApiIssuer, Audience: [!Ref ApiAudience] }

  ApiIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Condition: HasApi
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt ApiFunction.Arn
      PayloadFormatVersion: "2.0"

  # A route a method, because ANY would send a browser's preflight to the authorizer, and it carries no token.
  ApiGetRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasApi
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /api/memorysnap/{route}
      AuthorizationType: JWT
      AuthorizerId: !Ref ApiAuthorizer
      Target: !Sub integrations/${ApiIntegration}

  ApiPostRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasApi
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /api/memorysnap/{route}
      AuthorizationType: JWT
      AuthorizerId: !Ref ApiAuthorizer
      Target: !Sub integrations/${ApiIntegration}

  ApiStage:
    Type: AWS::ApiGatewayV2::Stage
    Condition: HasApi
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings: { ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100 }

  ApiPermission:
    Type: AWS::Lambda::Permission
    Condition: HasApi
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !GetAtt ApiFunction.Arn
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  # Alarms

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: { TopicArn: !Ref AlarmTopic, Protocol: email, Endpoint: !Ref AlarmEmail }

  # Lambda counts an apology as a success, so these are counted from the log.
  ApologyFilter:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.outcome = "failed" }'
      MetricTransformations:
        - { MetricNamespace: !Ref AWS::StackName, MetricName: Apologies, MetricValue: "1" }

  ApologyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A request failed, and was answered with an apology or a 5xx.
      Namespace: !Ref AWS::StackName
      MetricName: Apologies
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  DamageFilter:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.damage = "*" }'
      MetricTransformations:
        - { MetricNamespace: !Ref AWS::StackName, MetricName: Damage, MetricValue: "1" }

  DamageAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An item could not be read, and was skipped.
      Namespace: !Ref AWS::StackName
      MetricName: Damage
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The skill crashed, timed out or rejected a request.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref SkillFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  MaintenanceAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Scheduled maintenance failed, or its round of the table is overdue.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref MaintenanceFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda turned requests to the skill away.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{ Name: FunctionName, Value: !Ref SkillFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  SlowReplyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: One reply in twenty has taken over two seconds, for ten minutes.
      Namespace: AWS/Lambda
      MetricName: Duration
      Dimensions: [{ Name: FunctionName, Value: !Ref SkillFunction }]
      ExtendedStatistic: p95
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 2000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  TableThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB throttled writes.
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions: [{ Name: TableName, Value: !If [HasExistingTable, !Ref ExistingTable, !Ref Table] }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ApiErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasApi
    Properties:
      AlarmDescription: The HTTP API answered with a 5xx.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # Each dashboard past an account's first three is billed, so development has none.
  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Condition: IsForPlayers
    Properties:
      DashboardBody: !Sub |
        {
          "start": "-P7D",
          "widgets": [
            { "type": "metric", "x": 0, "y": 0, "width": 12, "height": 6, "properties": {
              "title": "Sessions and games", "region": "${AWS::Region}", "stat": "Sum", "period": 3600,
              "metrics": [["${AWS::StackName}", "Sessions"],
                          ["${AWS::StackName}", "GamesBegun"],
                          ["${AWS::StackName}", "GamesFinished"]] } },
            { "type": "metric", "x": 12, "y": 0, "width": 12, "height": 6, "properties": {
              "title": "Trouble", "region": "${AWS::Region}", "stat": "Sum", "period": 3600,
              "metrics": [["${AWS::StackName}", "NotUnderstood"],
                          ["${AWS::StackName}", "Apologies"],
                          ["${AWS::StackName}", "Damage"]] } },
            { "type": "log", "x": 0, "y": 6, "width": 8, "height": 6, "properties": {
              "title": "Games begun, by mode", "region": "${AWS::Region}", "view": "table",
              "query": "SOURCE '${Logs}' | filter ispresent(begun) | stats count(*) as games by begun | sort games desc" } },
            { "type": "log", "x": 8, "y": 6, "width": 8, "height": 6, "properties": {
              "title": "Games finished, by mode", "region": "${AWS::Region}", "view": "table",
              "query": "SOURCE '${Logs}' | filter ispresent(finished) | stats count(*) as games by finished | sort games desc" } },
            { "type": "log", "x": 16, "y": 6, "width": 8, "height": 6, "properties": {
              "title": "Games abandoned, by mode", "region": "${AWS::Region}", "view": "table",
              "query": "SOURCE '${Logs}' | filter ispresent(abandoned) | stats count(*) as games by abandoned | sort games desc" } },
            { "type": "log", "x": 0, "y": 12, "width": 12, "height": 6, "properties": {
              "title": "Not understood, by reason", "region": "${AWS::Region}", "view": "table",
              "query": "SOURCE '${Logs}' | filter ispresent(reason) | stats count(*) as times by reason | sort times desc" } },
            { "type": "log", "x": 12, "y": 12, "width": 12, "height": 6, "properties": {
              "title": "Not understood, by open question", "region": "${AWS::Region}", "view": "table",
              "query": "SOURCE '${Logs}' | filter ispresent(question) | stats count(*) as times by question | sort times desc" } }
          ]
        }

Outputs:
  SkillEndpoint:
    Description: The ASK CLI points the skill at this.
    Value: !GetAtt SkillFunction.Arn
  TableName:
    Description: The table in use. npm run maintain finds it here.
    Value: !If [HasExistingTable, !Ref ExistingTable, !Ref Table]
  StoredFormat:
    Condition: IsForPlayers
    Value: !Ref StoredFormat
  LogGroup:
    Value: !Ref Logs
  DashboardName:
    Condition: IsForPlayers
    Value: !Ref Dashboard
  ApiUrl:
    Condition: HasApi
    Value: !Sub ${Api.ApiEndpoint}/api/memorysnap
