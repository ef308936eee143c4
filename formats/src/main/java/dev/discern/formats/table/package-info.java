/** Delimited text, as people and spreadsheets save it. */
@NullMarked
package dev.discern.formats.table;

import org.jspecify.annotations.NullMarked;
