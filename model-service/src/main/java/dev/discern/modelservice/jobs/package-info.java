/** Jobs, from their submission to their end. */
@NullMarked
package dev.discern.modelservice.jobs;

import org.jspecify.annotations.NullMarked;
