package dev.discern.stack;

import dev.discern.engine.BadInputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Ports on the loopback address. */
public final class Ports {
    static final String HOST = "127.0.0.1";

    private static final Set<Integer> GIVEN = ConcurrentHashMap.newKeySet();

    private Ports() {}

    /** Below the range of outgoing connections, so that none takes the port while its child is down. */
    public static int free() {
        while (true) {
            int port = ThreadLocalRandom.current().nextInt(15_000, 32_000);
            if (GIVEN.add(port) && isFree(port)) {
                return port;
            }
        }
    }

    /** The wanted port, or a free one for 0; {@code option} is how the user chooses another. */
    static int claim(int wanted, String option) throws IOException, InterruptedException {
        if (wanted < 0 || wanted > 65_535) {
            throw new BadInputException(option + " must be from 0 to 65535");
        }
        if (wanted == 0) {
            return free();
        }
        // A process that has just been killed keeps its port while its memory is given back.
        for (int tries = 0; tries < 30 && !isFree(wanted); tries++) {
            Thread.sleep(100);
        }
        if (!isFree(wanted)) {
            throw new IOException("port " + wanted + " is in use" + (wanted < 1024 ? ", or needs root" : "")
                    + "; choose another with " + option);
        }
        GIVEN.add(wanted);
        return wanted;
    }

    static boolean accepts(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException busy) {
            return false;
        }
    }
}
