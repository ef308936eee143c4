# From the root of the checkout: docker build -f deploy/Dockerfile --target monitor-service -t discern/monitor-service .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -ntp -Dquick -Dmaven.test.skip -pl model-service,solver-service,monitor-service -am package

FROM eclipse-temurin:17-jre-jammy AS runtime
RUN useradd --uid 10001 --no-create-home discern && install -d -o discern -m 700 /data
USER 10001
WORKDIR /data
EXPOSE 8080

FROM runtime AS model-service
COPY --from=build /source/model-service/target/quarkus-app /app
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=75", "-jar", "/app/quarkus-run.jar"]

# The rest of the container's memory is for the JVMs that run the jobs.
FROM runtime AS solver-service
COPY --from=build /source/solver-service/target/quarkus-app /app
ENTRYPOINT ["java", "-Xmx256m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/quarkus-run.jar"]

FROM runtime AS monitor-service
COPY --from=build /source/monitor-service/target/quarkus-app /app
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-XX:+UseG1GC", "-XX:+ExitOnOutOfMemoryError", \
    "-XX:-G1UseAdaptiveIHOP", "-XX:InitiatingHeapOccupancyPercent=70", \
    "-XX:InlineSmallCode=600", "-XX:MaxInlineLevel=9", "-XX:+UseTransparentHugePages", "-jar", "/app/quarkus-run.jar"]
