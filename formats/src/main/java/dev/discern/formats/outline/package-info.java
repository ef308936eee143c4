/** What a page needs to draw a model and its policy. */
@NullMarked
package dev.discern.formats.outline;

import org.jspecify.annotations.NullMarked;
