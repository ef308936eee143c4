/** The model service, which alone uses the database. */
@NullMarked
package dev.discern.modelservice;

import org.jspecify.annotations.NullMarked;
