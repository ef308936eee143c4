/** Models, their immutable versions, and other uploaded files. */
@NullMarked
package dev.discern.modelservice.models;

import org.jspecify.annotations.NullMarked;
