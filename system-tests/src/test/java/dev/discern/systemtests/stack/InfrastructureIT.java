package dev.discern.systemtests.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.stack.StackOptions;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.SharedStack;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InfrastructureIT {
    @Test
    void bundledPostgresKeepsItsFolderAndComesBackAfterAKill() throws Exception {
        StackOptions options =
                SharedStack.options("bundled").only(Part.POSTGRES).bundledPostgres();
        try (LocalStack stack = LocalStack.start(options)) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(stack.data())))
                    .isEqualTo("rwx------");
            assertThatThrownBy(() -> LocalStack.start(options)).hasMessageContaining("in use by another Discern");
            Child postgres = stack.child(Part.POSTGRES);
            postgres.kill();
            Await.that("PostgreSQL is back").until(() -> {
                postgres.start();
                return postgres.isReady();
            });
            assertThat(stack.data().resolve("postgres/database/PG_VERSION")).hasContent("17");
        }
        // An installed server of another version must not be given the folder.
        try (LocalStack stack = LocalStack.start(
                new StackOptions(Checkout.file("system-tests/target/stacks/bundled")).only(Part.POSTGRES))) {
            assertThat(stack.child(Part.POSTGRES).isReady()).isTrue();
        }
    }

    @Test
    void aBusyPortIsNamed() throws Exception {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            StackOptions options = SharedStack.options("busy").port(busy.getLocalPort());
            assertThatThrownBy(() -> LocalStack.start(options))
                    .hasMessage("port " + busy.getLocalPort() + " is in use; choose another with --port");
        }
    }

    @Test
    void aFolderOfOtherFilesIsLeftAlone(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("thesis.tex"), "mine");
        assertThatThrownBy(() -> LocalStack.start(new StackOptions(folder))).hasMessageContaining("holds other files");
        assertThat(folder.toFile().list()).containsExactly("thesis.tex");
    }
}
