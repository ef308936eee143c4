package dev.discern.modelservice.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code next} is the offset of what follows, and is absent at the end. */
public record Page<T>(List<T> items, @Nullable Integer next) {}
