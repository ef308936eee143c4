package dev.discern.formats.events;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OfflineMonitorTest {
    private static final String LINES = """
            {"track":"é","seq":0,"state":"H"}
            {"track":"é","seq":1,"state":"T","action":"toss","end":true}
            """;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private OfflineMonitor.Counts run(InputStream in, Columns columns) throws IOException {
        out.reset();
        Tracker tracker =
                Tracker.withoutPolicy(ModelFiles.read(Source.of("coins", EventsTest.COINS)), TrackerOptions.DEFAULT);
        return new OfflineMonitor(tracker, new EventSource(null, "", "p", false), out, false).run(in, columns);
    }

    private List<String> lines(byte[] input) throws IOException {
        run(new ByteArrayInputStream(input), Columns.USUAL);
        return out.toString(UTF_8).lines().toList();
    }

    @Test
    void aStepCarriesItsDetection() throws IOException {
        String where = "\"track\":\"é\",\"run\":0,\"seq\":1,\"state\":\"T\",";
        String belief = "\"belief\":{\"fair\":0.833333333333,\"bent\":0.166666666667},";

        assertThat(lines(LINES.getBytes(UTF_8)).get(1).replaceAll("[-0-9a-f]{36}", "ID"))
                .isEqualTo("{" + where + "\"step\":1,\"applied\":\"toss\"," + belief
                        + "\"action\":null,\"verdict\":null,"
                        + "\"detection\":{\"id\":\"ID\"," + where
                        + "\"time\":null,\"kind\":\"closed\",\"reason\":\"ended\","
                        + "\"verdict\":null,\"guess\":\"fair\"," + belief + "\"policy\":\"p\",\"detectable\":false,"
                        + "\"evidence\":[{\"seq\":1,\"from\":\"H\",\"action\":\"toss\",\"to\":\"T\",\"ratio\":5.0}]}}");
    }

    @Test
    void everyFormOfInputGivesTheSameSteps() throws IOException {
        List<String> expected = lines(LINES.getBytes(UTF_8));
        String csv = "Exported, today\r\n\r\nState;SEQ;Track;Action;End\r\nH;0;é;;\r\n;;;;\r\nT;1;é;toss;TRUE";
        ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(gzipped)) {
            gzip.write(csv.getBytes(UTF_8));
        }

        assertThat(lines(gzipped.toByteArray())).isEqualTo(expected);
        assertThat(lines(csv.getBytes(UTF_16))).isEqualTo(expected);
        assertThat(lines(("\uFEFF\n" + LINES.replace("\n", "\r\n\r\n")).getBytes(UTF_8)))
                .isEqualTo(expected);
        assertThat(lines(("[\n " + LINES.replace("}\n{", "},\n{") + "]").getBytes(UTF_8)))
                .isEqualTo(expected);
        run(new ByteArrayInputStream(LINES.replace("track", "id").getBytes(UTF_8)), Columns.of(Map.of("track", "id")));
        assertThat(out.toString(UTF_8).lines()).isEqualTo(expected);
    }

    @Test
    void eachBadLineGetsOneLineBackAndIsCounted() throws IOException {
        String input = "not json\n[1,2]\n{\"track\":\"" + "x".repeat(500_000) + "\"}\n" + LINES + LINES;

        OfflineMonitor.Counts counts = run(new ByteArrayInputStream(input.getBytes(UTF_8)), Columns.USUAL);

        assertThat(out.toString(UTF_8).lines().map(line -> line.startsWith("{\"skipped\":")))
                .containsExactly(true, true, true, false, false, true, true);
        assertThat(counts).isEqualTo(new OfflineMonitor.Counts(2, 1, 0, 2, 0, 3));
    }

    @Test
    void aBadRowIsSkippedButATableWithoutStatesIsRefused() throws IOException {
        assertThat(lines("track,seq,state\na,x,H\na,0,H,extra\na,0,H\n".getBytes(UTF_8)))
                .extracting(line -> line.contains("skipped"))
                .containsExactly(true, true, false);
        assertThatThrownBy(() -> lines("track,seq\na,0\n".getBytes(UTF_8)))
                .hasMessageContaining("no column named state");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"track\":1,\"state\":\"H\"}\n", "not json\n", "track,state\n1,H\n"})
    void eachLineIsAnsweredBeforeTheNextIsAskedFor(String first) throws IOException {
        String next = first.startsWith("track") ? "1,T\n" : "{\"track\":1,\"state\":\"T\"}\n";
        Iterator<String> pieces = List.of(first, next, next).iterator();
        List<Long> answered = new ArrayList<>();

        run(
                new InputStream() {
                    @Override
                    public int read() {
                        throw new UnsupportedOperationException();
                    }

                    @Override
                    public int read(byte[] into, int offset, int length) {
                        answered.add(out.toString(UTF_8).lines().count());
                        return pieces.hasNext()
                                ? new ByteArrayInputStream(pieces.next().getBytes(UTF_8)).read(into, offset, length)
                                : -1;
                    }
                },
                Columns.USUAL);

        assertThat(answered).startsWith(0L, 1L, 2L, 3L);
    }
}
