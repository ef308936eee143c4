/** Learning as a job or a command: its options and its report. */
@NullMarked
package dev.discern.formats.learning;

import org.jspecify.annotations.NullMarked;
