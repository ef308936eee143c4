# Set DISCERN_TOKEN and POSTGRES_PASSWORD, here in .env or in the environment, then: docker compose up --build
name: discern

x-service: &service
  restart: unless-stopped
  read_only: true
  # Kafka's compression codecs load their native code from /tmp.
  tmpfs: ["/tmp:exec"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/q/health/ready"]
    interval: 5s
    timeout: 5s
    retries: 5
    start_period: 2m

x-environment: &environment
  DISCERN_TOKEN: ${DISCERN_TOKEN:?set it to a long random text}
  DISCERN_DATA_DIR: /data
  DISCERN_MODEL_SERVICE_URL: http://model-service:8080
  KAFKA_BOOTSTRAP_SERVERS: kafka:19092
  QUARKUS_HTTP_HOST: 0.0.0.0
  QUARKUS_HTTP_PORT: "8080"

services:
  kafka:
    image: apache/kafka:4.1.1
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: SERVICES
      KAFKA_LISTENERS: SERVICES://:19092,HOST://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: SERVICES://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: SERVICES:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "19092"]
      interval: 5s
      retries: 5
      start_period: 2m

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: discern
      POSTGRES_USER: discern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a long random text}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, discern]
      interval: 5s
      retries: 5
      start_period: 1m

  model-service:
    <<: *service
    image: discern/model-service
    build: {context: ., dockerfile: deploy/Dockerfile, target: model-service}
    environment:
      <<: *environment
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/discern
      QUARKUS_DATASOURCE_USERNAME: discern
      QUARKUS_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD}
    mem_limit: 3g
    volumes: ["model-service:/data"]
    depends_on:
      kafka: {condition: service_healthy}
      postgres: {condition: service_healthy}

  solver-service:
    <<: *service
    image: discern/solver-service
    build: {context: ., dockerfile: deploy/Dockerfile, target: solver-service}
    environment: *environment
    mem_limit: 6g
    volumes: ["solver-service:/data"]
    depends_on:
      kafka: {condition: service_healthy}

  monitor-service:
    <<: *service
    image: discern/monitor-service
    build: {context: ., dockerfile: deploy/Dockerfile, target: monitor-service}
    environment:
      <<: *environment
      DISCERN_MONITOR_ADVERTISED_URL: http://monitor-service:8080
    mem_limit: 3g
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["monitor-service:/data"]
    depends_on:
      kafka: {condition: service_healthy}

volumes:
  kafka:
  postgres:
  model-service:
  solver-service:
  monitor-service:
