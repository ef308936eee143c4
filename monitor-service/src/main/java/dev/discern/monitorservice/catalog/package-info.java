/** The monitors that exist and their policies, known without the database. */
@NullMarked
package dev.discern.monitorservice.catalog;

import org.jspecify.annotations.NullMarked;
