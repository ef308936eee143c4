/** The discern command: its entry point, and what its subcommands share. */
@NullMarked
package dev.discern.cli;

import org.jspecify.annotations.NullMarked;
