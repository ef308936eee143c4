# promtool test rules deploy/prometheus/alerts.test.yml
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'discern_jobs{status="queued"}', values: 2x20}
      - {series: 'discern_jobs{status="running"}', values: 1x9 0x10}
      - {series: discern_lag, values: 0+20000x20}
    alert_rule_test:
      - {eval_time: 9m, alertname: DiscernJobsNotTaken, exp_alerts: []}
      - {eval_time: 9m, alertname: DiscernFallingBehind, exp_alerts: []}
      - eval_time: 18m
        alertname: DiscernJobsNotTaken
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Jobs are waiting and no solver is working."}
      - eval_time: 18m
        alertname: DiscernFallingBehind
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Observations arrive faster than the monitors take them."}
