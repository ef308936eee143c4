package dev.discern.formats.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.examples.IntruderExample;
import dev.discern.engine.examples.RecommenderExample;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PolicyFileTest {
    @ParameterizedTest
    @EnumSource
    void aPolicyThatIsReadBackAdvisesAlike(Strategy strategy) throws IOException {
        for (Model model : List.of(IntruderExample.model(), RecommenderExample.model(3, 3, 1))) {
            Policy policy = Synthesis.of(model, strategy, Progress.NONE);
            byte[] bytes = bytes(policy);

            Policy copy = read(bytes);

            assertThat(bytes(Synthesis.of(model, strategy, Progress.NONE))).isEqualTo(bytes);
            assertThat(copy.model().settings()).isEqualTo(model.settings());
            Random random = new Random(1);
            CandidateSet all = CandidateSet.all(model.mdp().candidateCount());
            for (int state = 0; state < model.mdp().states().size(); state++) {
                double[] belief = random.doubles(all.size()).toArray();
                long bits = random.nextLong();
                assertThat(copy.advise(state, all, belief, 0, bits))
                        .isEqualTo(policy.advise(state, all, belief, 0, bits));
            }
        }
    }

    @Test
    void everyDamagedByteAndEveryCutIsRefused() throws IOException {
        byte[] bytes = bytes(Synthesis.of(IntruderExample.model(5), Strategy.FAST, Progress.NONE));
        for (int at = 0; at < bytes.length; at++) {
            byte[] damaged = bytes.clone();
            damaged[at] ^= 0x41;
            byte[] cut = Arrays.copyOf(bytes, at);

            assertThatThrownBy(() -> read(damaged)).isInstanceOf(BadInputException.class);
            assertThatThrownBy(() -> read(cut)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aNewerFormatIsNamed() throws IOException {
        byte[] bytes = bytes(Synthesis.of(IntruderExample.model(5), Strategy.UNIFORM, Progress.NONE));
        bytes[PolicyFile.SIGNATURE_LENGTH + 3] = 2;

        assertThatThrownBy(() -> read(bytes)).hasMessage("this Discern reads policy format 1, not 2");
    }

    private static byte[] bytes(Policy policy) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PolicyFile.write(policy, out);
        return out.toByteArray();
    }

    private static Policy read(byte[] bytes) throws IOException {
        return PolicyFile.read(new ByteArrayInputStream(bytes));
    }
}
