/** The policy file, and the reports of checking and synthesis. */
@NullMarked
package dev.discern.formats.policy;

import org.jspecify.annotations.NullMarked;
