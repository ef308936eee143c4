/** Multi-model MDPs, and what their users say about them. */
@NullMarked
package dev.discern.engine.model;

import org.jspecify.annotations.NullMarked;
