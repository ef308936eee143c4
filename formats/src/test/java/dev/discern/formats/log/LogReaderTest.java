package dev.discern.formats.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.model.Grid;
import dev.discern.engine.model.Site;
import dev.discern.formats.Source;
import dev.discern.formats.events.Columns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogReaderTest {
    private static final List<String> CLEAN = List.of("café: r0c0 r0c1 r1c1 end", "犬: r0c1 r0c0 end");

    private static Log read(String text, Columns columns) throws IOException {
        return new LogReader(columns, new Site(new Grid(0, 0, 1, 2, 2), Map.of()), Progress.NONE)
                .read(Source.of("log", text));
    }

    /** Each track as its label and states, with a bar at each gap. */
    private static List<String> tracks(Log log) {
        List<String> tracks = new ArrayList<>();
        for (int track = 0; track < log.trackCount(); track++) {
            StringBuilder text = new StringBuilder(log.names().labels().name(log.label()[track]) + ":");
            for (int row = log.firstRow()[track]; row < log.firstRow()[track + 1]; row++) {
                text.append(row > log.firstRow()[track] && log.action()[row] == Log.PLACED ? " | " : " ");
                text.append(
                        log.state()[row] == Log.OFF_SITE
                                ? "?"
                                : log.names().states().name(log.state()[row]));
            }
            tracks.add(text + (log.ended().get(track) ? " end" : ""));
        }
        return tracks.stream().sorted().toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "track,label,state\n1,café,r0c0\n2,犬,r0c1\n1,café,r0c1\n1,café,r1c1\n2,犬,r0c0\n",
                "\uFEFFTracks, May\r\n\r\n State ;SEQ;Label;Track ID\r\nr1c1;3;;1\r\nr0c0;8.0;犬;2\r\n;;;\r\nr0c0;1;café;1\r\nr0c1;2,00E+00;;1\r\nr0c1;7;犬;2\r\nr0c1;7;犬;2",
                "track;label;x;y\n1;café;0,5;0,5\n1;café;1,5;0,25\n1;café;1;1\n2;犬;1,9;0\n2;犬;0;0\n",
                "track\tlabel\tstate\ttime\n1\tcafé\tr1c1\t2027-01-02 10:00\n1\tcafé\tr0c0\t2027-01-02T09:00+01:00\n1\tcafé\tr0c1\t2027-01-02 08:30\n2\t犬\tr0c1\t5\n2\t犬\tr0c0\t5\n",
                """
        {"track":2,"label":"犬","state":"r0c0","seq":1}
        {"track":1,"label":"café","x":0,"y":0,"seq":0}
        {"Track":1,"State":"r0c1","seq":1,"note":[1]}
        {"track":1,"state":"r1c1","seq":2}
        {"track":2,"state":"r0c1","seq":0}
        """
            })
    void logsAsPeopleSaveThemReadAlike(String text) throws IOException {
        assertThat(tracks(read(text, Columns.USUAL))).isEqualTo(CLEAN);
    }

    @Test
    void columnsCanBeMapped() throws IOException {
        String text = "id,state,room,seq\n1,café,r0c0,0\n1,café,r0c1,15\n1,café,r1c1,30\n2,犬,r0c1,0\n2,犬,r0c0,15\n";

        assertThat(tracks(read(
                        text, Columns.of(Map.of("track", "id", "label", "state", "state", "room", "time", "seq")))))
                .isEqualTo(CLEAN);
    }

    @Test
    void gapsEndsAndPointsOffTheSiteAreKept() throws IOException {
        Log log = read(
                "track,label,seq,x,y,end\n1,a,0,0,0,\n1,a,2,9,9,\n1,a,3,,,yes\n1,a,4,1,1,\n1,a,4,1,1,\n",
                Columns.USUAL);

        assertThat(tracks(log)).containsExactly("a: r0c0 | ? end", "a: r1c1");
        assertThat(log.size()).isEqualTo(new Log.Size(2, 3, 1, 1, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            track,state/1,A                          | no column named label
            track,label/1,a                          | no column named state
            track,label,state                        | no rows
            track,label,state/1,,A                   | track "1" has no label
            track,label,state/1,a,A/1,b,B            | line 3: track "1" is labelled "b" here and "a" earlier
            track,label,state/1,a,A/1,a,             | line 3: "state" is missing
            track,label,seq,state/1,a,0,A/1,a,0,B    | two different rows with seq 0
            track,label,seq,state/1,a,0,A/1,a,,B     | line 3: some rows have a seq and some have none
            track,label,x,y/1,a,,1                   | line 2: x "" is not a number
            track,label,seq,state/1,a,1.000,A        | line 2: "seq" must be a whole number
            track,label,seq,state/1,a,one,A          | line 2: "seq" must be a whole number
            track,label,time,state/1,a,01.02.2027,A  | line 2: cannot read the time
            {"track":1,"label":"a","state":"A"}/{"tr | line 2: not valid JSON
            """)
    void whatIsUnclearIsRefusedWithItsCause(String rows, String cause) {
        assertThatThrownBy(() -> read(rows.replace('/', '\n'), Columns.USUAL))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
