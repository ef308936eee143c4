/** Commands for studying a policy before it goes live. */
@NullMarked
package dev.discern.cli.analysis;

import org.jspecify.annotations.NullMarked;
