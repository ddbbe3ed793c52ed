AWSTemplateFormatVersion: "2010-09-09"
Description: Plangate's alarms and dashboard

Parameters:
  MainStack: {Type: String, Description: "The main stack's name, which also names its API"}
  TopicArn: {Type: String}
  PlannerFunction: {Type: String}
  AdminFunction: {Type: String}

Resources:
  PlannerUnavailable:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Hosts are refused because the database, the master key or the active profile is unusable.
      Namespace: Plangate
      MetricName: PlannerUnavailable
      Dimensions: [{Name: service, Value: planner}, {Name: stack, Value: !Ref MainStack}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 3
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  ProviderErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Calls to the provider fail or time out. Usage events have the cause.
      Namespace: Plangate
      MetricName: ProviderErrors
      Dimensions: [{Name: service, Value: planner}, {Name: stack, Value: !Ref MainStack}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  Overruns:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A call used more than it reserved. See the overrun alert, and check the profile's model_family.
      Namespace: Plangate
      MetricName: Overruns
      Dimensions: [{Name: service, Value: planner}, {Name: stack, Value: !Ref MainStack}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  SettleFailures:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A call's usage could not be written in time. The planner keeps trying. Check the database.
      Namespace: Plangate
      MetricName: SettleFailures
      Dimensions: [{Name: service, Value: planner}, {Name: stack, Value: !Ref MainStack}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  InternalErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The planner failed unexpectedly. Its log says where.
      Namespace: Plangate
      MetricName: InternalErrors
      Dimensions: [{Name: service, Value: planner}, {Name: stack, Value: !Ref MainStack}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  ExpiredHolds:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Holds expired with no usage reported. The provider may have billed them.
      Namespace: Plangate
      MetricName: ExpiredHolds
      Dimensions: [{Name: service, Value: cleanup}, {Name: stack, Value: !Ref MainStack}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  CleanupNotRunning:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Cleanup has not finished a run in 15 minutes, so holds do not expire.
      Namespace: Plangate
      MetricName: CleanupRuns
      Dimensions: [{Name: service, Value: cleanup}, {Name: stack, Value: !Ref MainStack}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  PlannerThrottles:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda turns Hosts away. Raise PlannerConcurrency or the account's quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{Name: FunctionName, Value: !Ref PlannerFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  PlannerCrashes:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The planner timed out, ran out of memory or could not start.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref PlannerFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref TopicArn]
      OKActions: [!Ref TopicArn]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardName: !Sub ${MainStack}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Decisions", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["Plangate", "Decisions", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "BudgetRefusals", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "InvalidDecisions", "service", "planner", "stack", "${MainStack}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Tokens", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["Plangate", "Tokens", "service", "planner", "stack", "${MainStack}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Provider latency", "region": "${AWS::Region}", "stat": "p50", "period": 60, "metrics": [
              ["Plangate", "ProviderLatency", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "ProviderLatency", "service", "planner", "stack", "${MainStack}", {"stat": "p99"}]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Failures", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["Plangate", "ProviderErrors", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "PlannerUnavailable", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "InternalErrors", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "InternalErrors", "service", "admin", "stack", "${MainStack}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Ledger", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["Plangate", "Overruns", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "SettleFailures", "service", "planner", "stack", "${MainStack}"],
              ["Plangate", "ExpiredHolds", "service", "cleanup", "stack", "${MainStack}"],
              ["Plangate", "CleanupRuns", "service", "cleanup", "stack", "${MainStack}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Concurrency", "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
              ["AWS/Lambda", "ConcurrentExecutions", "FunctionName", "${PlannerFunction}"],
              ["AWS/Lambda", "ConcurrentExecutions", "FunctionName", "${AdminFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Lambda throttles and errors", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["AWS/Lambda", "Throttles", "FunctionName", "${PlannerFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${PlannerFunction}"],
              ["AWS/Lambda", "Throttles", "FunctionName", "${AdminFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${AdminFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "API Gateway", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
              ["AWS/ApiGateway", "Count", "ApiName", "${MainStack}"],
              ["AWS/ApiGateway", "4XXError", "ApiName", "${MainStack}"],
              ["AWS/ApiGateway", "5XXError", "ApiName", "${MainStack}"]]}}
        ]}

Outputs:
  DashboardName:
    Value: !Ref Dashboard
