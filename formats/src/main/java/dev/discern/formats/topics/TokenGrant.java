package dev.discern.formats.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/**
 * A token as the tokens topic holds it, under its {@link #hash}; a tombstone revokes it.
 *
 * @param signature made with the admin token, so that being able to write to Kafka does not let anyone in
 */
public record TokenGrant(int format, String name, Role role, String signature) {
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

    public static TokenGrant signed(String hash, String name, Role role, String adminToken) {
        String text = String.join(" ", hash, role.label(), name);
        return new TokenGrant(FORMAT, name, role, new HmacUtils(HmacAlgorithms.HMAC_SHA_256, adminToken).hmacHex(text));
    }

    public boolean isGenuine(String hash, String adminToken) {
        return MessageDigest.isEqual(
                signed(hash, name, role, adminToken).signature.getBytes(UTF_8),
                String.valueOf(signature).getBytes(UTF_8));
    }
}
