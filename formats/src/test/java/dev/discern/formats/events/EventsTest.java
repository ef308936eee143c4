package dev.discern.formats.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest {
    static final String COINS = """
            model,state,action,next,probability
            fair,H,toss,H,0.5
            fair,H,toss,T,0.5
            fair,T,toss,H,0.5
            fair,T,toss,T,0.5
            bent,H,toss,H,0.9
            bent,H,toss,T,0.1
            bent,T,toss,H,0.8
            bent,T,toss,T,0.2
            """;

    private final SplittableRandom random = new SplittableRandom(3);

    private static Observation parse(String json) {
        byte[] bytes = json.getBytes(UTF_8);
        return new ObservationParser().parse(bytes, 0, bytes.length);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"2027-01-02T09:30:00.25Z\"",
                "\"2027-01-02 09:30:00,250\"",
                "\"2027-01-02T10:30:00.250+01:00\"",
                "\"2027/1/2 4:30:00.25 -0500\"",
                "\"2027-01-02 09:30:00.25 UTC\"",
                "1798882200.25",
                "1798882200250",
                "\"1798882200250\"",
                "1798882200250000",
                "1798882200250000000",
                "1.79888220025e9"
            })
    void timesAreReadAsSensorsSpellThem(String time) {
        assertThat(Times.format(
                        parse("{\"track\":1,\"state\":2,\"time\":" + time + "}").time()))
                .isEqualTo("2027-01-02T09:30:00.250Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [1]                                                  | must be a JSON object
            {"track":"a","state":"H"                             | not valid JSON
            {"track":"a","state":"H"} 1                          | there is more
            {"state":"H"}                                        | "track" is missing
            {"track":"a","x":1}                                  | "state" is missing
            {"track":{},"state":"H"}                             | single value
            {"track":"a","state":"H","seq":-1}                   | whole number
            {"track":"a","state":"H","seq":1.5}                  | whole number
            {"track":"a","state":"H","seq":99999999999999999999} | whole number
            {"track":"a","state":"H","end":"soon"}               | true or false
            {"track":"a","state":"H","time":"01/02/2027"}        | either order
            {"track":"a","state":"H","time":"2027-02-30T00:00:00Z"} | does not exist
            {"track":"a","x":"left","y":2}                       | must be a number
            """)
    void aBadRecordGetsItsReason(String json, String reason) {
        assertThatThrownBy(() -> parse(json))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aRecordIsReadTheSameWhateverCameBefore() {
        String good = "{\"track\":\"%d\",\"state\":\"H\"%s}";
        String padding = ",\"note\":\"" + "x".repeat(20_000) + "\"";
        List<String> bad =
                List.of("{", "{\"track\":\"a", "{\"a\":[{", "", " ", "7", good + good, good + "}", good + ",");
        for (int i = 0; i < 3_000; i++) {
            if (random.nextInt(4) == 0) {
                String broken = bad.get(random.nextInt(bad.size())).replace("%s", "");
                assertThatThrownBy(() -> parse(broken)).isInstanceOf(BadInputException.class);
            }
            String record = List.of("", "", "", " ", "\uFEFF").get(random.nextInt(5))
                    + good.formatted(i, random.nextInt(10) == 0 ? padding : "")
                    + List.of("", "", "\n", " \r\n").get(random.nextInt(4));
            assertThat(parse(record).track()).isEqualTo(String.valueOf(i));
        }
    }

    @Test
    void namesAndRecordsHaveLimits() {
        assertThatThrownBy(() -> parse("{\"state\":\"H\",\"track\":\"" + "a".repeat(257) + "\"}"))
                .hasMessageContaining("256");
        assertThatThrownBy(() -> parse("{\"note\":\"" + "a".repeat(70_000) + "\"}"))
                .hasMessageContaining("64 KiB");
    }

    @Test
    void whatIsWrittenReadsBack() {
        for (int round = 0; round < 2000; round++) {
            String name = "n" + new String(random.ints(5, 0, 0x180).toArray(), 0, 5) + "😀";
            long time = random.nextLong(4_000_000_000L) * 1_000_000
                    + random.nextLong(3) * random.nextLong(400) * (round % 2 == 0 ? 1000L : 1L);
            Observation observation = new Observation(name, name, round, time, name, name, null, round % 2 == 0);
            String json = new String(new ObservationWriter(null).write(observation), UTF_8);

            assertThat(parse(json)).isEqualTo(observation);
            assertThat(json).contains(Times.format(time));
        }
    }

    @Test
    void probabilitiesKeepTwelveDigits() throws IOException {
        for (int round = 0; round < 20_000; round++) {
            double value = Math.pow(10, round < 280 ? -round : -random.nextDouble() * (round % 2 == 0 ? 6 : 280));
            JsonNode read =
                    Json.mapper().readTree(new JsonBytes().probability(value).take());

            assertThat(read.doubleValue()).isCloseTo(value, withinPercentage(6e-10));
        }
        assertThat(new JsonBytes()
                        .probability(1 - 0.84)
                        .raw(' ')
                        .probability(1 - 1e-15)
                        .raw(' ')
                        .probability(2e-7)
                        .take())
                .asString(UTF_8)
                .isEqualTo("0.16 1 2e-7");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.01})
    void aTrackStoredAfterEveryObservationBehavesLikeOneKeptInMemory(double rate) throws IOException {
        Model model = ModelFiles.read(Source.of("coins", COINS));
        Tracker tracker = Tracker.withoutPolicy(model, new TrackerOptions(0, rate, rate));
        EventWriter writer = new EventWriter(model, new EventSource("m", "1", "p", true));
        TrackCodec codec = new TrackCodec();
        Step step = tracker.newStep();
        Track kept = new Track("t", 7);
        byte[] stored = codec.encode(new byte[2], new Track("t", 7));
        for (int i = 0; i < 5000; i++) {
            long seq = Math.max(0, kept.seq() + (random.nextInt(30) == 0 ? random.nextInt(-3, 4) : 1));
            String state = random.nextInt(50) == 0 ? "?" : random.nextInt(10) < 7 ? "H" : "T";
            long time = random.nextBoolean() ? i - 9 : Observation.NO_TIME;
            Observation observation =
                    new Observation(null, "t", seq, time, null, state, null, random.nextInt(200) == 0);
            Track loaded = codec.decode(stored, 2);

            String expected =
                    tracker.observe(kept, observation, step) + new String(writer.step("t", kept, step, 0), UTF_8);
            String actual =
                    tracker.observe(loaded, observation, step) + new String(writer.step("t", loaded, step, 0), UTF_8);

            assertThat(actual).isEqualTo(expected);
            stored = codec.encode(new byte[2], loaded);
            assertThat(stored.length).isLessThan(kept.isOpen() ? 160 : 30);
        }
    }

    @Test
    void stateOfFormatOneStillOpensAndANewerFormatIsRefused() throws IOException {
        Tracker tracker = Tracker.withoutPolicy(ModelFiles.read(Source.of("coins", COINS)), TrackerOptions.DEFAULT);
        Step step = tracker.newStep();
        String afterHeadsHeadsTails =
                "014f5aee9dc397760e007000040c0000000201043ff0000000000000003ff70a3d70a3d70b03000000000000"
                        + "00000200000000000000003db851ec3d9374bc3e3bbbbc3d9374bc0004000240a0000002003f0e38e4";

        tracker.look(new TrackCodec().decode(HexFormat.of().parseHex(afterHeadsHeadsTails), 0), step);

        assertThat(step.belief()[0]).isCloseTo(0.25 / 0.34, withinPercentage(1e-9));
        assertThatThrownBy(() -> new TrackCodec().decode(new byte[] {2}, 0)).hasMessageContaining("newer");
    }
}
