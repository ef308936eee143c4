/** Who is calling, and what they may do. */
@NullMarked
package dev.discern.service.access;

import org.jspecify.annotations.NullMarked;
