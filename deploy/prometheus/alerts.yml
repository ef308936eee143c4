# Expects the three services to be scraped under the job "discern", with a token of the role read.
groups:
  - name: discern
    rules:
      - alert: DiscernInstanceDown
        expr: up{job="discern"} == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} does not answer."}
      - alert: DiscernFallingBehind
        expr: max(discern_lag) > 100000
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Observations arrive faster than the monitors take them."}
      - alert: DiscernSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(discern_latency_seconds_bucket[5m]))) > 5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One observation in a hundred waits for more than five seconds."}
      - alert: DiscernRejecting
        expr: sum(rate(discern_rejections_total[5m])) > 0.01 * sum(rate(discern_observations_total[5m]))
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Over 1% of records are rejected; GET /api/rejected has the reasons."}
      - alert: DiscernOutboxStuck
        expr: max(discern_outbox_events) > 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Deployments and revocations are not reaching Kafka."}
      - alert: DiscernJobsNotTaken
        expr: max(discern_jobs{status="queued"}) > 0 and max(discern_jobs{status="running"}) == 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Jobs are waiting and no solver is working."}
