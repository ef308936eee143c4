/** Reach-avoid questions in the user's names: their options, tables and reports. */
@NullMarked
package dev.discern.formats.reach;

import org.jspecify.annotations.NullMarked;
