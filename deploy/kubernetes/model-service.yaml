apiVersion: apps/v1
kind: Deployment
metadata:
  name: model-service
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: model-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: model-service}
    spec:
      containers:
        - name: model-service
          image: discern/model-service
          envFrom:
            - configMapRef: {name: discern}
            - secretRef: {name: discern}
            - secretRef: {name: discern-database}
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 3Gi}
      volumes:
        - {name: data, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: model-service
spec:
  selector: {app.kubernetes.io/name: model-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
