/** Probing policies, and their synthesis. */
@NullMarked
package dev.discern.engine.policy;

import org.jspecify.annotations.NullMarked;
