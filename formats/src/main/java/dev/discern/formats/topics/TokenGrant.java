package dev.discern.formats.topics;

import java.security.SecureRandom;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;

/** A token as the tokens topic holds it, under its {@link #hash}; a tombstone revokes it. */
public record TokenGrant(int format, String name, Role role) {
    public static final int FORMAT = 1;

    /** Begins every token that Discern makes, so that secret scanners can find one. */
    public static final String PREFIX = "dsc_";

    public static String newSecret() {
        byte[] bits = new byte[32];
        new SecureRandom().nextBytes(bits);
        return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(bits);
    }

    /** A token is 256 random bits, so a slow hash would add nothing. */
    public static String hash(String secret) {
        return DigestUtils.sha256Hex(secret);
    }
}
