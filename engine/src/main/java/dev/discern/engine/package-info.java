/** What every part of the engine shares. */
@NullMarked
package dev.discern.engine;

import org.jspecify.annotations.NullMarked;
