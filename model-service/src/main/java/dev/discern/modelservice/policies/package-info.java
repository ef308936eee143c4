/** The policies that synthesis jobs made. */
@NullMarked
package dev.discern.modelservice.policies;

import org.jspecify.annotations.NullMarked;
