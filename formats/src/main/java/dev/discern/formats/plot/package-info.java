/** Charts as SVG, and the text that is safe to put in them. */
@NullMarked
package dev.discern.formats.plot;

import org.jspecify.annotations.NullMarked;
