/** The commands for reach-avoid questions and for other tools' model files. */
@NullMarked
package dev.discern.cli.reach;

import org.jspecify.annotations.NullMarked;
