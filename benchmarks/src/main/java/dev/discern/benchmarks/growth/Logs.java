package dev.discern.benchmarks.growth;

import dev.discern.benchmarks.learning.MuseumLog;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Labelled logs in the museum's rooms, which also serve as observations. */
enum Logs {
    SHORT_TRACKS("short tracks"),
    /** Six tracks for each label, which is about the fewest that can be learned from. */
    ENDLESS_TRACKS("12 endless tracks");

    private static final int TRACKS = 12;

    final String label;

    Logs(String label) {
        this.label = label;
    }

    Path write(Path folder, int rows) throws IOException {
        Path file = folder.resolve(name() + "-" + rows + ".csv");
        if (this == SHORT_TRACKS) {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                MuseumLog.write(out, rows, 3, 100);
            }
            return file;
        }
        SplittableRandom random = new SplittableRandom(rows);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("track,label,seq,state\n");
            for (int row = 0; row < rows; row++) {
                boolean guard = row % 2 == 0;
                String room = random.nextInt(10) < (guard ? 4 : 6) ? "lobby" : "gallery";
                out.write("t" + row % TRACKS + (guard ? ",guard," : ",visitor,") + row / TRACKS + "," + room + "\n");
            }
        }
        return file;
    }
}
