/** Discern's own model files. */
@NullMarked
package dev.discern.formats.model;

import org.jspecify.annotations.NullMarked;
