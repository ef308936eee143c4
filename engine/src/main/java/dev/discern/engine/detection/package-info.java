/** Whether the true candidate can be found out for certain, and why or why not. */
@NullMarked
package dev.discern.engine.detection;

import org.jspecify.annotations.NullMarked;
