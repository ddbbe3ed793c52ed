AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Plangate, an LLM gateway with exact budgets in tokens and dollars. Deploy it with `make deploy`.

Metadata:
  cfn-lint:
    config:
      # It takes the empty defaults for subnet and group ids, although InVpc and the rules keep them unused.
      ignore_checks: [W1033]

Parameters:
  DatabaseSecretArn:
    Description: Your own PostgreSQL, as a user that may create tables. Empty makes an Aurora cluster.
    Type: String
    Default: ""
    AllowedPattern: "(arn:[a-z-]+:secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:.+-[A-Za-z0-9]{6})?"
    ConstraintDescription: must be the whole ARN of a secret
  RuntimeDatabaseSecretArn:
    Description: A user of your own PostgreSQL for the functions that serve requests. Empty makes one.
    Type: String
    Default: ""
    AllowedPattern: "(arn:[a-z-]+:secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:.+-[A-Za-z0-9]{6})?"
    ConstraintDescription: must be the whole ARN of a secret
  SubnetIds:
    Description: Private subnets with NAT, joined by commas, if your own PostgreSQL is in a VPC.
    Type: String
    Default: ""
  SecurityGroupIds:
    Description: The functions' security groups in that VPC, joined by commas.
    Type: String
    Default: ""
  PreparedStatements:
    Description: Halves the database's work. Turn it off if RDS Proxy reports pinned connections.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  DatabaseSnapshot:
    Description: An Aurora snapshot to start from. Needs MasterKeySecretArn.
    Type: String
    Default: ""
  DatabaseEngineVersion:
    Description: The version of Aurora PostgreSQL.
    Type: String
    Default: "17.9"
  DatabaseMinCapacity:
    Description: Aurora capacity units at rest.
    Type: Number
    Default: 0.5
    MinValue: 0.5
    MaxValue: 256
  DatabaseMaxCapacity:
    Description: Aurora capacity units at most.
    Type: Number
    Default: 8
    MinValue: 1
    MaxValue: 256
  DatabaseStandby:
    Description: A second Aurora instance, to fail over to.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  AvailabilityZones:
    Description: Two zones for Aurora, joined by a comma. A first `make deploy` chooses. Empty takes the first two.
    Type: String
    Default: ""
    AllowedPattern: "([a-z0-9-]+,[a-z0-9-]+)?"
    ConstraintDescription: must be two zones, as in eu-west-1a,eu-west-1b
  MasterKeySecretArn:
    Description: The master key of an earlier stack. Empty makes a new one.
    Type: String
    Default: ""
    AllowedPattern: "(arn:[a-z-]+:secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:.+-[A-Za-z0-9]{6})?"
    ConstraintDescription: must be the whole ARN of a secret
  Streaming:
    Description: Streams replies, and lets a call run for minutes. A first `make deploy` asks if the region can.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  GatewayTimeoutSeconds:
    Description: Without Streaming, how long a decision may take. Above 29 it needs an AWS quota.
    Type: Number
    Default: 29
    MinValue: 10
    MaxValue: 900
  FunctionUrlTimeoutSeconds:
    Description: Without Streaming, adds a Function URL for the planner, which waits this long. 0 adds none.
    Type: String
    Default: "0"
    AllowedPattern: 0|[3-9][0-9]|[1-8][0-9][0-9]|900
    ConstraintDescription: must be 0, or from 30 to 900
  PlannerConcurrency:
    Description: The most decisions at once. 0 sets no limit. A first `make deploy` chooses by the account's quota.
    Type: Number
    Default: 0
    MinValue: 0
  SmallFunctions:
    Description: Gives every function 512 MB, which is all that some new accounts allow.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  RequestsPerSecond:
    Description: API Gateway's limit for each route, both steady and in a burst.
    Type: Number
    Default: 500
    MinValue: 100
  DomainName:
    Description: A custom domain. Needs CertificateArn.
    Type: String
    Default: ""
  CertificateArn:
    Description: The domain's ACM certificate, in this region.
    Type: String
    Default: ""
  AlertEmail:
    Description: An address for alarms and budget alerts.
    Type: String
    Default: ""
  AlertUrlsSecretArn:
    Description: A secret with more places for budget alerts, one Apprise URL a line.
    Type: String
    Default: ""
    AllowedPattern: "(arn:[a-z-]+:secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:.+-[A-Za-z0-9]{6})?"
    ConstraintDescription: must be the whole ARN of a secret
  OidcIssuer:
    Description: Turns on single sign-on. Needs OidcClientId, OidcClientSecretArn and OidcRoles.
    Type: String
    Default: ""
    AllowedPattern: "(https://.+)?"
    ConstraintDescription: must begin with https://
  OidcClientId:
    Type: String
    Default: ""
  OidcClientSecretArn:
    Type: String
    Default: ""
    AllowedPattern: "(arn:[a-z-]+:secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:.+-[A-Za-z0-9]{6})?"
    ConstraintDescription: must be the whole ARN of a secret
  OidcRoles:
    Description: Which of the issuer's groups get which role.
    Type: String
    Default: ""
    AllowedPattern: '([^,;]+=\s*(admin|operator|viewer)\s*([,;]|$))*'
    ConstraintDescription: must be as in platform=admin,qa=viewer
  OidcRoleClaim:
    Type: String
    Default: ""
  OidcScopes:
    Type: String
    Default: ""
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 3653]
  CreateGatewayLogRole:
    Description: Gives API Gateway this region's one role for writing logs. A first `make deploy` does if it has none.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]

  # `make deploy` sets these four.
  ArtifactBucket: {Type: String}
  BundleKey: {Type: String}
  TemplatesKey: {Type: String}
  Release: {Type: String, Description: "A hash of the bundle, the templates and every other parameter."}

Rules:
  OnlyForOwnDatabase:
    RuleCondition: !Equals [!Ref DatabaseSecretArn, ""]
    Assertions:
      - Assert: !And [!Equals [!Ref SubnetIds, ""], !Equals [!Ref RuntimeDatabaseSecretArn, ""]]
        AssertDescription: SubnetIds and RuntimeDatabaseSecretArn need DatabaseSecretArn.
  RestoreNeedsItsKey:
    RuleCondition: !Not [!Equals [!Ref DatabaseSnapshot, ""]]
    Assertions:
      - Assert: !And [!Not [!Equals [!Ref MasterKeySecretArn, ""]], !Equals [!Ref DatabaseSecretArn, ""]]
        AssertDescription: DatabaseSnapshot needs MasterKeySecretArn, and no DatabaseSecretArn.
  FunctionUrlIsBuffered:
    RuleCondition: !Equals [!Ref Streaming, "true"]
    Assertions:
      - Assert: !Equals [!Ref FunctionUrlTimeoutSeconds, "0"]
        AssertDescription: FunctionUrlTimeoutSeconds needs Streaming=false, since a Function URL cannot stream from a VPC.
  Pairs:
    Assertions:
      - Assert: !Or
          - !And [!Equals [!Ref SubnetIds, ""], !Equals [!Ref SecurityGroupIds, ""]]
          - !And [!Not [!Equals [!Ref SubnetIds, ""]], !Not [!Equals [!Ref SecurityGroupIds, ""]]]
        AssertDescription: Give both SubnetIds and SecurityGroupIds, or neither.
      - Assert: !Or
          - !And [!Equals [!Ref DomainName, ""], !Equals [!Ref CertificateArn, ""]]
          - !And [!Not [!Equals [!Ref DomainName, ""]], !Not [!Equals [!Ref CertificateArn, ""]]]
        AssertDescription: Give both DomainName and CertificateArn, or neither.
  SingleSignOn:
    Assertions:
      - Assert: !Or
          - !And
            - !Equals [!Ref OidcIssuer, ""]
            - !Equals [!Ref OidcClientId, ""]
            - !Equals [!Ref OidcClientSecretArn, ""]
            - !Equals [!Ref OidcRoles, ""]
          - !And
            - !Not [!Equals [!Ref OidcIssuer, ""]]
            - !Not [!Equals [!Ref OidcClientId, ""]]
            - !Not [!Equals [!Ref OidcClientSecretArn, ""]]
            - !Not [!Equals [!Ref OidcRoles, ""]]
        AssertDescription: Give all of OidcIssuer, OidcClientId, OidcClientSecretArn and OidcRoles, or none.

Conditions:
  OnAurora: !Equals [!Ref DatabaseSecretArn, ""]
  InVpc: !Or [!Condition OnAurora, !Not [!Equals [!Ref SubnetIds, ""]]]
  CreatesMasterKey: !Equals [!Ref MasterKeySecretArn, ""]
  CreatesRuntimeRole: !Equals [!Ref RuntimeDatabaseSecretArn, ""]
  CreatesGatewayLogRole: !Equals [!Ref CreateGatewayLogRole, "true"]
  LimitsConcurrency: !Not [!Equals [!Ref PlannerConcurrency, "0"]]
  Streams: !Equals [!Ref Streaming, "true"]
  IsSmall: !Equals [!Ref SmallFunctions, "true"]
  HasFunctionUrl: !Not [!Equals [!Ref FunctionUrlTimeoutSeconds, "0"]]
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasAlertUrls: !Not [!Equals [!Ref AlertUrlsSecretArn, ""]]
  HasSingleSignOn: !Not [!Equals [!Ref OidcClientSecretArn, ""]]
  HasAlertEmail: !Not [!Equals [!Ref AlertEmail, ""]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    MemorySize: !If [IsSmall, 512, 1024]
    CodeUri: {Bucket: !Ref ArtifactBucket, Key: !Ref BundleKey}
    VpcConfig: !If
      - InVpc
      - SubnetIds: !Split [",", !If [OnAurora, !GetAtt Network.Outputs.SubnetIds, !Ref SubnetIds]]
        SecurityGroupIds: !Split
          - ","
          - !If [OnAurora, !GetAtt Network.Outputs.FunctionSecurityGroupId, !Ref SecurityGroupIds]
      - !Ref AWS::NoValue
    Environment:
      Variables:
        PLANGATE_STACK_NAME: !Ref AWS::StackName
        PLANGATE_DATABASE_URL: !If [OnAurora, !GetAtt Database.Outputs.Url, !Ref AWS::NoValue]
        PLANGATE_DATABASE_SECRET_ARN: !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref RuntimeDatabaseSecretArn]
        PLANGATE_PREPARED_STATEMENTS: !Ref PreparedStatements

Resources:
  # Data

  MasterKey:
    Type: AWS::SecretsManager::Secret
    Condition: CreatesMasterKey
    # A first deployment that rolls back has encrypted nothing with it.
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Description: Plangate's master key. Without it, the database's API keys cannot be read.
      # Never edit this: CloudFormation would generate a new key over the one in use.
      GenerateSecretString: {PasswordLength: 43, ExcludePunctuation: true}

  RuntimeDatabaseSecret:
    Type: AWS::SecretsManager::Secret
    Condition: CreatesRuntimeRole
    Properties:
      Description: Plangate's database user that can change rows but not the schema.
      GenerateSecretString:
        # Roles are shared by a whole server, so each stack's has a name of its own.
        SecretStringTemplate: !Sub
          - '{"username": "plangate_${Id}"}'
          - Id: !Select [0, !Split ["-", !Select [2, !Split ["/", !Ref AWS::StackId]]]]
        GenerateStringKey: password
        PasswordLength: 40
        ExcludePunctuation: true

  # Never called. No API tells an account's memory limit, and this meets it before Aurora's 20 minutes.
  MemoryCheck:
    Type: AWS::Lambda::Function
    Condition: OnAurora
    Properties:
      Description: Shows that the account allows Plangate's largest function. It does nothing.
      Runtime: python3.13
      Handler: index.handler
      Code: {ZipFile: "def handler(event, context): pass"}
      Role: !GetAtt CleanupRole.Arn
      MemorySize: !If [IsSmall, 512, 1769]

  Network:
    Type: AWS::CloudFormation::Stack
    Condition: OnAurora
    DependsOn: MemoryCheck
    Properties:
      TemplateURL: !Sub https://${ArtifactBucket}.s3.${AWS::Region}.${AWS::URLSuffix}/${TemplatesKey}/network.yaml
      Parameters:
        Zones: !Ref AvailabilityZones

  Database:
    Type: AWS::CloudFormation::Stack
    Condition: OnAurora
    Properties:
      TemplateURL: !Sub https://${ArtifactBucket}.s3.${AWS::Region}.${AWS::URLSuffix}/${TemplatesKey}/database.yaml
      Parameters:
        VpcId: !GetAtt Network.Outputs.VpcId
        SubnetIds: !GetAtt Network.Outputs.SubnetIds
        FunctionSecurityGroupId: !GetAtt Network.Outputs.FunctionSecurityGroupId
        RuntimeSecretArn: !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref RuntimeDatabaseSecretArn]
        Snapshot: !Ref DatabaseSnapshot
        EngineVersion: !Ref DatabaseEngineVersion
        MinCapacity: !Ref DatabaseMinCapacity
        MaxCapacity: !Ref DatabaseMaxCapacity
        Standby: !Ref DatabaseStandby

  # The other three functions depend on this, so their code changes only once the schema has.
  Migration:
    Type: Custom::Migration
    Properties:
      ServiceToken: !GetAtt Operations.Arn
      ServiceTimeout: 960
      Release: !Ref Release
      WaitSeconds: !If [OnAurora, 720, 20]

  # Functions

  Planner:
    Type: AWS::Serverless::Function
    # An older cleanup would expire and roll up a newer planner's calls without what is new in them.
    DependsOn: [Migration, Cleanup]
    Properties:
      Description: Plangate's decisions
      # Python's runtime cannot stream, so AWS's Lambda Web Adapter takes its place, in front of a server.
      Handler: !If [Streams, plangate_planner/start.sh, plangate_planner.handler.handler]
      Layers: !If
        - Streams
        - - !Sub arn:${AWS::Partition}:lambda:${AWS::Region}:753240598075:layer:LambdaAdapterLayerArm64:27
        - !Ref AWS::NoValue
      Role: !GetAtt PlannerRole.Arn
      LoggingConfig: {LogGroup: !Ref PlannerLogs}
      Timeout: !If [Streams, 900, !If [HasFunctionUrl, !Ref FunctionUrlTimeoutSeconds, !Ref GatewayTimeoutSeconds]]
      ReservedConcurrentExecutions: !If [LimitsConcurrency, !Ref PlannerConcurrency, !Ref AWS::NoValue]
      SnapStart: {ApplyOn: PublishedVersions}
      AutoPublishAlias: live
      # Otherwise a changed parameter would publish no version, and never take effect.
      AutoPublishCodeSha256: !Ref Release
      # Every version's snapshot is billed for as long as it exists.
      VersionDeletionPolicy: Delete
      Environment:
        Variables:
          PLANGATE_MASTER_KEY_SECRET_ARN: !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
          # API Gateway ends a stream that is silent for five minutes, as a plain call's is.
          PLANGATE_GATEWAY_TIMEOUT_SECONDS: !If [Streams, 300, !Ref GatewayTimeoutSeconds]
          PLANGATE_GATEWAY_STREAMS: !Ref Streaming
          AWS_LAMBDA_EXEC_WRAPPER: !If [Streams, /opt/bootstrap, !Ref AWS::NoValue]
          AWS_LWA_INVOKE_MODE: !If [Streams, response_stream, !Ref AWS::NoValue]
          AWS_LWA_PORT: !If [Streams, 8080, !Ref AWS::NoValue]
          AWS_LWA_READINESS_CHECK_PATH: !If [Streams, /healthz, !Ref AWS::NoValue]

  Admin:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Properties:
      Description: Plangate's Console and administration API
      Handler: plangate_admin.handler.handler
      Role: !GetAtt AdminRole.Arn
      LoggingConfig: {LogGroup: !Ref AdminLogs}
      Timeout: 29
      # One whole processor, for its cold start and for hashing passwords.
      MemorySize: !If [IsSmall, 512, 1769]
      Environment:
        Variables:
          PLANGATE_MASTER_KEY_SECRET_ARN: !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
          # So that the Console can say what a profile's timeout is cut to.
          PLANGATE_GATEWAY_TIMEOUT_SECONDS: !If [Streams, 300, !Ref GatewayTimeoutSeconds]
          PLANGATE_GATEWAY_STREAMS: !Ref Streaming
          PLANGATE_OIDC_ISSUER: !Ref OidcIssuer
          PLANGATE_OIDC_CLIENT_ID: !Ref OidcClientId
          PLANGATE_OIDC_CLIENT_SECRET_ARN: !Ref OidcClientSecretArn
          PLANGATE_OIDC_ROLES: !Ref OidcRoles
          PLANGATE_OIDC_ROLE_CLAIM: !Ref OidcRoleClaim
          PLANGATE_OIDC_SCOPES: !Ref OidcScopes

  Cleanup:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Properties:
      Description: Plangate's expiry, roll-ups, alerts and retention
      Handler: plangate_cleanup.handler.handler
      Role: !GetAtt CleanupRole.Arn
      LoggingConfig: {LogGroup: !Ref CleanupLogs}
      Timeout: 60
      MemorySize: 512
      # The next minute's run is the retry.
      EventInvokeConfig: {MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60}
      Environment:
        Variables:
          PLANGATE_ALERTS_TOPIC_ARN: !Ref AlertsTopic
          PLANGATE_ALERT_URLS_SECRET_ARN: !Ref AlertUrlsSecretArn
      Events:
        EveryMinute:
          Type: Schedule
          Properties: {Schedule: rate(1 minute)}

  Operations:
    Type: AWS::Serverless::Function
    Properties:
      Description: Plangate's migrations and maintenance commands. Whoever may invoke it can become an administrator.
      Handler: plangate_operations.handler.handler
      Role: !GetAtt OperationsRole.Arn
      LoggingConfig: {LogGroup: !Ref OperationsLogs}
      Timeout: 900
      Environment:
        Variables:
          PLANGATE_DATABASE_SECRET_ARN: !If [OnAurora, !GetAtt Database.Outputs.OwnerSecretArn, !Ref DatabaseSecretArn]
          PLANGATE_RUNTIME_DATABASE_SECRET_ARN: !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref RuntimeDatabaseSecretArn]
          PLANGATE_CREATE_RUNTIME_ROLE: !If [CreatesRuntimeRole, "true", "false"]
          PLANGATE_MASTER_KEY_SECRET_ARN: !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
          PLANGATE_ALERTS_TOPIC_ARN: !Ref AlertsTopic
          PLANGATE_ALERT_URLS_SECRET_ARN: !Ref AlertUrlsSecretArn

  # Logs and roles

  PlannerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /plangate/${AWS::StackName}/planner
      RetentionInDays: !Ref LogRetentionDays

  PlannerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: !If [InVpc, [!Ref VpcAccess], !Ref AWS::NoValue]
      Policies:
        - PolicyName: Planner
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt PlannerLogs.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource:
                  - !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
                  - !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref RuntimeDatabaseSecretArn]

  AdminLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /plangate/${AWS::StackName}/admin
      RetentionInDays: !Ref LogRetentionDays

  AdminRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: !If [InVpc, [!Ref VpcAccess], !Ref AWS::NoValue]
      Policies:
        - PolicyName: Admin
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt AdminLogs.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource:
                  - !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
                  - !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref RuntimeDatabaseSecretArn]
                  - !If [HasSingleSignOn, !Ref OidcClientSecretArn, !Ref AWS::NoValue]

  CleanupLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /plangate/${AWS::StackName}/cleanup
      RetentionInDays: !Ref LogRetentionDays

  CleanupRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: !If [InVpc, [!Ref VpcAccess], !Ref AWS::NoValue]
      Policies:
        - PolicyName: Cleanup
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt CleanupLogs.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource:
                  - !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref RuntimeDatabaseSecretArn]
                  - !If [HasAlertUrls, !Ref AlertUrlsSecretArn, !Ref AWS::NoValue]
              - Effect: Allow
                Action: sns:Publish
                Resource:
                  - !Ref AlertsTopic

  OperationsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /plangate/${AWS::StackName}/operations
      RetentionInDays: !Ref LogRetentionDays

  OperationsRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: !If [InVpc, [!Ref VpcAccess], !Ref AWS::NoValue]
      Policies:
        - PolicyName: Operations
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt OperationsLogs.Arn
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource:
                  - !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
                  - !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref RuntimeDatabaseSecretArn]
                  - !If [OnAurora, !GetAtt Database.Outputs.OwnerSecretArn, !Ref DatabaseSecretArn]
                  - !If [HasAlertUrls, !Ref AlertUrlsSecretArn, !Ref AWS::NoValue]
              - Effect: Allow
                Action: ["secretsmanager:PutSecretValue", "secretsmanager:UpdateSecretVersionStage"]
                Resource:
                  - !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
                  - !If [CreatesRuntimeRole, !Ref RuntimeDatabaseSecret, !Ref AWS::NoValue]
              - Effect: Allow
                Action: sns:Publish
                Resource:
                  - !Ref AlertsTopic

  # AWS's own policy for this would also let each function write to every log group.
  VpcAccess:
    Type: AWS::IAM::ManagedPolicy
    Condition: InVpc
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action:
              - ec2:AssignPrivateIpAddresses
              - ec2:CreateNetworkInterface
              - ec2:DeleteNetworkInterface
              - ec2:DescribeNetworkInterfaces
              - ec2:DescribeSubnets
              - ec2:UnassignPrivateIpAddresses
            Resource: "*"
          # The Lambda service needs those, but the functions' own code does not.
          - Effect: Deny
            Action: ec2:*
            Resource: "*"
            Condition: {"Null": {"lambda:SourceFunctionArn": "false"}}

  # Endpoints

  Api:
    Type: AWS::Serverless::Api
    Properties:
      Name: !Ref AWS::StackName
      StageName: prod
      # Without a version, SAM adds a second stage, which has no throttling and no log.
      OpenApiVersion: 3.0.1
      EndpointConfiguration: {Type: REGIONAL}
      # Otherwise a changed timeout would never reach the stage.
      AlwaysDeploy: true
      DefinitionBody:
        openapi: 3.0.1
        info: {title: !Ref AWS::StackName, version: "1.0"}
        # For recorded screens. With */* every request would come in base64, and a third less would fit.
        x-amazon-apigateway-binary-media-types: [image/*]
        paths:
          # `make deploy` writes the planner's routes over the next line.
          # PLANNER ROUTES
          /:
            x-amazon-apigateway-any-method:
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Admin.Arn}/invocations
          /{proxy+}:
            x-amazon-apigateway-any-method:
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Admin.Arn}/invocations
      # Makes the stage wait for the log role, which DependsOn cannot do for a conditional resource.
      Variables:
        logRole: !If [CreatesGatewayLogRole, !Ref GatewayAccount, existing]
      MethodSettings:
        - ResourcePath: /*
          HttpMethod: "*"
          ThrottlingRateLimit: !Ref RequestsPerSecond
          ThrottlingBurstLimit: !Ref RequestsPerSecond
          DataTraceEnabled: false
          LoggingLevel: "OFF"
        # Anyone may call the doctor's stream, which keeps a planner for most of a second.
        - ResourcePath: /~1streamz
          HttpMethod: GET
          ThrottlingRateLimit: 1
          ThrottlingBurstLimit: 2
          DataTraceEnabled: false
          LoggingLevel: "OFF"
      AccessLogSetting:
        DestinationArn: !Sub arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${AccessLogs}
        # Nothing that a caller wrote: the route's pattern stands in for its path.
        Format: >-
          {"request_id": "$context.requestId", "time": "$context.requestTime",
          "source_ip": "$context.identity.sourceIp", "method": "$context.httpMethod",
          "route": "$context.resourcePath", "status": "$context.status",
          "duration_ms": "$context.responseLatency", "gateway_error": "$context.error.responseType"}
      GatewayResponses:
        THROTTLED:
          StatusCode: 429
          ResponseParameters:
            Headers: {x-should-retry: "'true'", x-request-id: context.requestId, retry-after: "'1'"}
          ResponseTemplates:
            application/json: >-
              {"error": {"code": "throttled", "request_id": "$context.requestId", "retryable": true, "details": {},
              "message": "API Gateway is throttling requests. Try again shortly."}}
        REQUEST_TOO_LARGE:
          StatusCode: 413
          ResponseParameters:
            Headers: {x-should-retry: "'false'", x-request-id: context.requestId}
          ResponseTemplates:
            application/json: >-
              {"error": {"code": "request_too_large", "request_id": "$context.requestId", "retryable": false, "details": {},
              "message": "A request to AWS Lambda may be at most 6 MB. Send screenshots as JPEG."}}
        # Not retryable, like the 5xx below: the function may run on, and the provider may bill the call.
        INTEGRATION_TIMEOUT:
          StatusCode: 504
          ResponseParameters:
            Headers: {x-should-retry: "'false'", x-request-id: context.requestId}
          ResponseTemplates:
            application/json: >-
              {"error": {"code": "gateway_timeout", "request_id": "$context.requestId", "retryable": false, "details": {},
              "message": "API Gateway stopped waiting for the answer."}}
        MISSING_AUTHENTICATION_TOKEN:
          StatusCode: 404
          ResponseParameters:
            Headers: {x-should-retry: "'false'", x-request-id: context.requestId}
          ResponseTemplates:
            application/json: >-
              {"error": {"code": "not_found", "request_id": "$context.requestId", "retryable": false, "details": {},
              "message": "There is no such route."}}
        DEFAULT_4XX:
          ResponseParameters:
            Headers: {x-should-retry: "'false'", x-request-id: context.requestId}
          ResponseTemplates:
            application/json: >-
              {"error": {"code": "invalid_request", "request_id": "$context.requestId", "retryable": false, "details": {},
              "message": "API Gateway refused the request ($context.error.responseType)."}}
        DEFAULT_5XX:
          StatusCode: 500
          ResponseParameters:
            Headers: {x-should-retry: "'false'", x-request-id: context.requestId}
          ResponseTemplates:
            application/json: >-
              {"error": {"code": "internal_error", "request_id": "$context.requestId", "retryable": false, "details": {},
              "message": "The function was throttled or did not answer ($context.error.responseType)."}}

  PlannerPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref Planner.Alias
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  AdminPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref Admin
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /plangate/${AWS::StackName}/access
      RetentionInDays: !Ref LogRetentionDays

  # These two serve every API in the region, so they stay when the stack goes.
  GatewayLogRole:
    Type: AWS::IAM::Role
    Condition: CreatesGatewayLogRole
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: apigateway.amazonaws.com}}]
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/service-role/AmazonAPIGatewayPushToCloudWatchLogs

  GatewayAccount:
    Type: AWS::ApiGateway::Account
    Condition: CreatesGatewayLogRole
    # It fails in an account that has never had an API. Only the API's stage waits for it in turn.
    DependsOn: Api
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      CloudWatchRoleArn: !GetAtt GatewayLogRole.Arn

  Domain:
    Type: AWS::ApiGateway::DomainName
    Condition: HasDomain
    Properties:
      DomainName: !Ref DomainName
      RegionalCertificateArn: !Ref CertificateArn
      EndpointConfiguration: {Types: [REGIONAL]}
      SecurityPolicy: TLS_1_2

  DomainMapping:
    Type: AWS::ApiGateway::BasePathMapping
    Condition: HasDomain
    Properties:
      DomainName: !Ref Domain
      RestApiId: !Ref Api
      Stage: !Ref Api.Stage

  # Open to the internet, like the API: the planner checks each Host's token itself.
  PlannerUrl:
    Type: AWS::Lambda::Url
    Condition: HasFunctionUrl
    DependsOn: PlannerUrlPermission
    Properties:
      TargetFunctionArn: !GetAtt Planner.Arn
      Qualifier: live
      AuthType: NONE

  PlannerUrlPermission:
    Type: AWS::Lambda::Permission
    Condition: HasFunctionUrl
    Properties:
      FunctionName: !Ref Planner.Alias
      Action: lambda:InvokeFunctionUrl
      Principal: "*"
      FunctionUrlAuthType: NONE

  PlannerUrlInvokePermission:
    Type: AWS::Lambda::Permission
    Condition: HasFunctionUrl
    Properties:
      FunctionName: !Ref Planner.Alias
      Action: lambda:InvokeFunction
      Principal: "*"
      InvokedViaFunctionUrl: true

  # Alarms

  AlertsTopic:
    Type: AWS::SNS::Topic

  AlertSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlertEmail
    Properties:
      TopicArn: !Ref AlertsTopic
      Protocol: email
      Endpoint: !Ref AlertEmail

  Monitoring:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: !Sub https://${ArtifactBucket}.s3.${AWS::Region}.${AWS::URLSuffix}/${TemplatesKey}/monitoring.yaml
      Parameters:
        MainStack: !Ref AWS::StackName
        TopicArn: !Ref AlertsTopic
        PlannerFunction: !Ref Planner
        AdminFunction: !Ref Admin

Outputs:
  ApiUrl:
    Value: !If
      - HasDomain
      - !Sub https://${DomainName}
      - !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/prod
  ConsoleUrl:
    Value: !If
      - HasDomain
      - !Sub https://${DomainName}/console/
      - !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/prod/console/
  GatewayUrl:
    Description: The API's own address, which works before a custom domain does.
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/prod
  Streaming:
    Value: !Ref Streaming
  LongCallUrl:
    Condition: HasFunctionUrl
    Value: !GetAtt PlannerUrl.FunctionUrl
  DomainTarget:
    Condition: HasDomain
    Value: !GetAtt Domain.RegionalDomainName
  OperationsFunctionName:
    Value: !Ref Operations
  MasterKeySecretArn:
    Value: !If [CreatesMasterKey, !Ref MasterKey, !Ref MasterKeySecretArn]
  AlertsTopicArn:
    Value: !Ref AlertsTopic
  DashboardName:
    Value: !GetAtt Monitoring.Outputs.DashboardName
  DatabaseCluster:
    Condition: OnAurora
    Value: !GetAtt Database.Outputs.ClusterIdentifier
  OutboundAddress:
    Description: Where providers see calls come from.
    Condition: OnAurora
    Value: !GetAtt Network.Outputs.OutboundAddress
