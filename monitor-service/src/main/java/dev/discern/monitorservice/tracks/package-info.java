/** What one partition does with its observations, and the state that it keeps for them. */
@NullMarked
package dev.discern.monitorservice.tracks;

import org.jspecify.annotations.NullMarked;
