package dev.discern.systemtests.dashboard;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.IOUtils;

/** A relay on loopback between the browser and the stack, which a test can unplug. */
final class Cable implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new ArrayList<>();
    private final URI target;
    private boolean plugged = true;

    Cable(URI target) throws IOException {
        this.target = target;
        threads.execute(this::accept);
    }

    URI url() {
        return URI.create("http://localhost:" + listener.getLocalPort());
    }

    /** Unplugging cuts every open connection, and each new one. */
    synchronized void plug(boolean in) {
        plugged = in;
        if (!in) {
            sockets.forEach(IOUtils::closeQuietly);
        }
    }

    private void accept() {
        try {
            while (true) {
                connect(listener.accept());
            }
        } catch (IOException closed) {
            plug(false);
        }
    }

    private synchronized void connect(Socket near) throws IOException {
        if (!plugged) {
            near.close();
            return;
        }
        Socket far = new Socket(target.getHost(), target.getPort());
        sockets.addAll(List.of(near, far));
        threads.execute(() -> carry(near, far));
        threads.execute(() -> carry(far, near));
    }

    private static void carry(Socket from, Socket to) {
        try (from;
                to) {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException cut) {
            // Both ends are closed, which is all that a cut asks for.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        plug(false);
        threads.shutdown();
    }
}
