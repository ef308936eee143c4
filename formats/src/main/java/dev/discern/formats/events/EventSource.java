package dev.discern.formats.events;

import org.jspecify.annotations.Nullable;

/**
 * The monitor and policy that events come from.
 *
 * @param monitor its name, if it has one
 * @param monitorId differs between monitors that had the same name at different times
 * @param detectable whether the policy is certain to reach the right verdict in the limit
 */
public record EventSource(@Nullable String monitor, String monitorId, String policy, boolean detectable) {}
