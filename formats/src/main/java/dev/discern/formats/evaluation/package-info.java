/** Evaluation as a job or a command: its options, and its report as text and as a page. */
@NullMarked
package dev.discern.formats.evaluation;

import org.jspecify.annotations.NullMarked;
