apiVersion: apps/v1
kind: Deployment
metadata:
  name: solver-service
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: solver-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: solver-service}
    spec:
      containers:
        - name: solver-service
          image: discern/solver-service
          envFrom:
            - configMapRef: {name: discern}
            - secretRef: {name: discern}
          resources:
            requests: {cpu: "1", memory: 2Gi}
            limits: {memory: 6Gi}
      volumes:
        - {name: data, emptyDir: {}}
