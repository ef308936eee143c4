/** Error bounds as a job and as a report. */
@NullMarked
package dev.discern.formats.bounds;

import org.jspecify.annotations.NullMarked;
