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
  - interval: 1m
    input_series:
      - {series: 'up{job="discern", instance="monitor-0"}', values: 1 0x20}
      - {series: discern_outbox_events, values: 0 3x20}
      - {series: discern_observations_total, values: 0+1000x20}
      - {series: discern_rejections_total, values: 0+20x20}
      - {series: 'discern_latency_seconds_bucket{le="1"}', values: 0+900x20}
      - {series: 'discern_latency_seconds_bucket{le="30"}', values: 0+1000x20}
      - {series: 'discern_latency_seconds_bucket{le="+Inf"}', values: 0+1000x20}
    alert_rule_test:
      - eval_time: 18m
        alertname: DiscernInstanceDown
        exp_alerts:
          - exp_labels: {severity: critical, job: discern, instance: monitor-0}
            exp_annotations: {summary: "monitor-0 does not answer."}
      - eval_time: 18m
        alertname: DiscernOutboxStuck
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Deployments and revocations are not reaching Kafka."}
      - eval_time: 18m
        alertname: DiscernRejecting
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over 1% of records are rejected; GET /api/rejected has the reasons."}
      - eval_time: 18m
        alertname: DiscernSlow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "One observation in a hundred waits for more than five seconds."}
