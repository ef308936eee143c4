/** Learning models from logs, and scoring them on logs. */
@NullMarked
package dev.discern.cli.learning;

import org.jspecify.annotations.NullMarked;
