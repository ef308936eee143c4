package dev.discern.formats.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.engine.BadInputException;
import dev.discern.engine.examples.IntruderExample;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ModelFilesTest {
    private static final String HEADER = "model,state,action,next,probability\n";
    private static final String ROWS = """
            *,gate,observe,café,1
            normal,café,surveil,café,0.75
            normal,café,surveil,gate,0.25
            intruder,café,surveil,café,1/4
            intruder,café,surveil,gate,3/4
            """;
    private static final String CLEAN = HEADER + ROWS;

    static Stream<String> asPeopleSaveThem() {
        return Stream.of(
                CLEAN.replace(',', ';').replace('.', ','),
                CLEAN.replace(',', '\t'),
                CLEAN.replaceFirst("é", "e\u0301"),
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                "Park model, by state\n\n" + CLEAN.replace("\n", "\n,,,,\n\n") + "# the end\n",
                "Model , STATE,Action,Next State,Probability,\n" + ROWS.replace(",", " , "),
                CLEAN.replaceAll("([^,\n]+)", " \"$1\""),
                CLEAN.replace("0.75", "75%").replace("0.25", "2.5E-1"),
                CLEAN + HEADER + "normal,café,surveil,elsewhere,0\n",
                CLEAN.replaceAll("(?m)^(.*),([^,\n]*)$", "$2,note,$1"),
                """
                // typed by hand
                {"transitions": [
                  {"model": "*", "state": "gate", "action": "observe", "next": "café", "probability": 1},
                  {"model": "normal", "state": "café", "action": "surveil", "next": "café", "probability": 0.75},
                  {"model": "normal", "state": "café", "action": "surveil", "next": "gate", "probability": 0.25},
                  {"model": "intruder", "state": "café", "action": "surveil", "next": "café", "probability": "1/4"},
                  {"model": "intruder", "state": "café", "action": "surveil", "next": "gate", "probability": "3/4"},]}
                """);
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveThem")
    void readsEverySpellingAlike(String text) throws IOException {
        assertThat(transitions(read(text))).isEqualTo(transitions(read(CLEAN))).hasSize(6);
    }

    @Test
    void readsGzipAndUnicodeTextButNamesOtherEncodings() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(CLEAN.getBytes(UTF_16));
        }
        byte[] whole = packed.toByteArray();

        assertThat(transitions(read(whole))).isEqualTo(transitions(read(CLEAN)));
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 20))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> read(CLEAN.getBytes(ISO_8859_1))).hasMessageContaining("save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a,s,go,s,0.5;a,s,go,t,0.49|line 2: candidate \"a\", state \"s\", action \"go\": the probabilities sum to 0.99",
                "a,s,go,s,1;b,s,go,s,-0.5|line 3: candidate \"b\", state \"s\", action \"go\": probability -0.5",
                "a,s,go,s,likely|line 2: candidate \"a\", state \"s\", action \"go\": probability \"likely\" is not a number",
                "a,s,go,s,NaN|is not a number",
                "a,s,go,s,1/0|is not a number",
                "a,s,go,s,0.5;b,s,go,s,1;a,s,go,s,0.5|line 4: candidate \"a\", state \"s\", action \"go\": the transition to \"s\" is listed twice",
                "a,s,go,s,1;b,s,go,s,1;a,s,stop,s,1|line 4: candidate \"b\", state \"s\", action \"stop\": this candidate has no row",
                "a,s,go,s,0,5|line 2: the row has 6 cells",
                "a,,go,s,1|line 2: \"state\" is missing",
                "a,park,go,Park,1|line 2: state \"Park\" has no rows, but \"park\" has",
                "a,café,go,t,0.5;a,Cafe,go,u,0.5|other lines have \"Cafe\"",
                "*,s,go,s,1|names no candidate"
            })
    void namesWhatIsWrongAndWhere(String rows, String message) {
        assertThatThrownBy(() -> read(HEADER + rows.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("model: ")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "model,state,action,to,probability|line 1: the header has no column named next",
                "{\"format\":2}|reads model format 1, not 2",
                "{\"transitions\":[{\"state\":\"s\",|not valid JSON",
                "{\"priors\":{},\"transitions\":[{\"state\":1,\"action\":1,\"next\":1,\"probability\":1}]}|unknown field \"priors\""
            })
    void refusesWhatIsNoModel(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesInputPastItsLimits() {
        String candidates = IntStream.rangeClosed(0, 256)
                .mapToObj(i -> "m" + i + ",s,go,s,1\n")
                .collect(Collectors.joining());

        assertThatThrownBy(() -> read(HEADER + candidates))
                .hasMessageContaining("line 258: more candidates than the limit of 256");
        assertThatThrownBy(() -> read(HEADER + "a,s,go," + "x".repeat(257) + ",1"))
                .hasMessageContaining("limit of 256");
        assertThatThrownBy(() -> read("{\"labels\":" + "[".repeat(1000))).hasMessageContaining("nesting");
    }

    @Test
    void roundingIsNoDifferenceButImpossibilityIs() throws IOException {
        MultiMdp mdp = read(HEADER + """
                a,s,thirds,s,0.333
                a,s,thirds,t,0.333
                a,s,thirds,u,0.333
                b,s,thirds,s,1/3
                b,s,thirds,t,1/3
                b,s,thirds,u,1/3
                a,s,sixths,s,0.166667
                a,s,sixths,t,0.833333
                b,s,sixths,s,1/6
                b,s,sixths,t,5/6
                a,s,rare,s,1
                b,s,rare,s,1
                b,s,rare,t,1e-30
                a,s,sure,s,1
                b,s,sure,t,1
                """).mdp();

        assertThat(IntStream.range(0, 4).mapToObj(mdp::isShared)).containsExactly(true, true, false, false);
    }

    @Test
    void whatIsWrittenReadsBackTheSame() throws IOException {
        Model model = IntruderExample.model();
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ByteArrayOutputStream csv = new ByteArrayOutputStream();

        ModelJson.write(model, json);
        ModelCsv.write(model.mdp(), csv);

        assertThat(read(json.toByteArray()).settings()).isEqualTo(model.settings());
        assertThat(transitions(read(json.toByteArray()))).isEqualTo(transitions(model));
        assertThat(transitions(read(csv.toByteArray()))).isEqualTo(transitions(model));
    }

    @Test
    void writtenNamesCannotRunAsFormulas() throws IOException {
        Model model = read(HEADER + "=1+1,@s,-go,''+t,1\n");
        ByteArrayOutputStream csv = new ByteArrayOutputStream();

        ModelCsv.write(model.mdp(), csv);

        assertThat(csv.toString(UTF_8)).isEqualTo(HEADER + "'=1+1,'@s,'-go,''+t,1.0\n");
        assertThat(transitions(read(csv.toByteArray()))).containsExactly("=1+1 @s -go '+t 1.0");
    }

    private static Model read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private static Model read(byte[] bytes) throws IOException {
        return ModelFiles.read(new Source("model", () -> new ByteArrayInputStream(bytes)));
    }

    private static Set<String> transitions(Model model) throws IOException {
        Set<String> rows = new TreeSet<>();
        Transitions.list(
                model.mdp(),
                (candidate, state, action, next, probability) ->
                        rows.add(String.join(" ", candidate, state, action, next, Double.toString(probability))));
        return rows;
    }
}
