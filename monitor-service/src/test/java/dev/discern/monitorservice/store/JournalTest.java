package dev.discern.monitorservice.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
    private static final HexFormat HEX = HexFormat.of();

    private record Block(long offset, byte[] key, byte[] content) {}

    private final class Replica {
        final Table table = new Table(new LongAdder());
        final Journal journal = new Journal(table, 2_000, (key, block) -> log.add(new Block(end++, key, block)));
        long position;

        Replica catchUp() {
            for (Block block : log) {
                if (block.offset() >= position) {
                    journal.restore(block.key(), block.content());
                }
            }
            position = end;
            return this;
        }

        Map<String, String> content() {
            Map<String, String> content = new HashMap<>();
            for (int bucket = 0; bucket < Table.BUCKETS; bucket++) {
                table.entries(bucket)
                        .forEach(e -> content.put(HEX.formatHex(e.key()), HEX.formatHex(e.bytes(), 0, e.length())));
            }
            return content;
        }
    }

    private final List<Block> log = new ArrayList<>();
    private final Map<String, String> expected = new HashMap<>();
    private long end;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void newAndLaggingReplicasEqualAPlainMapWhateverCompactionTook(long seed) {
        Random random = new Random(seed);
        Replica active = new Replica();
        Replica standby = new Replica();
        for (int commit = 0; commit < 2_000; commit++) {
            commit(active, random);
            if (random.nextInt(10) == 0) {
                compact();
            }
            if (random.nextInt(150) == 0) {
                assertThat(standby.catchUp().content()).isEqualTo(expected);
            }
            if (random.nextInt(100) == 0) {
                active = new Replica().catchUp();
                assertThat(active.content()).isEqualTo(expected);
            }
        }
        compact();
        assertThat(log.size()).as("blocks left of %d", end).isLessThan(300);
    }

    @Test
    void anEntryLargerThanABlockIsRestored() {
        Replica active = new Replica();
        Entry entry = active.table.find(new byte[] {1});
        active.table.set(entry, ByteBuffer.allocate(300_000).putInt(299_996, 7).array());
        active.journal.noteChange(entry);
        active.journal.write();
        assertThat(new Replica().catchUp().content()).isEqualTo(active.content());
    }

    @Test
    void keysWithOneHashStayApartAndAReplacedValueIsNotLogged() {
        Replica active = new Replica();
        for (String change : List.of("4161=01", "4242=0202", "4161=030303", "4242=", "4242=04")) {
            Entry entry = active.table.find(HEX.parseHex(change, 0, 4));
            active.table.set(entry, HEX.parseHex(change.substring(5)));
            active.journal.noteChange(entry);
        }
        active.journal.write();
        assertThat(Cell.hashOfKey(HEX.parseHex("4161"))).isEqualTo(Cell.hashOfKey(HEX.parseHex("4242")));
        assertThat(active.content()).isEqualTo(Map.of("4161", "030303", "4242", "04"));
        assertThat(HEX.formatHex(log.get(0).content()))
                .isEqualTo("0100000001" + "0002000000034161030303" + "0002000000004242" + "000200000001424204");
    }

    @Test
    void formatOneIsReadAndANewerOneRefused() {
        Replica replica = new Replica();
        replica.journal.restore(HEX.parseHex("00000001"), HEX.parseHex("01" + "00000001" + "000100000002" + "aabbcc"));
        assertThat(replica.content()).isEqualTo(Map.of("aa", "bbcc"));
        assertThatThrownBy(() -> replica.journal.restore(new byte[4], HEX.parseHex("0200000001")))
                .hasMessageContaining("format 2");
    }

    private void commit(Replica active, Random random) {
        for (int change = random.nextInt(12); change >= 0; change--) {
            // A few keys change all the time, and most hardly ever.
            byte[] key = {(byte) random.nextInt(random.nextInt(8) == 0 ? 200 : 10)};
            byte[] value = new byte[random.nextInt(5)];
            random.nextBytes(value);
            Entry entry = active.table.find(key);
            active.table.set(entry, value);
            active.journal.noteChange(entry);
            expected.compute(HEX.formatHex(key), (name, old) -> value.length == 0 ? null : HEX.formatHex(value));
        }
        active.journal.write();
    }

    private void compact() {
        Set<String> newer = new HashSet<>();
        for (int index = log.size() - 1; index >= 0; index--) {
            if (!newer.add(HEX.formatHex(log.get(index).key()))) {
                log.remove(index);
            }
        }
    }
}
