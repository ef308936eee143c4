# The three services, for a Kafka and a PostgreSQL that exist already. docs/operations.md says which secrets to create.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: discern
labels:
  - pairs: {app.kubernetes.io/part-of: discern}
resources:
  - model-service.yaml
  - solver-service.yaml
  - monitor-service.yaml
patches:
  - path: every-service.yaml
    target: {kind: Deployment|StatefulSet}
images:
  - {name: discern/model-service, newTag: 0.1.0}
  - {name: discern/solver-service, newTag: 0.1.0}
  - {name: discern/monitor-service, newTag: 0.1.0}
configMapGenerator:
  - name: discern
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka:9092
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres:5432/discern
      - DISCERN_MODEL_SERVICE_URL=http://model-service:8080
      - DISCERN_DATA_DIR=/data
      - DISCERN_PARTITIONS=12
      - DISCERN_JSON_LOGS=true
      - QUARKUS_HTTP_HOST=0.0.0.0
      - QUARKUS_HTTP_PORT=8080
