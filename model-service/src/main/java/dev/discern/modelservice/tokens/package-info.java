/** Tokens, of which only hashes are kept. */
@NullMarked
package dev.discern.modelservice.tokens;

import org.jspecify.annotations.NullMarked;
