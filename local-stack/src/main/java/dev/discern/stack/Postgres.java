package dev.discern.stack;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A PostgreSQL server that syncs what it commits and asks every client for the password. */
final class Postgres {
    static final String USER = "discern";
    static final String PASSWORD_FILE = "postgres-password";

    private static final List<String> IN_USER_NAMESPACE = List.of("unshare", "-U");
    // The capability lets it through the data folder, which only root can enter.
    private static final List<String> AS_NOBODY = List.of(
            "setpriv",
            "--reuid=65534",
            "--regid=65534",
            "--clear-groups",
            "--securebits=+no_setuid_fixup",
            "--inh-caps=+dac_override",
            "--ambient-caps=+dac_override");

    private Postgres() {}

    static String jdbcUrl(int port) {
        return "jdbc:postgresql://" + Ports.HOST + ":" + port + "/postgres";
    }

    /** Creates the database at the first start. */
    static Launch launch(StackOptions options, int port) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(options.data.resolve(Part.POSTGRES.label()));
        Path database = folder.resolve("database");
        Path bin = PostgresBinaries.find(options, database);
        List<String> user = withoutRoot();
        if (!Files.exists(database)) {
            Path draft = folder.resolve("database.new");
            FileUtils.deleteDirectory(draft.toFile());
            List<String> initdb = new ArrayList<>(user);
            initdb.addAll(List.of(bin.resolve("initdb").toString(), "-D", draft.toString(), "-U", USER));
            initdb.addAll(List.of("--encoding=UTF8", "--no-locale", "--auth=scram-sha-256"));
            initdb.add("--pwfile=" + options.data.resolve(PASSWORD_FILE));
            Tools.run(initdb);
            Files.move(draft, database);
        }
        List<String> command = new ArrayList<>(user);
        command.addAll(List.of(bin.resolve("postgres").toString(), "-D", database.toString()));
        command.addAll(List.of("-h", Ports.HOST, "-p", Integer.toString(port), "-c", "unix_socket_directories="));
        // The data folder's lock already keeps out a second server, and this file would name a killed one for as
        // long as nobody has reaped it.
        Path status = database.resolve("postmaster.pid");
        Files.deleteIfExists(status);
        return new Launch(
                Part.POSTGRES,
                folder,
                port,
                command,
                options.environment(Part.POSTGRES),
                () -> Ports.accepts(port) && Files.readString(status).contains("\nready"));
    }

    /** What goes before a command, since PostgreSQL refuses to run as root. Containers often forbid the first way. */
    private static List<String> withoutRoot() throws InterruptedException {
        if (new UnixSystem().getUid() != 0) {
            return List.of();
        }
        try {
            Tools.run(List.of("unshare", "-U", "true"));
            return IN_USER_NAMESPACE;
        } catch (IOException forbidden) {
            return AS_NOBODY;
        }
    }
}
