# A StatefulSet, so that a restarted pod rejoins under its old name and finds its policies and history on disk.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: monitor-service
spec:
  replicas: 2
  serviceName: monitor-peers
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: monitor-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: monitor-service}
    spec:
      containers:
        - name: monitor-service
          image: discern/monitor-service
          envFrom:
            - configMapRef: {name: discern}
            - secretRef: {name: discern}
          env:
            - name: DISCERN_MONITOR_INSTANCE_ID
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
            - name: DISCERN_MONITOR_ADVERTISED_URL
              value: http://$(DISCERN_MONITOR_INSTANCE_ID).monitor-peers:8080
          resources:
            requests: {cpu: "1", memory: 2Gi}
            limits: {memory: 3Gi}
      volumes: []
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
# The one public address.
apiVersion: v1
kind: Service
metadata:
  name: discern
spec:
  selector: {app.kubernetes.io/name: monitor-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: v1
kind: Service
metadata:
  name: monitor-peers
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: monitor-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: monitor-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: monitor-service}
