package dev.discern.stack;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How the services of one stack are told about each other. */
record Services(
        StackOptions options, String token, String databasePassword, int kafkaPort, int postgresPort, int modelPort) {
    static URI url(int port) {
        return URI.create("http://" + Ports.HOST + ":" + port);
    }

    Launch launch(Part part, String name, int port) throws IOException {
        Path folder = options.data.resolve(name);
        Map<String, String> environment = new HashMap<>();
        environment.put("DISCERN_TOKEN", token);
        environment.put("DISCERN_DATA_DIR", folder.toString());
        environment.put("DISCERN_MODEL_SERVICE_URL", url(modelPort).toString());
        environment.put("KAFKA_BOOTSTRAP_SERVERS", Ports.HOST + ":" + kafkaPort);
        environment.put("QUARKUS_HTTP_HOST", Ports.HOST);
        environment.put("QUARKUS_HTTP_PORT", Integer.toString(port));
        if (part == Part.MODEL) {
            environment.put("QUARKUS_DATASOURCE_JDBC_URL", Postgres.jdbcUrl(postgresPort));
            environment.put("QUARKUS_DATASOURCE_USERNAME", Postgres.USER);
            environment.put("QUARKUS_DATASOURCE_PASSWORD", databasePassword);
        }
        if (part == Part.MONITOR) {
            environment.put("DISCERN_MONITOR_INSTANCE_ID", name);
            environment.put("DISCERN_MONITOR_ADVERTISED_URL", url(port).toString());
        }
        environment.putAll(options.environment(part));
        List<String> command = options.java(part, Installation.current().service(part));
        return new Launch(part, folder, port, command, environment, () -> isReady(port));
    }

    private static boolean isReady(int port) throws IOException {
        HttpURLConnection health =
                (HttpURLConnection) url(port).resolve("/q/health/ready").toURL().openConnection(Proxy.NO_PROXY);
        health.setReadTimeout(5_000);
        try {
            return health.getResponseCode() == HttpURLConnection.HTTP_OK;
        } finally {
            health.disconnect();
        }
    }
}
