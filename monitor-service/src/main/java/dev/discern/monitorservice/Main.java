package dev.discern.monitorservice;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import net.jpountz.lz4.LZ4Factory;

/** Starts the service. */
@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Under Quarkus's class loader, LZ4 takes its slow Java form unless the native one was loaded first.
        try {
            LZ4Factory.nativeInstance();
        } catch (LinkageError | RuntimeException | AssertionError e) {
            System.getLogger("discern").log(System.Logger.Level.WARNING, "LZ4 has no native library here: " + e);
        }
        Quarkus.run(args);
    }
}
