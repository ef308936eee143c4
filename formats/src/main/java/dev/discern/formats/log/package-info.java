/** Labelled logs, as CSV or JSON. */
@NullMarked
package dev.discern.formats.log;

import org.jspecify.annotations.NullMarked;
