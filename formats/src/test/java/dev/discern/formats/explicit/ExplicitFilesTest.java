package dev.discern.formats.explicit;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.engine.BadInputException;
import dev.discern.formats.Source;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.model.ModelFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class ExplicitFilesTest {
    private static final String PEXP = """
            # Transitions (MDP)
            3 3 4
            0 0 1 1/4 go
            0 0 2 0.75 go
            0 1 0 1 go
            1 0 1 1

            # Labels
            0="init" 1="far away"
            0: 0
            2: 1

            # Reward structure "fuel"
            # State rewards
            3 1
            0 2

            # Reward structure "fuel"
            # Transition rewards
            3 3 1
            0 0 1 8
            """;

    @Test
    void readsSectionsFractionsRepeatedActionsAndStatesWithoutRows() throws IOException {
        LabelledMdp model = read(PEXP.getBytes(UTF_8));
        assertThat(model.mdp().probability()).containsExactly(0.25, 0.75, 1, 1, 1);
        assertThat(model.mdp().graph().successor()).containsExactly(1, 2, 0, 1, 2);
        assertThat(model.actions().of(0)).containsExactly("go#0", "go#1");
        assertThat(model.labels().get("far away").stream()).containsExactly(2);
        assertThat(model.rewards().get("fuel")).containsExactly(4, 2, 0, 0);
    }

    @Test
    void everyWayOfSavingOrWritingItGivesTheSameModel() throws IOException {
        LabelledMdp model = read(PEXP.getBytes(UTF_8));
        List<byte[]> forms = List.of(
                ("\uFEFF" + PEXP.replace("\n", " \r\n\r\n")).getBytes(UTF_8),
                PEXP.replace("0 0 ", "\t0\t 0 ")
                        .replace("0.75", "7.5E-1")
                        .strip()
                        .getBytes(UTF_16),
                bytes(out -> {
                    try (OutputStream packed = new XZOutputStream(out, new LZMA2Options(0))) {
                        packed.write(PEXP.getBytes(UTF_8));
                    }
                }),
                PEXP.replace('\n', '\r').getBytes(UTF_8),
                bytes(new ExplicitWriter(model).pexp()),
                bytes(new ExplicitWriter(model).drn()));
        for (byte[] form : forms) {
            assertThat(ExplicitFiles.matches(form)).isTrue();
            LabelledMdp again = read(form);
            assertThat(again.mdp()).usingRecursiveComparison().isEqualTo(model.mdp());
            assertThat(again.actions().of(0)).isEqualTo(model.actions().of(0));
            assertThat(again.rewards().get("fuel")).isEqualTo(model.rewards().get("fuel"));
            assertThat(again.labels().values()).contains(model.labels().get("far away"));
        }
        assertThat(ModelFiles.read(Source.of("upload", PEXP)).settings().labels())
                .containsEntry("far away", List.of("2"));
    }

    @Test
    void aFileOfManyChunksKeepsItsOrderItsLaterSectionsAndItsLineNumbers() throws IOException {
        int states = 300_000;
        StringBuilder text = new StringBuilder(states + " " + states + " " + states + "\n");
        for (int state = 0; state < states; state++) {
            text.append(state + " 0 " + (state + 1) % states + " 1 a" + state % 5000 + "\n");
        }
        text.append("# Labels\n0=\"all\"\n");
        for (int state = 0; state < states; state++) {
            text.append(state + ": 0\n");
        }
        LabelledMdp model = read(text.toString().getBytes(UTF_8));
        assertThat(model.labels().get("all").cardinality()).isEqualTo(states);
        assertThat(model.actions().of(287_654)).containsExactly("a2654");
        assertThatThrownBy(() -> read(
                        text.toString().replace("\n250000 0 ", "\n250000 x ").getBytes(UTF_8)))
                .hasMessage("m: line 250002: expected a choice's number, not \"x\"");
        assertThatThrownBy(() -> read((text + "5: 1").getBytes(UTF_8)))
                .hasMessage("m: line 600004: label 1 is not declared");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `# Transitions (CTMC);2 1;0 1 3`  | line 1: the model type is CTMC
            `# Transitions (LTS);2 1 1;0 0 1` | line 1: the model type is LTS
            ma;0 0 1 1                        | line 1: the model type is MA
            @type: POMDP;@model               | line 1: the model type is POMDP
            2 2 2 1;0 0 1 1 0                 | line 1: a header of four counts
            2 1;0 1 [0.1,0.9]                 | line 2: models with intervals
            @type: DTMC;@parameters;p q       | line 3: models with parameters
            2 3;0 1 1;1 1 1                   | line 3: the header declares 3 transitions, but there are 2
            2 2;0 1 1;1 1                     | line 3: the line ends where a probability should be
            2 2;0 1 0.9;1 1 1                 | line 2: state 0, choice 0: the probabilities sum to 0.9
            2 2;0 1 0.5;0 1 0.5               | line 2: state 0, choice 0: the transition to state 1 is listed twice
            2 2;0 1 -1;1 1 1                  | line 2: probability -1.0 is not from 0 to 1
            2 2;1 1 1;0 1 1                   | line 3: state 0 comes after state 1
            2 2;0 2 1;1 1 1                   | line 2: there is no state 2
            mdp;0 1 0 1                       | line 2: state 0 has choice 1 where choice 0 is due
            dtmc;0 1 1;1 2 1                  | line 3: the file ends before state 2
            200000000 1;0 0 1                 | line 2: millions of states have no transitions
            2000000000 1;0 0 1                | line 1: the model is larger than the limit
            @type: MDP;@nr_states;2;@model;state 0;action a;1 : 1 | line 7: the header declares 2 states
            """)
    void badFilesAreRefusedByNameLineAndCause(String lines, String complaint) {
        byte[] file = lines.replace(';', '\n').getBytes(UTF_8);
        assertThat(ExplicitFiles.matches(file)).isTrue();
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("m: " + complaint);
    }

    @Test
    void damageNeverGivesAnythingButAModelOrAComplaint() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (byte[] sound :
                List.of(PEXP.getBytes(UTF_8), bytes(new ExplicitWriter(read(PEXP.getBytes(UTF_8))).drn()))) {
            for (int trial = 0; trial < 400; trial++) {
                byte[] file = Arrays.copyOf(sound, trial % 2 == 0 ? sound.length : 1 + random.nextInt(sound.length));
                file[random.nextInt(file.length)] = (byte) "019 \n#\"[]:$/.-x".charAt(random.nextInt(15));
                try {
                    assertThat(read(file).stateCount()).isPositive();
                } catch (BadInputException expected) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(400);
    }

    private static LabelledMdp read(byte[] file) throws IOException {
        return new Source("m", () -> new ByteArrayInputStream(file))
                .read(ExplicitFiles::begin)
                .apply(new Inputs(Map.of()));
    }

    private static byte[] bytes(IOConsumer<OutputStream> writer) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writer.accept(out);
        return out.toByteArray();
    }
}
