/** The commands that run a server, or call one. */
@NullMarked
package dev.discern.cli.server;

import org.jspecify.annotations.NullMarked;
