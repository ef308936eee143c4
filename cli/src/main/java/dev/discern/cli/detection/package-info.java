/** Commands that decide detectability and synthesise policies. */
@NullMarked
package dev.discern.cli.detection;

import org.jspecify.annotations.NullMarked;
