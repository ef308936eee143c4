package dev.discern.systemtests.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.discern.formats.topics.Records;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An OpenID Connect issuer on loopback: its discovery document, its key, and the tokens that it signs. */
final class MockIssuer implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final KeyPair keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();

    MockIssuer() throws IOException, GeneralSecurityException {
        RSAPublicKey key = (RSAPublicKey) keys.getPublic();
        Map<String, String> published = Map.of(
                "kty", "RSA",
                "kid", "1",
                "use", "sig",
                "n", base64(key.getModulus().toByteArray()),
                "e", base64(key.getPublicExponent().toByteArray()));
        serve("/.well-known/openid-configuration", Map.of("issuer", url(), "jwks_uri", url() + "/keys"));
        serve("/keys", Map.of("keys", List.of(published)));
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** A valid token for a reader, but for the claims given. */
    String token(Map<String, ?> changes) throws GeneralSecurityException {
        long now = Instant.now().getEpochSecond();
        Map<String, Object> claims = new HashMap<>(Map.of(
                "iss",
                url(),
                "sub",
                "reader",
                "aud",
                "discern",
                "groups",
                List.of("read"),
                "iat",
                now,
                "exp",
                now + 3600));
        claims.putAll(changes);
        String signed = base64(json(Map.of("alg", "RS256", "kid", "1"))) + "." + base64(json(claims));
        Signature signature = Signature.getInstance("SHA256withRSA");
        signature.initSign(keys.getPrivate());
        signature.update(signed.getBytes(UTF_8));
        return signed + "." + base64(signature.sign());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(String path, Object document) {
        server.createContext(path, exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().add("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(json(document));
            }
        });
    }

    private static byte[] json(Object value) {
        return Records.write(value).getBytes(UTF_8);
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
