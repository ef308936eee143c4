package dev.discern.service;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.nio.file.Path;
import java.util.OptionalInt;

/** The settings that all services take. In the environment, {@code dataDir} is {@code DISCERN_DATA_DIR}. */
@ConfigMapping(prefix = "discern")
public interface DiscernConfig {
    /** The admin token, by which the services also call each other. */
    String token();

    @WithDefault("http://127.0.0.1:8081")
    URI modelServiceUrl();

    /** This instance's own folder. All in it can be rebuilt. */
    @WithDefault("data")
    Path dataDir();

    /** The largest model, log or artefact, both as sent and unpacked. */
    @WithDefault("1G")
    MemorySize maxUpload();

    /** For observations, steps, detections and jobs; read only when a topic is created. */
    @WithDefault("4")
    int partitions();

    /** Copies of each new topic; by default one on each broker, up to three. */
    OptionalInt replication();
}
