package dev.discern.monitorservice.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.rocksdb.CompressionType;
import org.rocksdb.NativeLibraryLoader;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** Detections on disk by monitor and offset, with how far each partition has been read. */
final class DetectionIndex implements AutoCloseable {
    /** Part of the folder's name: an index in another format is built anew beside it. */
    static final int FORMAT = 1;

    private final RocksDB database;

    /** Guards the native handle against use after closing. */
    private boolean closed;

    DetectionIndex(Path folder) throws IOException, RocksDBException {
        Files.createDirectories(folder);
        // Unpacked under a fixed name; in the temporary folder, each killed process would leave a copy.
        NativeLibraryLoader.getInstance().loadLibrary(folder.toAbsolutePath().toString());
        try (Options options = new Options()) {
            options.setCreateIfMissing(true)
                    .setCompressionType(CompressionType.LZ4_COMPRESSION)
                    .setWriteBufferSize(16 << 20)
                    .setKeepLogFileNum(2);
            database = RocksDB.open(options, folder.resolve("index").toString());
        }
    }

    /** Adds detections, by the id of their monitor, in one write with the offset at which to read on. */
    synchronized void add(Map<String, List<Recorded>> byMonitor, int partition, long next) throws RocksDBException {
        checkOpen();
        try (WriteBatch batch = new WriteBatch();
                WriteOptions options = new WriteOptions()) {
            for (Map.Entry<String, List<Recorded>> monitor : byMonitor.entrySet()) {
                // Several threads raise a monitor's detections, but the search by time needs times that never fall.
                List<Recorded> newest = before(monitor.getKey(), Long.MAX_VALUE, 1);
                long millis = newest.isEmpty() ? 0 : newest.get(0).millis();
                for (Recorded detection : monitor.getValue()) {
                    millis = Math.max(millis, detection.millis());
                    batch.put(key(monitor.getKey(), detection.offset()), value(millis, detection.event()));
                }
            }
            batch.put(positionKey(partition), value(next, new byte[0]));
            database.write(options, batch);
        }
    }

    synchronized long position(int partition) throws RocksDBException {
        checkOpen();
        byte[] position = database.get(positionKey(partition));
        return position == null ? 0 : ByteBuffer.wrap(position).getLong();
    }

    /** Up to {@code limit} detections at or after an offset, oldest first. */
    List<Recorded> from(String monitor, long offset, int limit) {
        return read(key(monitor, offset), true, limit);
    }

    /** Up to {@code limit} detections before an offset, newest first. */
    List<Recorded> before(String monitor, long offset, int limit) {
        return offset == 0 ? List.of() : read(key(monitor, offset - 1), false, limit);
    }

    /** The offset after a monitor's newest detection. */
    long end(String monitor) {
        List<Recorded> newest = before(monitor, Long.MAX_VALUE, 1);
        return newest.isEmpty() ? 0 : newest.get(0).offset() + 1;
    }

    /** The offset that parts the detections raised before a time from the rest. */
    long offsetAt(String monitor, long millis) {
        long low = 0;
        long high = end(monitor);
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (from(monitor, middle, 1).get(0).millis() < millis) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    @Override
    public synchronized void close() {
        closed = true;
        database.close();
    }

    private synchronized List<Recorded> read(byte[] start, boolean forward, int limit) {
        checkOpen();
        List<Recorded> found = new ArrayList<>();
        int prefix = start.length - Long.BYTES;
        try (RocksIterator cursor = database.newIterator()) {
            Runnable move = forward ? cursor::next : cursor::prev;
            if (forward) {
                cursor.seek(start);
            } else {
                cursor.seekForPrev(start);
            }
            for (; found.size() < limit && cursor.isValid(); move.run()) {
                byte[] key = cursor.key();
                if (key.length != start.length || !Arrays.equals(key, 0, prefix, start, 0, prefix)) {
                    break;
                }
                found.add(recorded(ByteBuffer.wrap(key).getLong(prefix), cursor.value()));
            }
            cursor.status();
        } catch (RocksDBException e) {
            throw new IllegalStateException("cannot read the detection history", e);
        }
        return found;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the detection history is closed");
        }
    }

    private static Recorded recorded(long offset, byte[] value) {
        return new Recorded(
                offset, ByteBuffer.wrap(value).getLong(), Arrays.copyOfRange(value, Long.BYTES, value.length));
    }

    private static byte[] positionKey(int partition) {
        return key("", partition);
    }

    private static byte[] key(String monitor, long offset) {
        byte[] prefix = (monitor + "\0").getBytes(UTF_8);
        return ByteBuffer.allocate(prefix.length + Long.BYTES)
                .put(prefix)
                .putLong(offset)
                .array();
    }

    private static byte[] value(long number, byte[] rest) {
        return ByteBuffer.allocate(Long.BYTES + rest.length)
                .putLong(number)
                .put(rest)
                .array();
    }
}
