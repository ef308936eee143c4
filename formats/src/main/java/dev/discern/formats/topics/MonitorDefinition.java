package dev.discern.formats.topics;

/**
 * All that a monitor service needs to run a monitor without the database.
 *
 * @param format the version of this record
 * @param id differs between monitors that had the same name at different times
 * @param revision rises with each change to the monitor
 * @param policy the id of the policy that new tracks get; its bytes are at {@code /api/policies/{id}/artefact}
 * @param digest the SHA-256 of those bytes, in hexadecimal
 * @param idleSeconds how long a silent track stays open
 * @param sensorErrorRate the chance that an observation names a wrong state
 * @param switchingRate the chance, at each transition, that a target changes its candidate
 */
public record MonitorDefinition(
        int format,
        String name,
        String id,
        long revision,
        String policy,
        String digest,
        long seed,
        long idleSeconds,
        double sensorErrorRate,
        double switchingRate) {
    public static final int FORMAT = 1;
}
