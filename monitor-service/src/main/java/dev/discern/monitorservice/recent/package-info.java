/** The newest steps and rejected records, read from their topics. */
@NullMarked
package dev.discern.monitorservice.recent;

import org.jspecify.annotations.NullMarked;
