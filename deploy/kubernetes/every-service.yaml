# What the pods of all three services have in common.
- {op: add, path: /spec/template/spec/automountServiceAccountToken, value: false}
# Kubernetes would otherwise set variables such as KAFKA_PORT, which the services read as settings.
- {op: add, path: /spec/template/spec/enableServiceLinks, value: false}
- op: add
  path: /spec/template/spec/securityContext
  value: {runAsNonRoot: true, runAsUser: 10001, fsGroup: 10001, seccompProfile: {type: RuntimeDefault}}
- {op: add, path: /spec/template/spec/volumes/-, value: {name: tmp, emptyDir: {}}}
- op: add
  path: /spec/template/spec/containers/0/securityContext
  value: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
- op: add
  path: /spec/template/spec/containers/0/volumeMounts
  value: [{name: data, mountPath: /data}, {name: tmp, mountPath: /tmp}]
- op: add
  path: /spec/template/spec/containers/0/ports
  value: [{name: http, containerPort: 8080}]
- op: add
  path: /spec/template/spec/containers/0/startupProbe
  value: {httpGet: {path: /q/health/live, port: http}, periodSeconds: 2, timeoutSeconds: 5, failureThreshold: 150}
- op: add
  path: /spec/template/spec/containers/0/readinessProbe
  value: {httpGet: {path: /q/health/ready, port: http}, periodSeconds: 5, timeoutSeconds: 5}
- op: add
  path: /spec/template/spec/containers/0/livenessProbe
  value: {httpGet: {path: /q/health/live, port: http}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6}
