package dev.discern.systemtests.deploy;

import dev.discern.formats.topics.TokenGrant;
import dev.discern.stack.Part;
import dev.discern.stack.Ports;
import dev.discern.stack.StackOptions;
import dev.discern.systemtests.Programs;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Makes a stack's services reach its broker only over TLS, with a SASL password. */
final class SecuredBroker {
    static final String PASSWORD = TokenGrant.newSecret();

    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required ";

    private SecuredBroker() {}

    static void configure(StackOptions options, Path folder) throws IOException, InterruptedException {
        String keys = folder.resolve("broker.p12").toString();
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Programs.tool(
                        Map.of(),
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=broker",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        keys,
                        "-storepass",
                        PASSWORD)
                .ok();
        int port = Ports.free();
        String controller = "127.0.0.1:" + Ports.free();
        options.kafkaPort(port)
                .brokerSetting(
                        "listeners",
                        "SASL_SSL://127.0.0.1:" + port + ",PLAINTEXT://127.0.0.1:" + Ports.free() + ",CONTROLLER://"
                                + controller)
                .brokerSetting("controller.quorum.voters", "1@" + controller)
                .brokerSetting(
                        "listener.security.protocol.map", "SASL_SSL:SASL_SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT")
                .brokerSetting("ssl.keystore.location", keys)
                .brokerSetting("ssl.keystore.password", PASSWORD)
                .brokerSetting("sasl.enabled.mechanisms", "PLAIN")
                .brokerSetting(
                        "listener.name.sasl_ssl.plain.sasl.jaas.config", LOGIN + "user_discern=\"" + PASSWORD + "\";");
        for (Part part : SharedStack.SERVICES) {
            options.environment(part, "KAFKA_SECURITY_PROTOCOL", "SASL_SSL")
                    .environment(part, "KAFKA_SASL_MECHANISM", "PLAIN")
                    .environment(
                            part,
                            "KAFKA_SASL_JAAS_CONFIG",
                            LOGIN + "username=\"discern\" password=\"" + PASSWORD + "\";")
                    .environment(part, "KAFKA_SSL_TRUSTSTORE_LOCATION", keys)
                    .environment(part, "KAFKA_SSL_TRUSTSTORE_PASSWORD", PASSWORD);
        }
    }
}
