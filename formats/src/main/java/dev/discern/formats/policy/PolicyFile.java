package dev.discern.formats.policy;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.BadInputException;
import dev.discern.engine.detection.Region;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Names;
import dev.discern.engine.model.Rows;
import dev.discern.engine.model.Settings;
import dev.discern.engine.policy.Lookahead;
import dev.discern.engine.policy.Plan;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.formats.Json;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * A policy with its whole model, in binary: a signature, the format's version, the model's settings as JSON, its
 * arrays, the policy's arrays and a checksum. The same policy always gives the same bytes.
 */
public final class PolicyFile {
    public static final int FORMAT = 1;
    public static final String MEDIA_TYPE = "application/vnd.discern.policy";

    private static final byte[] SIGNATURE = "DISCERN-POLICY\n\0".getBytes(US_ASCII);
    public static final int SIGNATURE_LENGTH = SIGNATURE.length;

    private PolicyFile() {}

    /** Whether a file that starts with these {@link #SIGNATURE_LENGTH} bytes is a policy. */
    public static boolean matches(byte[] head) {
        return Arrays.equals(head, SIGNATURE);
    }

    public static void write(Policy policy, OutputStream stream) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(new BufferedOutputStream(stream), new CRC32C());
        checked.write(SIGNATURE);
        ArrayWriter out = new ArrayWriter(checked);
        out.number(FORMAT);
        out.bytes(Json.mapper().writeValueAsBytes(policy.model().settings()));
        writeMdp(policy.model().mdp(), out);
        out.bytes(policy.strategy().name().getBytes(US_ASCII));
        out.number(policy.plans().size());
        for (Plan plan : policy.plans()) {
            out.ints(plan.members().toArray());
            out.ints(plan.region().states());
            out.bytes(plan.winning().toByteArray());
            out.bytes(plan.safe().toByteArray());
            out.bytes(plan.playable().toByteArray());
            out.floats(plan.regrets());
        }
        Lookahead lookahead = policy.lookahead();
        out.number(lookahead == null ? 0 : lookahead.horizon());
        if (lookahead != null) {
            out.ints(lookahead.firstPlane());
            out.ints(lookahead.choice());
            out.floats(lookahead.costs());
        }
        out.number((int) checked.getChecksum().getValue());
        checked.flush();
    }

    public static Policy read(InputStream stream) throws IOException {
        CheckedInputStream checked = new CheckedInputStream(new BufferedInputStream(stream), new CRC32C());
        if (!matches(checked.readNBytes(SIGNATURE_LENGTH))) {
            throw new BadInputException("this is not a Discern policy");
        }
        ArrayReader in = new ArrayReader(checked);
        try {
            int format = in.number();
            if (format != FORMAT) {
                throw new BadInputException("this Discern reads policy format " + FORMAT + ", not " + format);
            }
            return readPolicy(in, checked);
        } catch (EOFException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new BadInputException("the policy is damaged or cut short");
        }
    }

    private static Policy readPolicy(ArrayReader in, CheckedInputStream checked) throws IOException {
        byte[] settings = in.bytes();
        MultiMdp mdp = readMdp(in);
        Strategy strategy = Strategy.valueOf(new String(in.bytes(), US_ASCII));
        List<Plan> plans = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            int[] members = in.ints();
            plans.add(new Plan(
                    CandidateSet.where(CandidateSet.CAPACITY, member -> Arrays.binarySearch(members, member) >= 0),
                    new Region(mdp.graph(), in.ints()),
                    BitSet.valueOf(in.bytes()),
                    BitSet.valueOf(in.bytes()),
                    BitSet.valueOf(in.bytes()),
                    in.floats()));
        }
        int horizon = in.number();
        Lookahead lookahead = horizon == 0 ? null : new Lookahead(horizon, in.ints(), in.ints(), in.floats());
        if ((int) checked.getChecksum().getValue() != in.number()) {
            throw new IllegalArgumentException("wrong checksum");
        }
        return new Policy(
                new Model(mdp, Json.mapper().readValue(settings, Settings.class)), strategy, plans, lookahead);
    }

    private static void writeMdp(MultiMdp mdp, ArrayWriter out) throws IOException {
        for (Names names : List.of(mdp.candidates(), mdp.states(), mdp.actions())) {
            // No name holds a line break.
            out.bytes(String.join("\n", names.toList()).getBytes(UTF_8));
        }
        out.ints(mdp.graph().firstChoice());
        out.ints(mdp.graph().firstEdge());
        out.ints(mdp.graph().successor());
        out.ints(mdp.actionOf());
        out.number(mdp.rows().sharings().length);
        for (byte[] sharing : mdp.rows().sharings()) {
            out.bytes(sharing);
        }
        out.ints(mdp.rows().sharingOf());
        out.ints(mdp.rows().firstEntry());
        out.doubles(mdp.rows().entries());
    }

    private static MultiMdp readMdp(ArrayReader in) throws IOException {
        Names candidates = readNames(in);
        Names states = readNames(in);
        Names actions = readNames(in);
        ChoiceGraph graph = new ChoiceGraph(in.ints(), in.ints(), in.ints());
        int[] actionOf = in.ints();
        List<byte[]> sharings = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            sharings.add(in.bytes());
        }
        Rows rows = new Rows(in.ints(), sharings.toArray(byte[][]::new), in.ints(), in.doubles());
        return new MultiMdp(candidates, states, actions, graph, actionOf, rows);
    }

    private static Names readNames(ArrayReader in) throws IOException {
        Names names = new Names();
        new String(in.bytes(), UTF_8).lines().forEach(names::add);
        return names;
    }
}
