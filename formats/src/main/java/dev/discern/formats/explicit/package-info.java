/** The explicit model files of PRISM and Storm. */
@NullMarked
package dev.discern.formats.explicit;

import org.jspecify.annotations.NullMarked;
